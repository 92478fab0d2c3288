import {
  armourFrom,
  type Battle,
  type Dice,
  type Figure,
  freshBearing,
  type HitDice,
  orderGiven,
  parseFormula,
  parseHitDice,
  rollFormula,
  rollHitDice,
  type Side,
  type Situation,
  type Stance,
  weaponFrom,
} from "../../engine/index.ts";
import { builtInRules } from "../../rules/index.ts";
import { hitDiceOfClass } from "../../rules/shared/hit-dice.ts";
import { cliText, teller } from "../english.ts";
import { Fault, notOneOf, type Scenario, type ScenarioFigure, type ScenarioSide } from "./format.ts";
import { areaOf, formationsOf, mapOf, mustBeFigure } from "./ground.ts";
import { kitOf } from "./kit.ts";

export const REGISTRY = builtInRules();

export function sidesOf({ sides, figures }: Scenario): ScenarioSide[] {
  const named = [...new Set(figures.map(({ side }) => side))];
  return sides ?? named.map((id, index) => ({ id, players: index === 0, alert: false, surprised: false }));
}

function stanceOf({ alert, surprised }: ScenarioSide): Stance {
  if (surprised) return "surprised";
  return alert ? "alert" : "roll";
}

function sideFrom(side: ScenarioSide): Side {
  const { id, morale, leader } = side;
  return { id, stance: stanceOf(side), ...(morale !== undefined && { morale }), ...(leader && { leader }) };
}

function mustBeUnique(field: string, entries: { id: string }[]): void {
  const seen = new Set<string>();
  for (const [index, { id }] of entries.entries()) {
    if (seen.has(id)) throw new Fault(`${field}[${index}].id`, cliText("repeatedId", { id }));
    seen.add(id);
  }
}

function hitPointsOf({ hp }: ScenarioFigure, hitDice: HitDice, dice: Dice): number {
  if (typeof hp === "number") return hp;
  const formula = parseFormula(hp);
  return formula ? Math.max(1, rollFormula(dice, "hp", formula).total) : rollHitDice(dice, hitDice);
}

function figureFrom(given: ScenarioFigure, field: string, sides: ScenarioSide[], dice: Dice): Figure {
  const own = sides.find(({ id }) => id === given.side);
  if (!own)
    throw notOneOf(
      `${field}.side`,
      given.side,
      sides.map(({ id }) => id),
    );
  if (given.class && given.hd) throw new Fault(`${field}.hd`, cliText("classAndHitDice"));
  const hitDice = given.class ? hitDiceOfClass(given.class, given.level) : parseHitDice(given.hd ?? "1");
  const hp = hitPointsOf(given, hitDice ?? { whole: 1, plus: 0 }, dice);
  const kit = kitOf(given, field);
  // A second dagger is "dagger-2".
  const weapons = kit.weapons.map(({ slug, name, system }, index) => {
    const count = kit.weapons.slice(0, index + 1).filter((other) => other.slug === slug).length;
    return weaponFrom(count > 1 ? `${slug}-${count}` : slug, name, system);
  });
  const { id, side, ac, move, size, at, squares, str, dex, morale, fearless, choices, fantastic, elevation } = given;
  return {
    ...freshBearing(),
    ...{ id, side, ac, move, size, hp, weapons, fearless, choices, elevation },
    ...(fantastic !== undefined && { fantastic }),
    ...(morale !== undefined && { morale }),
    ...(hitDice && !given.class && { hitDice }),
    playerCharacter: own.players && given.class !== undefined && !given.hireling,
    name: given.name ?? id,
    class: given.class ?? null,
    level: given.class ? given.level : (hitDice?.whole ?? 1),
    abilities: given.class ? { str, dex } : {},
    maxHp: hp,
    natural: given.class || given.natural.blows === 0 ? null : given.natural,
    armour: kit.armor.map(({ slug, name, system }) => armourFrom(slug, name, system)),
    ammunition: [
      {
        id: "ammo",
        name: kit.ammunition.map(({ name }) => name).join("/"),
        kinds: kit.ammunition.map(({ system }) => system.kind),
        quantity: given.ammo,
      },
    ],
    inHand: weapons[0]?.id ?? null,
    statuses: [...new Set([...given.statuses, ...(hp === 0 ? ["down"] : [])])].sort(),
    place: at ? { x: at[0], y: at[1], width: squares, height: squares } : null,
    facing: given.facing ?? (own === sides[0] ? "e" : "w"),
  };
}

/** A misspelt order would otherwise be taken for "never". Orders of rules that are off may stay in the file. */
function mustKnowChoices(situation: Situation): void {
  const orders = [...REGISTRY.rules.values()].flatMap((rule) => rule.orders ?? []);
  for (const [index, figure] of situation.battle.figures.entries()) {
    for (const id of Object.keys(figure.choices ?? {})) {
      const field = `figures[${index}].choices`;
      const order = orders.find((known) => known.id === id);
      if (!order)
        throw notOneOf(
          field,
          id,
          orders.map((known) => known.id),
        );
      const values = order.values(situation, figure).map(({ value }) => value);
      if (!values.includes(orderGiven(figure, order))) throw notOneOf(`${field}.${id}`, figure.choices?.[id], values);
    }
  }
}

/** The scenario's battle before it starts. The dice are for hit points. */
export function setUp(scenario: Scenario, dice: Dice): Situation {
  const [fault] = REGISTRY.faultsIn(scenario);
  if (fault) throw new Fault(fault.field, teller.say(fault.reason));
  const sides = sidesOf(scenario);
  mustBeUnique("sides", sides);
  mustBeUnique("figures", scenario.figures);
  mustBeUnique("formations", scenario.formations);
  for (const [index, { leader }] of sides.entries()) mustBeFigure(scenario, `sides[${index}].leader`, leader);
  const battle: Battle = {
    fight: { sides: sides.map(sideFrom), step: null, rounds: [] },
    map: mapOf(scenario),
    area: areaOf(scenario),
    figures: scenario.figures.map((figure, index) => figureFrom(figure, `figures[${index}]`, sides, dice)),
  };
  battle.formations = formationsOf(scenario, battle);
  const situation = { battle, rules: REGISTRY.rulebook(scenario) };
  mustKnowChoices(situation);
  return situation;
}
