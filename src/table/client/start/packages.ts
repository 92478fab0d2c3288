/** Loads the files that the manifests of the system and its modules list. */
import { WORLD_NAMES } from "../../common/hierarchy.ts";
import type { Package } from "../../common/protocol.ts";
import { el } from "../core/dom.ts";
import { Hooks, reportFailure } from "../core/hooks.ts";
import { host } from "../core/host.ts";
import { i18n, loadTranslations, localizeSchema } from "../core/i18n.ts";

/** Library modules come before the system, and the others after it. */
function packages(): Package[] {
  const active = host.modules.filter((module) => module.active);
  return [...active.filter(({ library }) => library), host.manifest, ...active.filter(({ library }) => !library)];
}

const isSystem = (one: Package): boolean => one === host.manifest;
const urlOf = (one: Package, path: string): string => `/${isSystem(one) ? "systems" : "modules"}/${one.id}/${path}`;

function added(element: HTMLElement): Promise<unknown> {
  document.head.append(element);
  return new Promise((resolve) => Object.assign(element, { onload: resolve, onerror: resolve }));
}

function importsOf(one: Package): string[] {
  return one.styles.map((style) => {
    const { src, layer = isSystem(one) ? "system" : "modules" } = typeof style === "string" ? { src: style } : style;
    return `@import url(${JSON.stringify(urlOf(one, src))}) layer(${layer});`;
  });
}

/** The game cannot go on without the system, but it does without a module. */
async function forEachPackage(load: (one: Package) => Promise<void>): Promise<void> {
  for (const one of packages()) {
    await load(one).catch((error: unknown) => {
      if (isSystem(one)) throw error;
      Hooks.onError(`Loading the module ${one.id}`, error);
    });
  }
}

export async function loadPackages(): Promise<void> {
  const styled = added(el("style", {}, packages().flatMap(importsOf).join("\n")));
  await forEachPackage(async (one) => {
    for (const path of one.scripts) await added(el("script", { src: urlOf(one, path) }));
    for (const path of one.esmodules) await import(/* @vite-ignore */ urlOf(one, path));
  });
  await styled;
}

/** Foundry loads the packages' strings after `init`, so that they cannot be used before `i18nInit`. */
export async function loadLanguage(): Promise<void> {
  await forEachPackage(async (one) => {
    for (const { lang, path } of one.languages) if (lang === i18n.lang) await loadTranslations(urlOf(one, path));
  });
  for (const name of [...WORLD_NAMES, "Combatant", "ActiveEffect", "RegionBehavior"] as const) {
    for (const model of Object.values(host.config[name].dataModels)) {
      reportFailure(`The schema of ${model.name}`, () => localizeSchema(model.schema, model.LOCALIZATION_PREFIXES));
    }
  }
}
