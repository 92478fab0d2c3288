// Node's hooks for a module's rules file, which has to load here just as it does in a browser.
import { readFile } from "node:fs/promises";

const markOf = (url = "") => /\?target20-module$/.exec(url)?.[0];

/** @type {import("node:module").ResolveHook} */
export function resolve(specifier, context, next) {
  if (markOf(specifier)) return { url: new URL(specifier, context.parentURL).href, shortCircuit: true };
  const mark = markOf(context.parentURL);
  if (!mark) return next(specifier, context);
  if (/^\.\.?\//.test(specifier))
    return { url: new URL(mark, new URL(specifier, context.parentURL)).href, shortCircuit: true };
  throw Object.assign(new Error(specifier), { code: "TARGET20_FOREIGN_IMPORT" });
}

/**
 * It is an ES module, whatever a package.json above it may say.
 * @type {import("node:module").LoadHook}
 */
export async function load(url, context, next) {
  if (!markOf(url)) return next(url, context);
  const file = new URL(url);
  return {
    format: file.pathname.endsWith(".json") ? "json" : "module",
    source: await readFile(file),
    shortCircuit: true,
  };
}
