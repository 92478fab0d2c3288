import {
  type Battle,
  type Change,
  combine,
  type Conflict,
  findFigure,
  ground,
  undo,
  type Words,
} from "../../engine/index.ts";
import { type Roster, rosterAround } from "../battle/roster.ts";
import { sayIfKnown, words } from "../words.ts";
import { cardsOf, findCard } from "./cards.ts";
import { historyOf, lastUndoable, undoableCard } from "./history.ts";
import { DONE, refused, type Reply, type RequestOf } from "./protocol.ts";
import { write } from "./scribe.ts";

/** Bookkeeping that nearly every later command changes again. No one wants to be asked about it. */
const QUIET = new Set([
  "facing",
  "contacts",
  "met",
  "beganWith",
  "inHand",
  "band",
  "holding",
  "done",
  "charged",
  "memory",
]);

export function rosterFor(
  combat: Combat.Implementation | null,
  changes: readonly Change[],
  more: string[] = [],
): Roster {
  const ids = new Set([...changes.flatMap((change) => ("figure" in change ? change.figure : [])), ...more]);
  const [first = "", ...others] = ids;
  return rosterAround(first, others, combat);
}

function describe(battle: Battle, { change, now, givenBack }: Conflict): Words {
  const figure = "figure" in change ? findFigure(battle, change.figure) : undefined;
  const field = sayIfKnown(`Undo.Field.${change.field}`) ? words(`Undo.Field.${change.field}`) : change.field;
  const values = { name: figure?.name ?? words("Undo.fight"), field };
  if (givenBack === null) return words("Undo.changed", values);
  return words("Undo.counted", { ...values, after: Number(change.after), now: Number(now), givenBack });
}

export async function takeBack(request: RequestOf<"undo">): Promise<Reply> {
  const card = findCard(request.card);
  if (request.card && !card) return refused(words("Notice.cardGone"));
  if (card?.system.state === "undone") return DONE;
  const combat = game.combats.get(card?.system.combat ?? request.combat ?? "") ?? null;
  const entry = card ? undoableCard(card) : lastUndoable(combat);
  if (!entry) return refused(ground("nothingToUndo"));

  // The step that it set off goes back with it, unless something has been done there since.
  const sequel = historyOf(combat)
    .slice(-1)
    .filter(({ follows }) => follows === entry.id);
  const undone = [entry, ...sequel];
  const journal = undone.map((each) => each.read().changes).reduce(combine);
  const roster = rosterFor(
    combat,
    journal,
    entry.card?.system.record.cast.map(({ id }) => id),
  );
  // A card that was cut short may never have taken what it would now give back.
  const whole = undone.every((each) => each.card?.system.state !== "pending");
  const undoing = undo(roster.battle, journal, { giveBack: whole && request.conflicts === "giveBack" });

  const conflicts = whole ? undoing.conflicts.filter(({ change }) => !QUIET.has(change.field)) : [];
  if (conflicts.length > 0 && request.conflicts === "ask") {
    return {
      kind: "conflicts",
      conflicts: conflicts.map((conflict) => describe(roster.battle, conflict)),
      canGiveBack: conflicts.some(({ givenBack }) => givenBack !== null),
    };
  }
  const kept = combat?.system.history.filter(({ id }) => !undone.some((each) => each.id === id));
  await write(roster, undoing, kept);
  for (const each of undone.flatMap(({ id }) => cardsOf(id))) await each.update({ system: { state: "undone" } });
  return DONE;
}
