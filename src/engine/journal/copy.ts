import type { Battle, Fight, Figure, Weapon } from "../battle.ts";

// Written out, as structuredClone takes some thirty times as long. Only what is read-only is shared.

function copyOfWeapon(weapon: Weapon): Weapon {
  const { space, dice, traits, range } = weapon;
  const copy = { ...weapon };
  copy.space = { ...space };
  copy.dice = { ...dice, greyhawk: { ...dice.greyhawk } };
  copy.traits = [...traits];
  copy.range = range && { ...range };
  return copy;
}

function copyOfFigure(figure: Figure): Figure {
  const copy = { ...figure };
  if (figure.hitDice) copy.hitDice = { ...figure.hitDice };
  copy.abilities = { ...figure.abilities };
  copy.natural = figure.natural && { ...figure.natural };
  copy.weapons = figure.weapons.map(copyOfWeapon);
  copy.armour = figure.armour.map((piece) => ({ ...piece }));
  copy.ammunition = figure.ammunition.map((stack) => ({ ...stack, kinds: [...stack.kinds] }));
  copy.dropped = figure.dropped.map(({ weapon, at }) => ({ weapon, at: { ...at } }));
  copy.turns = { ...figure.turns };
  return copy;
}

function copyOfFight({ sides, step, rounds }: Fight): Fight {
  return {
    sides: sides.map((side) => ({ ...side })),
    step: step && { ...step },
    rounds: rounds.map(({ round, order, rolls, visited }) => ({
      round,
      order: [...order],
      rolls: rolls.map((roll) => ({ ...roll, faces: [...roll.faces] })),
      visited: visited.map((other) => ({ ...other })),
    })),
  };
}

/** A copy that a command can change. The map is shared, as no command changes it. */
export function workingCopy(battle: Battle): Battle {
  const { fight, figures, area, formations, elsewhere } = battle;
  const copy = { ...battle, fight: fight && copyOfFight(fight), figures: figures.map(copyOfFigure) };
  if (area) copy.area = { ...area };
  if (formations) copy.formations = formations.map((formation) => ({ ...formation }));
  if (elsewhere) copy.elsewhere = elsewhere.map((other) => ({ ...other }));
  return copy;
}
