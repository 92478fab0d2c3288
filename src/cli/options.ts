import { BadInput, cliText } from "./english.ts";

export function wholeOption(option: string, text: string, most: number): number {
  if (!/^\d+$/.test(text) || Number(text) > most) throw new BadInput(cliText("notWhole", { option, text, most }));
  return Number(text);
}
