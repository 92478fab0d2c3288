import { rollFormula } from "../dice/dice.ts";
import { type Formula, parseFormula } from "../dice/formula.ts";
import type { Damage } from "../events.ts";
import { ground, Impossible, modifier, sumOf } from "../reason.ts";
import type { Attack, DamageDice, Intent, Play, Situation } from "../rulebook/api.ts";
import { ruled, type Ruling } from "../ruling.ts";

const KEPT = { highest: Math.max, lowest: Math.min };

/** By default, the dice of the weapon itself or of the natural attack. */
export function damageFormulaOf({ by, weapon }: Intent, text = weapon?.damage ?? by.natural?.damage ?? ""): Formula {
  const formula = parseFormula(text);
  if (!formula) throw new Impossible(ground("badFormula", { name: weapon?.name ?? by.name, formula: text }));
  return formula;
}

export function damageDiceOf(situation: Situation, attack: Attack): { formula: Formula; keep: DamageDice["keep"] } {
  const [dice] = situation.rules.handlers.flatMap((rule) => rule.damageDice?.(situation, attack) ?? []);
  return { formula: damageFormulaOf(attack, dice?.formula), keep: dice?.keep };
}

export function rollDamage(play: Play, attack: Attack, ruling?: Ruling): Damage {
  const { handlers } = play.rules;
  const modifiers = [
    ...modifier(attack.weapon?.magic ?? 0, ground("magic")),
    ...handlers.flatMap((rule) => rule.damage?.(play, attack) ?? []),
    ...ruled(ruling, "damage"),
  ];
  const times = handlers.flatMap((rule) => rule.damageTimes?.(play, attack) ?? []);
  const { formula, keep } = damageDiceOf(play, attack);
  const { faces, total: sum } = rollFormula(play.dice, "damage", formula);
  const rolled = keep ? KEPT[keep](...faces) + formula.plus : sum;
  const product = times.reduce((so, { value }) => so * value, rolled + sumOf(modifiers));
  return {
    ...{ formula: formula.text, faces, rolled, modifiers, total: Math.max(1, product) },
    ...(keep && { keep }),
    ...(times.length > 0 && { times }),
  };
}
