/* eslint-disable @typescript-eslint/explicit-function-return-type -- the stored type is inferred from the schema */
import type { BattleEvent, Change, Words } from "../../engine/index.ts";
import { choice, text } from "./lenient-fields.ts";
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
  /** The rules that were set aside, and what the GM has changed since. */
  remarks: Words[];
  cast: Named[];
}

function cardSchema() {
  return {
    /** The id of the request, so that none is carried out twice. */
    request: text(),
    combat: text(),
    /** Pending until every change is written. */
    state: choice(["pending", "done", "undone"], "pending"),
    recordJson: text(),
  };
}

type Schema = ReturnType<typeof cardSchema>;

export class CardData extends foundry.abstract.TypeDataModel<Schema, ChatMessage.Implementation> {
  static override defineSchema(): Schema {
    return cardSchema();
  }

  get record(): CardRecord {
    return revive<CardRecord>(this.recordJson, { events: [], changes: [], remarks: [], cast: [] });
  }
}
