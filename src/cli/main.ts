import { BadInput, cliText } from "./english.ts";

type Subcommand = () => Promise<{ run(args: string[]): void | Promise<void> }>;

// Loaded on demand, so that `play` does not pay for the table's server.
const SUBCOMMANDS = new Map<string, Subcommand>([
  ["play", () => import("./play.ts")],
  ["forecast", () => import("./forecast.ts")],
  ["import", () => import("./import.ts")],
  ["rules", () => import("./rules.ts")],
  ["table", () => import("./table.ts")],
  ["install", () => import("./install.ts")],
]);

function isBadOption(error: unknown): error is Error {
  return error instanceof Error && "code" in error && String(error.code).startsWith("ERR_PARSE_ARGS");
}

/** Returns the exit status. */
export async function main(args: string[]): Promise<number> {
  const [name = "", ...rest] = args;
  if (args.includes("--help") || args.includes("-h")) {
    console.log(cliText("usage"));
    return 0;
  }
  try {
    const load = SUBCOMMANDS.get(name);
    if (!load)
      throw new BadInput(name ? `${cliText("noSuchCommand", { name })}\n\n${cliText("usage")}` : cliText("usage"));
    await (await load()).run(rest);
    return 0;
  } catch (error) {
    if (!(error instanceof BadInput || isBadOption(error))) throw error;
    console.error(error.message);
    return 2;
  }
}
