import { readFileSync } from "node:fs";
import * as v from "valibot";
import { BadInput, cliText, messageOf } from "../english.ts";
import { Fault, type Scenario, ScenarioFormat } from "./format.ts";

interface Origin {
  file: string;
  /** Its place in a file that holds several. */
  index: number | null;
}

export interface ScenarioSource extends Origin {
  scenario: Scenario;
}

/** Turns a fault into a message that names the file and the field. */
export function withinFile<Value>({ file, index }: Origin, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const field = [index === null ? "" : `[${index}]`, error.field].filter(Boolean).join(".");
    throw new BadInput([file, field, error.message].filter(Boolean).join(": "));
  }
}

/** Windows editors save with a byte order mark, and PowerShell as UTF-16. */
function decode(bytes: Buffer): string {
  const mark = bytes.subarray(0, 2).toString("hex");
  const encoding = { fffe: "utf-16le", feff: "utf-16be" }[mark] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Fault("", cliText("notUnicode"));
  }
}

/** Node gives no position for a token that starts no value, so this finds the shortest beginning that holds it. */
function strayTokenIn(text: string): number | undefined {
  const holdsIt = (length: number): boolean => {
    try {
      JSON.parse(text.slice(0, length));
      return false;
    } catch (error) {
      return messageOf(error).startsWith("Unexpected token");
    }
  };
  if (!holdsIt(text.length)) return undefined;
  let [clean, spoilt] = [0, text.length];
  while (spoilt - clean > 1) {
    const middle = Math.floor((clean + spoilt) / 2);
    if (holdsIt(middle)) spoilt = middle;
    else clean = middle;
  }
  return clean;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = messageOf(error).replace(/\s+/g, " ");
    const position = /position (\d+)/.exec(cause)?.[1] ?? strayTokenIn(text);
    const line = position === undefined ? "" : cliText("line", { line: text.slice(0, +position).split("\n").length });
    throw new Fault(line, cliText("notJson", { cause }));
  }
}

function causeOf(issue: v.BaseIssue<unknown>): string {
  const { type, expected, received } = issue;
  if (type === "check") return issue.message;
  if (expected === "never") return cliText(type === "strict_object" ? "unknownField" : "tooMany");
  if (received === "undefined") return cliText("missingField");
  if (type === "non_empty") return cliText("empty");
  if (type === "integer") return cliText("notInteger", { received });
  return cliText("unexpected", { expected: expected ?? type, received });
}

export function parseScenario(input: unknown): Scenario {
  const result = v.safeParse(ScenarioFormat, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const keys = (issue.path ?? []).map(({ key }) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`));
  throw new Fault(keys.join("").replace(/^\./, ""), causeOf(issue));
}

function bytesOf(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    throw new Fault("", cliText("unreadable", { cause: messageOf(error) }));
  }
}

export function readScenarios(file: string): ScenarioSource[] {
  const content = withinFile({ file, index: null }, () => parseJson(decode(bytesOf(file))));
  const entries: [number | null, unknown][] = Array.isArray(content) ? [...content.entries()] : [[null, content]];
  if (entries.length === 0) throw new BadInput(`${file}: ${cliText("noScenario")}`);
  return entries.map(([index, input]) => ({
    file,
    index,
    scenario: withinFile({ file, index }, () => parseScenario(input)),
  }));
}
