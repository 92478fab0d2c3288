import { type Command, ground, readCommand, type Refusal, type Situation } from "../../engine/index.ts";
import { cliText, teller } from "../english.ts";
import { Fault, notOneOf, type ScenarioStep } from "./format.ts";
import { REGISTRY } from "./setup.ts";

/** The command that goes to a step's `when`. */
export function commandForWhen({ battle, rules }: Situation, when: string, field: string): Command {
  const [, round, phase = "", side = ""] = /^(\d+) +(\S+) +(\S.*)$/.exec(when.trim()) ?? [];
  if (!round) throw new Fault(field, cliText("notWhen", { text: when }));
  const phases = rules.phases.map(({ id }) => id);
  if (!phases.includes(phase)) throw notOneOf(field, phase, phases);
  const sides = battle.fight?.sides.map(({ id }) => id) ?? [];
  if (!sides.includes(side)) throw notOneOf(field, side, sides);
  const read = readCommand(rules, { do: "go", round: Number(round), phase, side });
  if ("refusal" in read) throw new Fault(field, teller.say(read.refusal.reason));
  return read.command;
}

/** A malformed command is a fault in the file. One whose rule is off is only refused. */
export function commandFor(
  { battle, rules }: Situation,
  step: ScenarioStep,
  field: string,
): { command: Command } | { refusal: Refusal } {
  const id = step.do ?? "";
  if (!rules.commands.has(id)) {
    const optional = [...REGISTRY.rules.values()].flatMap(({ commands = [] }) => commands.map((type) => type.id));
    if (optional.includes(id)) return { refusal: { reason: ground("noSuchCommand", { command: id }), final: true } };
    throw notOneOf(`${field}.do`, id, new Set([...rules.commands.keys(), ...optional, "undo"]));
  }
  const ids = battle.figures.map((figure) => figure.id);
  for (const name of ["by", "target"]) {
    const named = step[name];
    if (typeof named === "string" && !ids.includes(named)) throw notOneOf(`${field}.${name}`, named, ids);
  }
  if (id === "move" && !step.to && !step.path) throw new Fault(`${field}.to`, cliText("missingField"));
  const read = readCommand(rules, { ...step, ...(step.to && { path: [{ x: step.to[0], y: step.to[1] }] }) });
  if ("refusal" in read) throw new Fault(field, teller.say(read.refusal.reason));
  mustHaveNoOtherField(step, field, Object.keys(read.command));
  return read;
}

/** A misspelt field would otherwise be passed over, and the step would play as something else. */
export function mustHaveNoOtherField(step: ScenarioStep, field: string, known: string[] = []): void {
  const allowed = ["when", "do", "dice", "expect", ...known, ...(known.includes("path") ? ["to"] : [])];
  const stray = Object.keys(step).find((name) => !allowed.includes(name));
  if (stray !== undefined)
    throw new Fault(
      `${field}.${stray}`,
      cliText(step.do ? "notForCommand" : "notWithoutDo", { command: step.do ?? "" }),
    );
}
