import { readFileSync } from "node:fs";

/** The rows or items under a chapter of docs/api.md, each as the names in each of its cells. */
export function entriesOf(chapter: string) {
  const text = readFileSync("docs/api.md", "utf8").split(`\n## ${chapter}\n`)[1].split("\n## ")[0];
  const namesIn = (cell: string) => [...cell.matchAll(/`([\w.-]+)[^`]*`/g)].map(([, name]) => name);
  return text
    .split("\n")
    .filter((line) => /^[|-] `/.test(line))
    .map((line) => (line.startsWith("|") ? line.split("|").slice(1) : [line.split("`:")[0] + "`"]).map(namesIn));
}

export const namesUnder = (chapter: string) =>
  entriesOf(chapter)
    .flatMap(([names]) => names)
    .sort();
