import { BadInput, cliText } from "./english.ts";
import { helpFor, overview, version } from "./help.ts";

type Subcommand = () => Promise<{ run(args: string[]): void | Promise<void> }>;

// Loaded on demand, so that `play` does not pay for the table's server.
export const SUBCOMMANDS = new Map<string, Subcommand>([
  ["play", () => import("./play.ts")],
  ["forecast", () => import("./forecast.ts")],
  ["import", () => import("./import.ts")],
  ["rules", () => import("./rules.ts")],
  ["table", () => import("./table.ts")],
  ["install", () => import("./install.ts")],
  ["new-rule", () => import("./new-rule.ts")],
]);

function isBadOption(error: unknown): error is Error {
  return error instanceof Error && "code" in error && String(error.code).startsWith("ERR_PARSE_ARGS");
}

const isHelp = (arg: string): boolean => arg === "--help" || arg === "-h";

async function obey([name = "", ...rest]: string[]): Promise<void> {
  const load = SUBCOMMANDS.get(name);
  const usage = overview([...SUBCOMMANDS.keys()]);
  if (load && rest.some(isHelp)) console.log(helpFor(name));
  else if (load) await (await load()).run(rest);
  else if (isHelp(name) || name === "help") console.log(rest[0] && SUBCOMMANDS.has(rest[0]) ? helpFor(rest[0]) : usage);
  else if (name === "--version" || name === "-v") console.log(version());
  else throw new BadInput(name ? `${cliText("noSuchCommand", { name })}\n\n${usage}` : usage);
}

/** Returns the exit status. */
export async function main(args: string[]): Promise<number> {
  try {
    await obey(args);
    return 0;
  } catch (error) {
    if (isBadOption(error)) console.error(`${error.message}\n${cliText("help.hint", { name: args[0] ?? "" })}`);
    else if (error instanceof BadInput) console.error(error.message);
    else throw error;
    return 2;
  }
}
