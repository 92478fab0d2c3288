import type { Figure } from "../battle.ts";
import { attack } from "../commands/attack.ts";
import { findFigure } from "../figure.ts";
import { askingOnce } from "../orders.ts";
import { Impossible, type Reason } from "../reason.ts";
import { perform, readCommand, refusalOf } from "../resolve.ts";
import { turnOf } from "../round/turn.ts";
import type { Command, CommandType, Play, Situation } from "../rulebook/api.ts";
import { isStanding } from "../wounds.ts";
import type { Choice } from "./choice.ts";
import { companyOf, say } from "./company.ts";
import { type AttackAllCommand, Planner, readAttackAll } from "./plan.ts";

/** The GM's own word for each figure. Null holds it back. */
function ordersIn({ rules }: Situation, { plan = [] }: AttackAllCommand): Map<string, Command | null> {
  return new Map(
    plan.map(({ by, command }) => {
      if (command === null) return [by, null];
      const read = readCommand(rules, command);
      if ("refusal" in read) throw new Impossible(read.refusal.reason);
      if (read.command.by !== by) throw new Impossible(say("notItsOwn"));
      return [by, read.command];
    }),
  );
}

const commandOf = (choice: Choice | Reason): Command | Reason => ("key" in choice ? choice : choice.command);

function firstOrder(planner: Planner, orders: Map<string, Command | null>, figure: Figure): Command | Reason {
  const order = orders.get(figure.id);
  return order === undefined ? commandOf(planner.choose(figure)) : (order ?? say("heldBack", { name: figure.name }));
}

function foeOf({ battle }: Situation, command: Command): Figure | undefined {
  return "target" in command && typeof command.target === "string" ? findFigure(battle, command.target) : undefined;
}

/** The same attack on another foe or, failing that, whatever else the figure can do. */
function redirected(planner: Planner, figure: Figure, command: Command): Command | Reason {
  const same = planner.freely(figure, [{ command: attack.read(command), label: { key: "" } }]);
  return commandOf("key" in same ? planner.freely(figure) : same);
}

/** Returns why the figure could not do it. */
function playPart(play: Play, planner: Planner, figure: Figure, command: Command): Reason | null {
  const { events } = play;
  const foe = foeOf(play, command);
  if (foe) planner.aims.note(figure, foe);
  events.push({ type: "part", by: figure.id, target: foe?.id ?? null });
  const why = perform(play, command, () => events.push({ type: "part", by: null, target: null }));
  if (events.at(-1)?.type === "part") events.pop();
  return why;
}

/** A figure's whole turn: its order, at another foe if its own is out of the way, and then its blows left over. */
function takeTurn(play: Play, planner: Planner, figure: Figure, first: Command): Reason | null {
  const blowsLeft = (): number => turnOf(play.battle, figure).attack?.blowsLeft ?? 0;
  const foe = foeOf(play, first);
  const isAttack = first.do === attack.id;
  let command = isAttack && foe && !isStanding(play, foe) ? redirected(planner, figure, first) : first;
  if ("key" in command) return command;
  const why = playPart(play, planner, figure, command);
  if (why || command.do !== attack.id) return why;
  for (let had = Infinity; blowsLeft() > 0 && blowsLeft() < had && isStanding(play, figure);) {
    had = blowsLeft();
    command = redirected(planner, figure, command);
    if ("key" in command || command.do !== attack.id) break;
    playPart(play, planner, figure, command);
  }
  return null;
}

/** Every figure of a company strikes, shoots or reloads, each by an ordinary command. */
export const attackAll: CommandType<AttackAllCommand> = {
  id: "attack-all",
  read: readAttackAll,
  refusals(situation, command) {
    const company = companyOf(situation.battle, command);
    const orders = ordersIn(situation, command);
    const planner = new Planner(situation, command, company);
    let first: Reason | undefined;
    for (const figure of company) {
      const order = firstOrder(planner, orders, figure);
      const why = "key" in order ? order : refusalOf(situation, order)?.reason;
      if (!why) return [];
      first ??= why;
    }
    // There would be nothing for the GM to overrule it for.
    throw new Impossible(say("noneCanAttack", { why: first ?? "" }));
  },
  carryOut(given, command) {
    const withhold = given.withhold === true || command.withhold === true;
    const play: Play = { ...given, withhold, ask: askingOnce(given) };
    const company = companyOf(play.battle, command);
    const orders = ordersIn(play, command);
    const planner = new Planner(play, command, company, (figure) => isStanding(play, figure));
    for (const figure of company) {
      if (!isStanding(play, figure)) continue;
      const order = firstOrder(planner, orders, figure);
      const why = "key" in order ? order : takeTurn(play, planner, figure, order);
      if (why) play.events.push({ type: "idle", by: figure.id, words: why });
    }
  },
};
