import { defineRule, type Figure, type Handlers, type Modifier, modifier, oneOf, voiceOf } from "../../engine/index.ts";

const say = voiceOf("ability-modifiers");

/** Nothing from 9 to 12, and one more for each three points beyond. */
function bonusOf(score = 10): number {
  return score > 12 ? Math.ceil((score - 12) / 3) : Math.min(0, Math.floor((score - 9) / 3));
}

const strength = ({ abilities }: Figure): readonly Modifier[] => modifier(bonusOf(abilities.str), say("str"));
const dexterity = ({ abilities }: Figure, sign = 1): readonly Modifier[] =>
  modifier(sign * bonusOf(abilities.dex), say("dex"));

const TABLES: Record<"target20" | "original", Handlers> = {
  target20: {
    toHit: (_situation, { by, kind }) => (kind === "melee" ? strength(by) : dexterity(by)),
    damage: (_situation, { by, kind }) => (kind === "melee" ? strength(by) : []),
    armourClass: (_situation, figure) => dexterity(figure, -1),
    skill: (_situation, figure) => dexterity(figure),
  },
  original: {
    toHit: (_situation, { by, kind }) =>
      kind === "missile" ? modifier(Math.sign(bonusOf(by.abilities.dex)), say("dex")) : [],
  },
};

/** Strength and Dexterity count in a fight. */
export const abilityModifiers = defineRule({
  id: "ability-modifiers",
  family: "basics",
  options: { table: oneOf("target20", "original") },
  handlers: ({ table }) => TABLES[table],
});
