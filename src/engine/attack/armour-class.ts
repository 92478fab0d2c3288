import type { Armour, Figure } from "../battle.ts";
import { hasStatus, weaponInHand } from "../figure.ts";
import { ground, type Modifier, modifier, sumOf } from "../reason.ts";
import type { Attack, Situation } from "../rulebook/api.ts";

const ROUTED_AC = 2;

function bestWorn(figure: Figure, shield: boolean): Armour | undefined {
  const worth = (piece: Armour): number => piece.magic - (shield ? 0 : piece.ac);
  return figure.armour
    .filter((piece) => piece.worn && piece.state === "ready" && (piece.kind === "shield") === shield)
    .sort((a, b) => worth(b) - worth(a))[0];
}

export function bodyArmourOf(figure: Figure): Armour | undefined {
  return bestWorn(figure, false);
}

/** The shield that it has, in use or slung. */
export function shieldCarriedBy(figure: Figure): Armour | undefined {
  return bestWorn(figure, true);
}

/** The shield on its arm. One that is slung for a two-handed weapon counts for nothing. */
export function shieldOf(figure: Figure): Armour | undefined {
  return weaponInHand(figure)?.hands === 2 ? undefined : shieldCarriedBy(figure);
}

/** The parts of a figure's AC: what it wears, then whatever changes that. */
export function armourOf(situation: Situation, figure: Figure, attack: Attack | null): Modifier[] {
  const [instead] = attack
    ? situation.rules.handlers.flatMap((rule) => rule.armourInstead?.(situation, attack) ?? [])
    : [];
  if (instead) return [instead];
  const item = (value: number, { name }: { name: string }): Modifier[] => modifier(value, ground("named", { name }));
  const body = bodyArmourOf(figure);
  const weapon = weaponInHand(figure);
  const shield = shieldOf(figure);
  return [
    body
      ? { value: body.ac - body.magic, reason: ground("named", { name: body.name }) }
      : { value: figure.ac, reason: ground("unarmoured") },
    ...(shield ? item(-1 - shield.magic, shield) : []),
    ...(weapon ? item(-weapon.defense, weapon) : []),
    ...modifier(hasStatus(figure, "routed") ? ROUTED_AC : 0, ground("routed")),
    ...situation.rules.handlers.flatMap((rule) => rule.armourClass?.(situation, figure, attack) ?? []),
  ];
}

/** As an ordinary attack would meet it. */
export function armourClassOf(situation: Situation, figure: Figure): number {
  return sumOf(armourOf(situation, figure, null));
}
