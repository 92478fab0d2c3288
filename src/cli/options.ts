import { BadInput, cliText } from "./english.ts";

export const LAST_SEED = 2 ** 32 - 1;

export function wholeOption(option: string, text: string, most: number, least = 0): number {
  const number = Number(text);
  if (/^\d+$/.test(text) && number >= least && number <= most) return number;
  throw new BadInput(cliText("notWhole", { option, text, least, most }));
}
