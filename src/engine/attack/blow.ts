import { rollDie, rollFormula } from "../dice/dice.ts";
import { type Formula, parseFormula } from "../dice/formula.ts";
import type { BlowEvent, Damage } from "../events.ts";
import { attackBonusOf } from "../figure.ts";
import { ground, Impossible, type Modifier, modifier, sumOf } from "../reason.ts";
import type { Attack, Intent, Play, Situation } from "../rulebook/api.ts";
import { ruled, type Ruling } from "../ruling.ts";
import { armourOf } from "./armour-class.ts";

/** The number that every roll must reach. */
export const TARGET = 20;

function toHitModifiers(situation: Situation, attack: Attack, ruling?: Ruling): Modifier[] {
  const { by, weapon, kind } = attack;
  return [
    { value: attackBonusOf(by), reason: ground(by.class === null ? "hitDice" : "level") },
    ...modifier(weapon?.magic ?? 0, ground("magic")),
    ...modifier(weapon && kind === "melee" ? weapon.attack : 0, ground("weaponAttack")),
    ...situation.rules.handlers.flatMap((rule) => rule.toHit?.(situation, attack) ?? []),
    ...ruled(ruling, "roll"),
  ];
}

export function damageFormulaOf({ by, weapon }: Intent): Formula {
  const text = weapon?.damage ?? by.natural?.damage ?? "";
  const formula = parseFormula(text);
  if (!formula) throw new Impossible(ground("badFormula", { name: weapon?.name ?? by.name, formula: text }));
  return formula;
}

function rollDamage(play: Play, attack: Attack, ruling?: Ruling): Damage {
  const modifiers = [
    ...modifier(attack.weapon?.magic ?? 0, ground("magic")),
    ...play.rules.handlers.flatMap((rule) => rule.damage?.(play, attack) ?? []),
    ...ruled(ruling, "damage"),
  ];
  const formula = damageFormulaOf(attack);
  const { faces, total: rolled } = rollFormula(play.dice, "damage", formula);
  return { formula: formula.text, faces, rolled, modifiers, total: Math.max(1, rolled + sumOf(modifiers)) };
}

export function rollBlow(play: Play, attack: Attack, ruling?: Ruling): BlowEvent {
  const modifiers = toHitModifiers(play, attack, ruling);
  const armour = armourOf(play, attack.target, attack);
  const die = rollDie(play.dice, "attack", 20);
  const hit = die === 20 || (die !== 1 && die + sumOf(modifiers) + sumOf(armour) >= TARGET);
  const damage = hit ? rollDamage(play, attack, ruling) : null;
  return { type: "blow", by: attack.by.id, target: attack.target.id, die, modifiers, armour, hit, damage };
}
