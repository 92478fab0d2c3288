/* eslint-disable @typescript-eslint/explicit-function-return-type -- the stored type is inferred from the schema */
import { type Change, type Round, STANCES, type Words } from "../../engine/index.ts";
import { choice, flag, text } from "./lenient-fields.ts";
import { reviver } from "./stored-json.ts";

const { ArrayField, SchemaField } = foundry.data.fields;

/** Something that the GM can take back, and that posted no card. */
export interface HistoryEntry {
  /** The id of the request that made it. */
  id: string;
  label: Words;
  /** Its place among the encounter's entries and cards, from 1. */
  serial: number;
  changes: Change[];
  /** For an automatic Next, the entry that set it off. They are undone together. */
  follows: string;
}

function combatSchema() {
  return {
    /** The sides that the GM has given a stance or a leader. Others come from the combatants. */
    sides: new ArrayField(new SchemaField({ id: text(), stance: choice(STANCES, "roll"), leader: text() })),
    /** With Foundry's own `round`, the present step. */
    phase: text(),
    side: text(),
    /** While set, the GM's drags spend no move. */
    placing: flag(false),
    roundsJson: text(),
    historyJson: text(),
  };
}

type Schema = ReturnType<typeof combatSchema>;

const roundsIn = reviver<{ rounds: Round[] }>(() => ({ rounds: [] }));
const historyIn = reviver<{ history: HistoryEntry[] }>(() => ({ history: [] }));

export class CombatData extends foundry.abstract.TypeDataModel<Schema, Combat.Implementation> {
  static override defineSchema(): Schema {
    return combatSchema();
  }

  get rounds(): Round[] {
    return roundsIn(this.parent, this.roundsJson).rounds;
  }

  /** Oldest first. */
  get history(): HistoryEntry[] {
    return historyIn(this.parent, this.historyJson).history;
  }
}
