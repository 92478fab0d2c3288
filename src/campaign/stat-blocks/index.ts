// Reads monsters out of pasted text. docs/stat-blocks.md says what is understood.
import { readMonster } from "./monster.ts";
import { blocksIn } from "./page.ts";
import { MOST_CHARACTERS, type Reading } from "./reading.ts";
import { tidy } from "./tidy.ts";

export { likenessOf } from "./likeness.ts";
export { MOST_CHARACTERS, type Reading } from "./reading.ts";
export { settled } from "./settled.ts";

/** Every monster in the text, in order. Null if the text is longer than `MOST_CHARACTERS`. */
export function readStatBlocks(text: string): Reading[] | null {
  return text.length > MOST_CHARACTERS ? null : Array.from(blocksIn(tidy(text)), readMonster);
}
