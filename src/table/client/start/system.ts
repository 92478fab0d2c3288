/** Loads the files that system.json lists. */
import { WORLD_NAMES } from "../../common/hierarchy.ts";
import { el } from "../core/dom.ts";
import { reportFailure } from "../core/hooks.ts";
import { host } from "../core/host.ts";
import { i18n, loadTranslations, localizeSchema } from "../core/i18n.ts";

const urlOf = (path: string): string => `/systems/${host.manifest.id}/${path}`;

export async function loadSystem(): Promise<void> {
  const { styles, esmodules } = host.manifest;
  const imports = styles.map((style) => {
    const { src, layer = "system" } = typeof style === "string" ? { src: style } : style;
    return `@import url(${JSON.stringify(urlOf(src))}) layer(${layer});`;
  });
  const sheet = el("style", {}, imports.join("\n"));
  const styled = new Promise((resolve) => Object.assign(sheet, { onload: resolve, onerror: resolve }));
  document.head.append(sheet);
  for (const path of esmodules) await import(/* @vite-ignore */ urlOf(path));
  await styled;
}

/** Foundry loads a system's strings after `init`, so that they cannot be used before `i18nInit`. */
export async function loadLanguage(): Promise<void> {
  for (const { lang, path } of host.manifest.languages) if (lang === i18n.lang) await loadTranslations(urlOf(path));
  for (const name of [...WORLD_NAMES, "Combatant", "ActiveEffect", "RegionBehavior"] as const) {
    for (const model of Object.values(host.config[name].dataModels)) {
      reportFailure(`The schema of ${model.name}`, () => localizeSchema(model.schema, model.LOCALIZATION_PREFIXES));
    }
  }
}
