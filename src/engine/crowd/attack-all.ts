import type { Figure } from "../battle.ts";
import { attack } from "../commands/attack.ts";
import { findFigure } from "../figure.ts";
import { askingOnce } from "../orders.ts";
import { Impossible, type Reason } from "../reason.ts";
import { perform, refusalOf } from "../resolve.ts";
import { turnOf } from "../round/turn.ts";
import type { Command, CommandType, Play } from "../rulebook/api.ts";
import { isStanding } from "../wounds.ts";
import { companyOf, say } from "./company.ts";
import { Planner } from "./planner.ts";
import { type AttackAllCommand, readAttackAll } from "./reading.ts";

/** Returns why the figure could not do it. */
function playPart(play: Play, planner: Planner, figure: Figure, command: Command): Reason | null {
  const { battle, events } = play;
  const foe =
    "target" in command && typeof command.target === "string" ? findFigure(battle, command.target) : undefined;
  if (foe) planner.aims.note(figure, foe);
  events.push({ type: "part", by: figure.id, target: foe?.id ?? null });
  const why = perform(play, command, () => events.push({ type: "part", by: null, target: null }));
  if (events.at(-1)?.type === "part") events.pop();
  return why;
}

/** A figure's order, and then any blows that it has left over. Returns why it did nothing. */
function takeTurn(play: Play, planner: Planner, figure: Figure): Reason | null {
  const order = planner.orderFor(figure);
  if ("key" in order) return order;
  const why = playPart(play, planner, figure, order);
  if (why || order.do !== attack.id) return why;
  for (let had = Infinity; isStanding(play, figure);) {
    const left = turnOf(play.battle, figure).attack?.blowsLeft ?? 0;
    const next = left > 0 && left < had ? planner.again(figure, attack.read(order)) : null;
    if (!next || "key" in next) break;
    playPart(play, planner, figure, next.command);
    had = left;
  }
  return null;
}

/** Every figure of a company strikes, shoots or reloads, each by an ordinary command. */
export const attackAll: CommandType<AttackAllCommand> = {
  id: "attack-all",
  read: readAttackAll,
  refusals(situation, command) {
    const company = companyOf(situation.battle, command);
    const planner = new Planner(situation, command, company);
    let first: Reason | undefined;
    for (const figure of company) {
      const order = planner.orderFor(figure);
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
    const planner = new Planner(play, command, company, (figure) => isStanding(play, figure));
    for (const figure of company) {
      const why = isStanding(play, figure) && takeTurn(play, planner, figure);
      if (why) play.events.push({ type: "idle", by: figure.id, words: why });
    }
  },
};
