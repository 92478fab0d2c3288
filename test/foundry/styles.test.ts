import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

/** The selectors that stand at the top level of a style sheet. */
function outerSelectors(css: string) {
  const selectors = [];
  let depth = 0;
  for (const [, before, mark] of css.replace(/\/\*[^]*?\*\//g, "").matchAll(/([^{};]*)([{};])/g)) {
    if (mark === "{" && depth++ === 0) selectors.push(...before.replace(/\([^]*\)/g, "").split(","));
    if (mark === "}") depth -= 1;
  }
  return selectors.map((selector) => selector.trim());
}

const strays = (css: string) => outerSelectors(css).filter((each) => !/\.target20|^@keyframes t20-/.test(each));

test("a rule that could reach another package's markup is found", () => {
  expect(strays(".target20 { a { top: 0; } } .combatant, .target20 b { top: 0; }")).toEqual([".combatant"]);
});

test.each(readdirSync("styles"))("every rule of %s is scoped to our own class", (file) => {
  expect(strays(readFileSync(`styles/${file}`, "utf8"))).toEqual([]);
});
