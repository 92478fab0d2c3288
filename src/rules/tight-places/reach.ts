import {
  type Attack,
  type Battle,
  defineRule,
  feetApart,
  gapsBetween,
  inContact,
  memoryOf,
  modifier,
  oneOf,
  type Reach,
  type Reason,
  type Situation,
  standsWithin,
  tableOf,
  voiceOf,
} from "../../engine/index.ts";
import { grip, gripOffers } from "../shared/grip.ts";
import { spaceTableOf } from "../shared/space-table.ts";
import { type Span, spanByClass, spanByLength, spanByTable } from "./weapon-reach.ts";

const say = voiceOf("reach");
const memory = memoryOf("reach");
const RANKS = [1, 2, 3, 4, 5, 6];
type Answer = Reach | { refusal: Reason } | null;

const overAllies = (over: number): Reach => ({ reason: say("fromRank", { rank: over + 1 }), over });
const isOffMap = (battle: Battle, { by, target, kind }: Attack): boolean =>
  kind === "melee" && feetApart(battle, by, target) === null && !inContact(battle, by, target);
/** With no map, the rank that its owner states, or last stated. */
function rankOf({ by, stated }: Attack): number {
  const rank = stated.rank ?? memory.get(by, "rank");
  return typeof rank === "number" && RANKS.includes(rank) ? rank : 1;
}

function offMap(attack: Attack, span: Span | null): Answer {
  const over = rankOf(attack) - 1;
  if (over === 0) return null;
  return over <= (span?.ranks ?? 0)
    ? overAllies(over)
    : { refusal: say("tooDeep", { name: attack.by.name, rank: over + 1 }) };
}

function onMap(battle: Battle, { by, target }: Attack, span: Span): Answer {
  const near = standsWithin(battle, by, target, span.feet);
  const gaps = gapsBetween(battle, by, target, near ? Infinity : span.ranks);
  const answers = gaps.map(({ ranks, walled, figures, packed }): Answer => {
    if (walled) return { refusal: say("wall") };
    if (figures.some(({ side }) => side !== by.side)) return { refusal: say("foe") };
    if (near && figures.length === 0) return { reason: say("across"), over: 0 };
    if (ranks > span.ranks) return { refusal: say("ally") };
    if (ranks > 0 && packed) return overAllies(ranks);
    return figures.length > 0 ? { refusal: say("gap") } : null;
  });
  return answers.find((answer) => answer && "reason" in answer) ?? answers.find(Boolean) ?? null;
}

/** A long weapon strikes across empty ground, or over the allies in front of it. */
export const reach = defineRule({
  id: "reach",
  family: "tight-places",
  traits: ["pole", "versatile"],
  options: { by: oneOf("class", "length", "table"), ranks: tableOf({ 8: 1, 12: 3, 16: 4, 20: 5 }) },
  commands: [grip],
  handlers: ({ by: measure, ranks }) => {
    const spanOf = ({ rules }: Situation, { by, weapon }: Attack): Span | null => {
      if (!weapon) return null;
      if (measure === "table") return spanByTable(weapon, spaceTableOf(rules));
      return measure === "class" ? spanByClass(by, weapon) : spanByLength(weapon, ranks);
    };
    return {
      reach(situation, attack) {
        const span = spanOf(situation, attack);
        if (isOffMap(situation.battle, attack)) return offMap(attack, span);
        return span && onMap(situation.battle, attack, span);
      },
      toHit: (_situation, attack) => modifier(measure === "class" && attack.reach?.over ? -2 : 0, say("rearRank")),
      traitWords: {
        pole: measure === "table" ? null : say(`trait.pole.${measure}`),
        ...(measure !== "class" && { versatile: null }),
      },
      statements: ["rank"],
      *questions(situation, attack) {
        const deepest = Math.max(rankOf(attack), (spanOf(situation, attack)?.ranks ?? 0) + 1);
        if (!isOffMap(situation.battle, attack) || deepest === 1) return;
        const choices = RANKS.slice(0, deepest).map((rank) => ({ value: rank, label: say("rank", { rank }) }));
        yield { id: "rank", label: say("whichRank"), choices, value: rankOf(attack) };
      },
      afterAttack(_play, attack) {
        if (attack.stated.rank !== undefined) memory.set(attack.by, "rank", rankOf(attack));
      },
      offers: (_situation, figure) => (measure === "table" ? gripOffers(figure) : []),
    };
  },
});
