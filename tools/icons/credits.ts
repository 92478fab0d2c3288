import type { Icon } from "./glyphs.ts";

/** The list in CREDITS.md: each artist, and the icons of theirs that we use. */
export function creditsOf(icons: Icon[]): string {
  const borrowed = icons.flatMap(({ glyph }) => ("artist" in glyph ? glyph : []));
  const sorted = (names: string[]): string[] => [...new Set(names)].sort();
  const rows = sorted(borrowed.map(({ artist }) => artist)).map((artist) => {
    const names = borrowed.filter((glyph) => glyph.artist === artist).map(({ gameIcon }) => gameIcon);
    return `- Icons made by ${artist}: ${sorted(names).join(", ")}\n`;
  });
  return rows.join("");
}
