// Lays an error at the line of the author's file that it came from.
import { relative } from "node:path";
import { fileURLToPath } from "node:url";
import { cliText, messageOf } from "../english.ts";

/** It ends the URL of each file of a module, so that bin/import-hooks.js and a stack trace can tell it from ours. */
export const MARK = "?target20-module";

const FRAME = /(file:\/\/[^\s?]+)\?target20-module:(\d+)/;
const OF_FOUNDRY =
  /^(game|ui|canvas|foundry|CONFIG|CONST|Hooks|Roll|Actor|Item|ChatMessage|window|document) is not defined/;

/** From the first cause to the error itself. */
function chainOf(error: unknown): Error[] {
  const chain: Error[] = [];
  for (let link = error; link instanceof Error && !chain.includes(link); link = link.cause) chain.unshift(link);
  return chain;
}

function frameOf(error: unknown): { file: string; line: string } | null {
  const [, url, line = ""] = chainOf(error).flatMap(({ stack = "" }) => FRAME.exec(stack) ?? []);
  return url === undefined ? null : { file: fileURLToPath(url), line };
}

export function placeText(file: string, line: string): string {
  const near = relative(process.cwd(), file);
  return cliText("module.at", { file: near.startsWith("..") ? file : near, line });
}

/** The message, followed by the place and a hint where there are any. */
export function blamed(error: unknown, message = messageOf(error)): string {
  const frame = frameOf(error);
  const [, name] = OF_FOUNDRY.exec(chainOf(error)[0]?.message ?? "") ?? [];
  const more = [frame && placeText(frame.file, frame.line), name && cliText("module.foundryGlobal", { name })];
  return [message, ...more.filter(Boolean)].join("\n  ");
}
