import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";

const Manifest = v.looseObject({ languages: v.array(v.unknown()) });

/** The codes of the files in a folder of languages, such as "fr" and "pt-BR". English is no translation. */
export function translationsIn(folder: string): string[] {
  const files = readdirSync(folder).filter((file) => file.endsWith(".json") && file !== "en.json");
  return files.map((file) => file.slice(0, -".json".length)).sort();
}

/** In that language. */
function nameOf(code: string): string {
  if (!/^[a-z]{2,3}(-[a-z\d]{2,8})*$/i.test(code))
    throw new Error(`lang/${code}.json must be named for a language's code, such as fr.json or pt-BR.json.`);
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name.replace(/^./u, (letter) => letter.toLocaleUpperCase(code));
}

/** Copies each translation into a built system, and lists it in that system's manifest. */
export function addTranslations(from: string, system: string): void {
  const added = translationsIn(from).map((lang) => ({ lang, name: nameOf(lang), path: `lang/${lang}.json` }));
  if (added.length === 0) return;
  for (const { lang, path } of added) copyFileSync(join(from, `${lang}.json`), join(system, path));
  const file = join(system, "system.json");
  const manifest = v.parse(Manifest, JSON.parse(readFileSync(file, "utf8")));
  writeFileSync(file, JSON.stringify({ ...manifest, languages: [...manifest.languages, ...added] }, null, 2));
}
