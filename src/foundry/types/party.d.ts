export {};

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "target20.dungeonLevel": number;
    "target20.wandering": boolean;
    "target20.clockJobs": number;
    "target20.rest": Record<string, unknown>;
    "target20.passages": Record<string, unknown>;
    "target20.foes": Record<string, unknown>;
  }
}
