import { DataField } from "../../common/fields/field.ts";
import { type Data, deepClone } from "../../common/objects.ts";
import { host, type Of } from "./host.ts";
import { invoke } from "./strict.ts";

export interface SettingConfig {
  name?: string;
  hint?: string;
  scope?: string;
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Data;
  onChange?: unknown;
  requiresReload?: boolean;
}

export interface MenuConfig {
  name: string;
  label: string;
  hint?: string;
  icon?: string;
  restricted?: boolean;
  type: new () => Of<"Application">;
}

function configOf(id: string): SettingConfig {
  const config = settings.settings.get(id);
  if (!config) throw new Error(`"${id}" is not a registered game setting.`);
  return config;
}

function storedSetting(id: string): Of<"Setting"> | undefined {
  return host.world.Setting.find((setting) => setting.key === id);
}

/** Client settings stay in this browser. */
const storageKey = (id: string, { scope }: SettingConfig): string => (scope === "user" ? `${host.userId}.${id}` : id);

function valueOf(id: string): unknown {
  const config = configOf(id);
  const { type } = config;
  // The system may read world settings during `init`, before documents exist.
  const json = config.scope === "world" ? host.storedSettings.get(id) : localStorage.getItem(storageKey(id, config));
  const value: unknown = typeof json === "string" ? JSON.parse(json) : deepClone(config.default);
  if (type instanceof DataField) return type.initialize(type.clean(value));
  if (value === undefined || value === null) return null;
  return type === String || type === Number || type === Boolean ? invoke(type, undefined, value) : value;
}

export const settings = {
  settings: new Map<string, SettingConfig>(),
  menus: new Map<string, MenuConfig>(),

  register(namespace: string, key: string, config: SettingConfig): void {
    settings.settings.set(`${namespace}.${key}`, config);
  },

  registerMenu(namespace: string, key: string, config: MenuConfig): void {
    settings.menus.set(`${namespace}.${key}`, config);
  },

  get: (namespace: string, key: string): unknown => valueOf(`${namespace}.${key}`),

  async set(namespace: string, key: string, given: unknown): Promise<unknown> {
    const id = `${namespace}.${key}`;
    const config = configOf(id);
    const cleaned = config.type instanceof DataField ? config.type.clean(given) : (given ?? config.default);
    const [problem] = config.type instanceof DataField ? config.type.problems(cleaned, id) : [];
    if (problem) throw new Error(problem);
    const value = JSON.stringify(cleaned);
    if (config.scope !== "world") {
      localStorage.setItem(storageKey(id, config), value);
      announceSetting(id);
    } else if (!host.ready) throw new Error(`The world setting "${id}" may not be set before the game is ready.`);
    else await (storedSetting(id)?.update({ value }) ?? host.classOf("Setting").create({ key: id, value }));
    return valueOf(id);
  },
};

export function announceSetting(id: string): void {
  const config = settings.settings.get(id);
  if (config) invoke(config.onChange, undefined, valueOf(id));
}
