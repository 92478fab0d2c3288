export {};

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "target20.unfinished": Record<string, unknown>;
  }
}
