/* eslint-disable @typescript-eslint/explicit-function-return-type -- the stored type is inferred from the schema */
import type { BattleEvent, Change, Words } from "../../engine/index.ts";
import { choice, integer, text } from "./lenient-fields.ts";
import { revive } from "./stored-json.ts";

/** A figure as it was when the card was written, so that the card outlives it. */
export interface Named {
  id: string;
  name: string;
  /** No player owns it, so its numbers are the GM's. */
  secret: boolean;
}

export interface CardRecord {
  events: BattleEvent[];
  changes: Change[];
  /** The command in a few words, for the Undo button. */
  label: Words | null;
  /** The rules that were set aside, and what the GM has changed since. */
  remarks: Words[];
  cast: Named[];
}

function cardSchema() {
  return {
    /** The id of the request, so that none is carried out twice. */
    request: text(),
    combat: text(),
    /** As in the encounter's own history. A card that changed nothing has 0. */
    serial: integer(0, { min: 0 }),
    follows: text(),
    /** Pending until every change is written. */
    state: choice(["pending", "done", "undone"], "pending"),
    recordJson: text(),
    /** While it is pending, the note of what is being done. */
    workJson: text(),
    /** The ids of the requests that have amended or undone it, with spaces between. */
    served: text(),
  };
}

type Schema = ReturnType<typeof cardSchema>;

export class CardData extends foundry.abstract.TypeDataModel<Schema, ChatMessage.Implementation> {
  static override defineSchema(): Schema {
    return cardSchema();
  }

  get record(): CardRecord {
    return revive<CardRecord>(this.recordJson, { events: [], changes: [], label: null, remarks: [], cast: [] });
  }
}
