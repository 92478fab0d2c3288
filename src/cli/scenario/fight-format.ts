import * as v from "valibot";
import { BANDS, type Words } from "../../engine/index.ts";
import { Count, Feet, Flag, Id, readBy, whole } from "./values.ts";

// What a scenario says of a fight that is under way.

const RoundNumber = whole(1, 9999);
const Ids = v.optional(v.array(Id), []);
const Step = v.strictObject({ round: RoundNumber, phase: Id, side: Id });

const Round = v.strictObject({
  round: RoundNumber,
  order: v.array(Id),
  rolls: v.optional(v.array(v.strictObject({ purpose: Id, side: Id, faces: v.array(whole(1, 1000)) })), []),
  visited: v.optional(v.array(Step), []),
});

export const Fight = v.strictObject({ ...Step.entries, rounds: v.optional(v.array(Round), []) });

/** Words within words, to a depth that no reason reaches and no file can overflow the stack with. */
function valuesTo(depth: number): v.GenericSchema<Words["values"]> {
  const deeper = depth > 0 ? [v.strictObject({ rule: v.optional(Id), key: Id, values: valuesTo(depth - 1) })] : [];
  return v.optional(v.record(v.string(), v.union([v.string(), v.number(), ...deeper])));
}

const SpentAttack = v.strictObject({
  ...{ on: Id, phase: v.optional(v.string(), ""), weapon: v.optional(v.nullable(Id), null) },
  ...{ blowsLeft: v.optional(Count, 0), used: v.optional(Count) },
  ...{ sort: v.optional(v.string()), answering: v.optional(v.boolean()) },
});

const Turn = v.strictObject({
  attack: v.optional(v.nullable(SpentAttack), null),
  feet: v.optional(Feet, 0),
  moved: Flag,
  rooted: v.optional(v.nullable(v.strictObject({ rule: Id, key: Id, values: v.optional(valuesTo(4)) })), null),
  ...{ charged: Ids, beganWith: Ids, met: Flag, done: Ids, lapsed: Ids, marks: Ids },
});

/** The fields of a figure that say what it has spent, and whom it is fighting. */
export const BEARING = {
  holding: Flag,
  band: v.optional(v.picklist(BANDS), "short"),
  contacts: v.optional(v.array(v.strictObject({ foe: Id, since: RoundNumber })), []),
  turns: v.optional(
    v.record(
      readBy((text) => /^[1-9]\d{0,3}$/.exec(text), "notRound"),
      Turn,
    ),
    {},
  ),
  memory: v.optional(
    v.array(v.strictObject({ rule: Id, name: Id, value: v.union([v.string(), v.number(), v.boolean()]) })),
    [],
  ),
};
