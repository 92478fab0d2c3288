import type { Armour, Figure } from "../battle.ts";
import { weaponInHand } from "../figure.ts";
import { ground, type Modifier, modifier, sumOf } from "../reason.ts";
import type { Attack, Situation } from "../rulebook/api.ts";

function bestWorn(figure: Figure, shield: boolean): Armour | undefined {
  const worth = (piece: Armour): number => piece.magic - (shield ? 0 : piece.ac);
  return figure.armour
    .filter((piece) => piece.worn && piece.state === "ready" && (piece.kind === "shield") === shield)
    .sort((a, b) => worth(b) - worth(a))[0];
}

/** The parts of a figure's AC: what it wears, then whatever changes that. */
export function armourOf(situation: Situation, figure: Figure, attack: Attack | null): Modifier[] {
  const item = (value: number, { name }: { name: string }): Modifier[] => modifier(value, ground("named", { name }));
  const body = bestWorn(figure, false);
  const weapon = weaponInHand(figure);
  const shield = weapon?.hands === 2 ? undefined : bestWorn(figure, true);
  return [
    body
      ? { value: body.ac - body.magic, reason: ground("named", { name: body.name }) }
      : { value: figure.ac, reason: ground("unarmoured") },
    ...(shield ? item(-1 - shield.magic, shield) : []),
    ...(weapon ? item(-weapon.defense, weapon) : []),
    ...situation.rules.handlers.flatMap((rule) => rule.armourClass?.(situation, figure, attack) ?? []),
  ];
}

/** As an ordinary attack would meet it. */
export function armourClassOf(situation: Situation, figure: Figure): number {
  return sumOf(armourOf(situation, figure, null));
}
