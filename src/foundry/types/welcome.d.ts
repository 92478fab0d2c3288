export {};

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "target20.welcomed": boolean;
    "target20.rulesAside": string;
  }
}
