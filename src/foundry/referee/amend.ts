import { combine, readCommand, resolve } from "../../engine/index.ts";
import { cardSummary } from "../chat/card-view.ts";
import type { CardRecord } from "../data/card.ts";
import { words } from "../words.ts";
import { findCard, gmIds, isSecret, namedOf, tellsOfHidden, whisperSecrets } from "./cards.ts";
import { withRolls } from "./dice.ts";
import { DONE, refused, type Reply, type RequestOf } from "./protocol.ts";
import { write } from "./scribe.ts";
import { rosterFor } from "./undo.ts";

/** Changes a wound on a card, moves it, or applies one that was withheld. The card is still undone as one. */
export async function amend({ card: id, event: index, to, amount }: RequestOf<"amend">): Promise<Reply> {
  const card = findCard(id);
  const was = card?.system.record;
  const wound = was?.events[index];
  if (card?.system.state !== "done" || !was || wound?.type !== "wound") return refused(words("Notice.cardGone"));

  const combat = game.combats.get(card.system.combat) ?? null;
  const roster = rosterFor(combat, [], [to, wound.target]);
  const read = readCommand(roster.rules, { do: "amend", from: wound.target, lost: wound.lost, to, amount });
  if ("refusal" in read) return refused(read.refusal.reason);
  const { value: outcome } = await withRolls((dice) => resolve(roster, read.command, dice));
  if ("refusal" in outcome) return refused(outcome.refusal.reason);

  const victim = roster.members.get(to);
  const name = was.cast.find((figure) => figure.id === wound.target)?.name ?? "";
  const altered = to !== wound.target || amount !== wound.amount;
  const record: CardRecord = {
    label: was.label,
    events: was.events.toSpliced(index, 1, ...outcome.events.filter((event) => !isSecret(event))),
    changes: combine(was.changes, outcome.changes),
    remarks: [...was.remarks, ...(altered ? [words("Card.amended", { name, amount: Math.abs(wound.amount) })] : [])],
    cast: [...was.cast.filter((figure) => figure.id !== to), ...(victim ? [namedOf(victim)] : [])],
  };
  await write(roster, outcome);
  const hush = card.whisper.length === 0 && tellsOfHidden(roster, record) ? { whisper: gmIds(), blind: true } : {};
  await card.update({ ...hush, content: cardSummary(record), system: { recordJson: JSON.stringify(record) } });
  await whisperSecrets(card.system.request, outcome.events);
  return DONE;
}
