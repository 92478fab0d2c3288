import * as v from "valibot";
import { CLASSES, FACINGS, parseFormula, parseHitDice, RuleSetting, SIZES, STATUSES } from "../../engine/index.ts";
import { cliText } from "../english.ts";

const Id = v.pipe(v.string(), v.nonEmpty());
const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const Coordinate = v.pipe(v.number(), v.minValue(-10_000), v.maxValue(10_000));
const Feet = v.pipe(v.number(), v.minValue(0), v.maxValue(100_000));
const Plus = whole(-99, 99);
const Square = v.strictTuple([Coordinate, Coordinate]);
const Corners = v.strictTuple([Coordinate, Coordinate, Coordinate, Coordinate]);
const readBy = (read: (text: string) => unknown, complaint: string): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.check(
      (text) => read(text) !== null,
      ({ input }) => cliText(complaint, { text: input }),
    ),
  );

const Weapon = v.strictObject({
  slug: Id,
  magic: v.optional(Plus),
  loaded: v.optional(v.boolean()),
  grip: v.optional(v.string()),
  use: v.optional(v.picklist(["guard", "hack"])),
  length: v.optional(Feet),
  attack: v.optional(Plus),
  defense: v.optional(Plus),
});

const Figure = v.strictObject({
  id: Id,
  side: Id,
  name: v.optional(Id),
  /** The name of its picture among the system's figure icons. */
  icon: v.optional(Id),
  at: v.optional(Square),
  squares: v.optional(whole(1, 20), 1),
  class: v.optional(v.picklist(CLASSES)),
  level: v.optional(whole(0, 99), 1),
  hd: v.optional(readBy(parseHitDice, "notHitDice")),
  natural: v.optional(
    v.strictObject({
      blows: v.optional(whole(0, 99), 1),
      damage: v.optional(readBy(parseFormula, "notFormula"), "1d6"),
    }),
    {},
  ),
  hp: v.optional(
    v.lazy((input) =>
      typeof input === "string"
        ? readBy((text) => (text === "roll" ? text : parseFormula(text)), "notFormula")
        : whole(0, 9999),
    ),
    10,
  ),
  ac: v.optional(Plus, 9),
  armor: v.optional(v.picklist(["leather", "chain", "plate"])),
  shield: v.optional(v.boolean(), false),
  str: v.optional(whole(1, 99), 10),
  dex: v.optional(whole(1, 99), 10),
  move: v.optional(Feet, 12),
  size: v.optional(v.picklist(SIZES), "man"),
  facing: v.optional(v.picklist(FACINGS)),
  elevation: v.optional(Coordinate, 0),
  weapons: v.optional(
    v.array(
      v.pipe(
        v.unknown(),
        v.transform((weapon) => (typeof weapon === "string" ? { slug: weapon } : weapon)),
        Weapon,
      ),
    ),
    [],
  ),
  ammo: v.optional(whole(0, 9999), 20),
  statuses: v.optional(v.array(v.picklist(STATUSES)), []),
  morale: v.optional(Plus),
  fearless: v.optional(v.boolean(), false),
  fantastic: v.optional(v.boolean()),
  hireling: v.optional(v.boolean(), false),
  choices: v.optional(v.record(v.string(), v.union([v.boolean(), v.string()])), {}),
});

const Side = v.strictObject({
  id: Id,
  players: v.optional(v.boolean(), false),
  alert: v.optional(v.boolean(), false),
  surprised: v.optional(v.boolean(), false),
  morale: v.optional(Plus),
  leader: v.optional(Id),
});

/** The fields of a step's command are checked by the command itself. */
const Step = v.looseObject({
  when: v.optional(v.string()),
  do: v.optional(Id),
  dice: v.optional(v.record(v.string(), v.array(whole(1, 1000))), {}),
  to: v.optional(Square),
  /** For figures whose standing order is to ask, in the order asked. */
  answers: v.optional(v.array(v.boolean()), []),
});

const Formation = v.strictObject({
  id: Id,
  name: v.optional(Id),
  members: v.pipe(v.array(Id), v.nonEmpty()),
  facing: v.picklist(FACINGS),
  leader: v.optional(Id),
  morale: v.optional(Plus),
});

const Grid = v.strictObject({
  kind: v.optional(v.picklist(["square", "hex-rows", "hex-columns", "gridless"]), "square"),
  feet: v.optional(v.pipe(v.number(), v.minValue(1), v.maxValue(100)), 5),
});

const Zone = v.strictObject({
  within: Corners,
  vast: v.optional(v.boolean(), false),
  width: v.optional(Feet),
  ceiling: v.optional(Feet),
});

export const ScenarioFormat = v.strictObject({
  name: v.optional(v.string(), ""),
  preset: v.optional(Id, "bare"),
  rules: v.optional(v.record(v.string(), RuleSetting), {}),
  sides: v.optional(v.array(Side)),
  area: v.optional(
    v.strictObject({
      indoors: v.optional(v.boolean(), false),
      vast: v.optional(v.boolean(), false),
      width: v.optional(Feet),
      length: v.optional(Feet),
      ceiling: v.optional(Feet),
    }),
    {},
  ),
  grid: v.optional(Grid, {}),
  walls: v.optional(v.array(Corners), []),
  zones: v.optional(v.array(Zone), []),
  figures: v.pipe(v.array(Figure), v.nonEmpty()),
  formations: v.optional(v.array(Formation), []),
  steps: v.optional(v.array(Step), []),
});

export type Scenario = v.InferOutput<typeof ScenarioFormat>;
export type ScenarioFigure = Scenario["figures"][number];
export type ScenarioSide = v.InferOutput<typeof Side>;
export type ScenarioStep = Scenario["steps"][number];

/** Something wrong at one field of a scenario. */
export class Fault extends Error {
  constructor(
    readonly field: string,
    cause: string,
  ) {
    super(cause);
  }
}

export function notOneOf(field: string, value: unknown, known: Iterable<string>): Fault {
  return new Fault(field, cliText("notOneOf", { value: JSON.stringify(value), known: [...known].join(", ") }));
}
