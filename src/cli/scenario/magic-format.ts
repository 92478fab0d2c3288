import * as v from "valibot";
import { TALENTS } from "../../engine/index.ts";
import { known } from "../known.ts";
import { Monster } from "../packs/monster.ts";
import { Spell as PackedSpell } from "../packs/spell.ts";
import { Count, Flag, Id, listOf, orShort, Plus, whole } from "./values.ts";

// What a scenario says of spells, their effects, and monsters' powers.

const MOST_SPELLS = 200;

export const Status = v.lazy(() => v.picklist(known.registry.statuses));
const Seconds = v.pipe(v.number(), v.finite());

const Spell = v.partial(
  v.strictObject({
    ...{ slug: Id, name: Id, prepared: Count, left: Count },
    ...v.omit(PackedSpell, ["description", "list"]).entries,
    status: v.union([v.literal(""), Status]),
    ends: v.array(Status),
  }),
);

const Effect = v.strictObject({
  status: Status,
  ...{ source: v.optional(v.string(), ""), caster: v.optional(v.string(), ""), side: v.optional(v.string(), "") },
  ...{ level: v.optional(whole(0, 99), 1), until: v.optional(v.nullable(Seconds), null) },
  ...{ endsOnAttack: Flag, over: Flag },
});

const { kind, undeadRank, needs, regenerates, touch } = Monster.entries;

/** The fields of a figure. */
export const MAGIC = {
  spells: v.optional(
    listOf(
      orShort(Spell, (input) => (typeof input === "string" ? { slug: input } : input)),
      MOST_SPELLS,
    ),
    [],
  ),
  effects: v.optional(listOf(Effect, MOST_SPELLS), []),
  talents: v.optional(v.array(v.picklist(TALENTS))),
  magicSave: v.optional(Plus, 0),
  ...{ kind, undeadRank, needs, regenerates, touch },
};

export const Clock = v.strictObject({ seconds: Seconds, round: v.optional(whole(1, 9999), 1) });

export type ScenarioSpell = v.InferOutput<typeof Spell>;
