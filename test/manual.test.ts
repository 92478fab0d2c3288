// The README, docs/ and examples/ as one web of pages: nothing dangles, and nothing is left out of it.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) => `${folder}/${file.replaceAll("\\", "/")}`);

const proseOf = (page: string) => readFileSync(page, "utf8").replace(/^```[^]*?^```/gm, "");

/** As GitHub makes them from the headings. */
const anchorsOf = (page: string) =>
  [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

function linksOf(page: string) {
  const prose = proseOf(page).replace(/`[^`\n]*`/g, "");
  return [...prose.matchAll(/(?:\]\(|\b(?:src|href)=")([^\s")]+)/g)]
    .map(([, link]) => link)
    .filter((link) => !/^[a-z]+:/.test(link))
    .map((link) => {
      const [path, anchor] = link.split("#");
      return { page, link, anchor, file: path ? posix.join(posix.dirname(page), path) : page };
    });
}

const PAGES = ["README.md", "CREDITS.md", ...filesIn("docs"), ...filesIn("examples")].filter((file) =>
  file.endsWith(".md"),
);
const LINKS = PAGES.flatMap(linksOf);

test("every link, anchor and picture exists", () => {
  const broken = LINKS.filter(({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)));
  expect(broken.map(({ page, link }) => `${page}: ${link}`)).toEqual([]);
});

test("every page can be reached from the README", () => {
  const reached = new Set(["README.md"]);
  // A set's loop also visits what is added on the way.
  for (const from of reached) for (const { page, file } of LINKS) if (page === from) reached.add(file);
  expect(PAGES.filter((page) => !reached.has(page))).toEqual([]);
});

test("every picture is shown", () => {
  expect(filesIn("docs/images").filter((picture) => !LINKS.some(({ file }) => file === picture))).toEqual([]);
});
