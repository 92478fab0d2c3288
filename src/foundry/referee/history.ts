// What the GM can take back in an encounter. A card is its own entry, so it costs no write to the encounter.
import type { Change, Words } from "../../engine/index.ts";
import { type Roster, rosterAround } from "../battle/roster.ts";
import type { HistoryEntry } from "../data/combat.ts";
import { type Card, trustedCards } from "./cards.ts";
import { readLedger } from "./unfinished.ts";

export const MOST_UNCARDED = 30;

export interface Undoable extends Pick<HistoryEntry, "id" | "serial" | "follows"> {
  card: Card | null;
  /** Read only when it is wanted, as a card's record can be long. */
  read(): { label: Words | null; changes: Change[] };
}

export function undoableCard(card: Card): Undoable {
  const { request, serial, follows } = card.system;
  return { id: request, serial, follows, card, read: () => card.system.record };
}

/** Oldest first. An entry whose card has been deleted is past undoing. */
export function historyOf(combat: Combat.Implementation | null): Undoable[] {
  if (!combat) return [];
  const cards = trustedCards().filter(
    ({ system }) => system.combat === combat.id && system.serial > 0 && system.state !== "undone",
  );
  const uncarded = combat.system.history.map((entry): Undoable => ({ ...entry, card: null, read: () => entry }));
  return [...cards.map(undoableCard), ...uncarded].sort((a, b) => a.serial - b.serial);
}

export function nextSerial(combat: Combat.Implementation | null): number {
  const cut = readLedger().works.filter((work) => work.combat === combat?.id);
  return Math.max(historyOf(combat).at(-1)?.serial ?? 0, ...cut.map(({ serial }) => serial)) + 1;
}

/** What the Undo button would take back. An automatic Next goes with the entry that set it off. */
export function lastUndoable(combat: Combat.Implementation | null): Undoable | undefined {
  const history = historyOf(combat);
  return history.findLast(({ follows }) => !history.some(({ id }) => id === follows));
}

/** The automatic Next that a request set off. It goes back with it, unless something has been done there since. */
export function sequelOf(combat: Combat.Implementation | null, request: string): Undoable | undefined {
  const last = historyOf(combat).at(-1);
  return last?.follows === request ? last : undefined;
}

/** What has been done after an entry, and still stands. Outside an encounter, that is the cards below its own. */
export function changesSince(
  combat: Combat.Implementation | null,
  { serial, card }: Pick<Undoable, "serial" | "card">,
): Change[] {
  const cards = combat || !card ? [] : trustedCards().filter(({ timestamp }) => timestamp > card.timestamp);
  return [...historyOf(combat).filter((entry) => entry.serial > serial), ...cards.map(undoableCard)]
    .filter((entry) => (entry.card?.system.state ?? "done") === "done")
    .flatMap((entry) => entry.read().changes);
}

/** The roster that holds everyone in some changes. */
export function rosterFor(
  combat: Combat.Implementation | null,
  changes: readonly Change[],
  more: string[] = [],
): Roster {
  const ids = new Set([...changes.flatMap((change) => ("figure" in change ? change.figure : [])), ...more]);
  const [first = "", ...others] = ids;
  return rosterAround(first, others, combat);
}
