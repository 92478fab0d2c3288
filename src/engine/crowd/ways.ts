import { NATURAL } from "../attack/declare.ts";
import type { Figure } from "../battle.ts";
import { attack, type AttackCommand } from "../commands/attack.ts";
import { foesInContact } from "../contact.ts";
import { findWeapon, hasTrait, weaponInHand } from "../figure.ts";
import type { Words } from "../reason.ts";
import { refusalOf } from "../resolve.ts";
import type { Offer, Situation } from "../rulebook/api.ts";

/** An attack that wants only its target. */
export interface Way {
  command: AttackCommand;
  label: Words;
}

export function waysOf(situation: Situation, figure: Figure): Way[] {
  return (attack.offers?.(situation, figure) ?? []).map(({ command: offered, weapon, label }) => {
    const command: AttackCommand = { do: attack.id, by: figure.id, with: weapon };
    if ("thrown" in offered) command.thrown = true;
    return { command, label };
  });
}

/** What a step may wait for it to do with a weapon, short of attacking: reloading, say. */
export function choresOffered(situation: Situation, figure: Figure): Offer[] {
  const chores: Offer[] = [];
  for (const type of situation.rules.commands.values()) {
    const offers = type !== attack && type.holdsStep ? type.offers?.(situation, figure) : undefined;
    for (const offer of offers ?? []) if (offer.weapon !== undefined && !offer.aimed) chores.push(offer);
  }
  return chores;
}

/** Those that the present step waits for. */
export function choresOf(situation: Situation, figure: Figure): Offer[] {
  return choresOffered(situation, figure).filter(
    ({ command }) =>
      situation.rules.commands.get(command.do)?.holdsStep?.(situation, figure) && !refusalOf(situation, command),
  );
}

/** Its ways in the order that it would try them, with "chores" where those come in. */
export function habitsOf(situation: Situation, figure: Figure): (Way | "chores")[] {
  const held = weaponInHand(figure);
  const arms = figure.weapons.filter(({ melee, state }) => melee && state === "ready");
  const kept = held?.melee ? held : (arms.find((weapon) => !hasTrait(weapon, "thrown")) ?? arms[0]);
  const first = held?.id ?? ((figure.natural?.blows ?? 0) > 1 ? NATURAL : kept?.id);
  const strikes: Way[] = [];
  const shots: Way[] = [];
  for (const way of waysOf(situation, figure)) {
    const { with: id, thrown } = way.command;
    const list = thrown || findWeapon(figure, id)?.melee === false ? shots : strikes;
    if (thrown && id === kept?.id) continue;
    if (id === first) list.unshift(way);
    else list.push(way);
  }
  const shootsFirst = held?.melee === false && !isBeset(situation, figure);
  return shootsFirst ? [...shots, "chores", ...strikes] : [...strikes, ...shots, "chores"];
}

/** A foe is upon it and it has something to strike with, so it keeps its attack for the melee. */
export function isBeset({ battle }: Situation, figure: Figure): boolean {
  const armed = figure.natural !== null || figure.weapons.some(({ melee, state }) => melee && state === "ready");
  return armed && foesInContact(battle, figure).length > 0;
}
