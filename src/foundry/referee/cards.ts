import type { BattleEvent, Words } from "../../engine/index.ts";
import { isHidden, type Member } from "../battle/member.ts";
import type { Roster } from "../battle/roster.ts";
import { cardSummary } from "../chat/card-view.ts";
import type { Audience } from "../compat.ts";
import type { CardRecord, Named } from "../data/card.ts";
import type { HistoryEntry } from "../data/combat.ts";
import { showDice, type Throw, type Thrown } from "./dice.ts";
import type { Sender } from "./protocol.ts";

export type Card = ChatMessage.OfType<"card">;

export function gmIds(): string[] {
  return game.users.filter((user) => user.isGM).map((user) => user.id);
}

/** An author can edit a message, so only a GM's card counts. */
function isTrusted(message: ChatMessage.Implementation | undefined): message is Card {
  return message?.isCard() === true && message.author?.isGM === true;
}

export function findCard(id: string | null): Card | null {
  const message: ChatMessage.Implementation | undefined = game.messages.get(id ?? "");
  return isTrusted(message) ? message : null;
}

export function trustedCards(): Card[] {
  const messages: ChatMessage.Implementation[] = game.messages.contents;
  return messages.filter(isTrusted);
}

export function namedOf({ id, name, actor }: Member): Named {
  return { id, name, secret: !actor.hasPlayerOwner };
}

export function speakerFor(member: Member | undefined): ChatMessage.SpeakerData {
  const { actor, token, name } = member ?? {};
  // With nothing named, Foundry would speak as whichever token the GM has selected.
  return {
    scene: token?.parent?.id ?? null,
    token: token?.id ?? null,
    actor: actor?.id ?? null,
    alias: name ?? game.user.name,
  };
}

/** Set by hand, as the card's author is the GM and the choice is the sender's. */
function visibility(audience: Audience, { user }: Sender): { whisper: string[]; blind: boolean } {
  const sender = user.id ?? "";
  const whisper = { public: [], gm: [...gmIds(), sender], blind: gmIds(), self: [sender] }[audience];
  return { whisper: [...new Set(whisper)], blind: audience === "blind" };
}

function figuresIn(event: BattleEvent): string[] {
  return ["by" in event && event.by, "target" in event && event.target].filter((id) => typeof id === "string");
}

export interface Posting {
  sender: Sender;
  audience: Audience;
  /** The figures that the command names. The first speaks the card, unless the command is the GM's own. */
  named: string[];
  by: string | undefined;
  rolls: Thrown[];
  remarks: Words[];
}

/** Whether it would tell of a hidden figure: by name, or by being about no one else. */
export function tellsOfHidden({ members }: Roster, { events, changes, cast }: CardRecord): boolean {
  const all = [...members.values()];
  const hidden = all.filter(isHidden);
  const isOf = (id: string): boolean => hidden.some((member) => member.id === id);
  const told = JSON.stringify(events);
  const giveaways = hidden.filter(({ name }) => all.every((other) => other.name !== name || isHidden(other)));
  const changed = changes.flatMap((change) => ("figure" in change ? change.figure : []));
  return (
    cast.some(({ id }) => isOf(id)) ||
    giveaways.some(({ name }) => told.includes(JSON.stringify(name))) ||
    (changed.length > 0 && changed.every(isOf))
  );
}

export function isSecret(event: BattleEvent): boolean {
  return event.type === "roll" && event.secret;
}

async function create(record: CardRecord, data: object, system: object): Promise<Card> {
  const stored = { ...system, recordJson: JSON.stringify(record) };
  const message = await ChatMessage.implementation.create({
    ...data,
    type: "card",
    content: cardSummary(record),
    system: stored,
  });
  if (!message?.isCard()) throw new Error("The chat card could not be created.");
  return message;
}

/** The GM's own rolls, such as morale, go on a whispered card that is undone along with the request's other. */
export async function whisperSecrets(request: string, events: BattleEvent[]): Promise<void> {
  const record = { events: events.filter(isSecret), changes: [], label: null, remarks: [], cast: [] };
  if (record.events.length === 0) return;
  await create(record, { speaker: speakerFor(undefined), whisper: gmIds() }, { request, state: "done" });
}

/** A card that is ready to post, and the dice that go with it. */
export interface Draft extends Throw {
  /** As pending, before anything is changed, so that a write that fails can still be undone. */
  post(): Promise<Card>;
}

export function draftCard(
  roster: Roster,
  events: BattleEvent[],
  { changes, label, serial, follows }: HistoryEntry,
  posting: Posting,
): Draft {
  const { sender, remarks } = posting;
  // A hidden figure that takes no part in a side's attack is no reason to keep the card from the players.
  const lurking = events.flatMap((event) =>
    event.type === "idle" && isHidden(roster.members.get(event.by)) ? event.by : [],
  );
  const told = events.filter((event) => event.type !== "idle" || !lurking.includes(event.by));
  const ids = new Set([...posting.named.filter((id) => !lurking.includes(id)), ...told.flatMap(figuresIn)]);
  const members = [...ids].flatMap((id) => roster.members.get(id) ?? []);
  const open = told.filter((event) => !isSecret(event));
  const record: CardRecord = {
    events: open.length > 0 ? open : events,
    changes,
    label,
    remarks,
    cast: members.map(namedOf),
  };
  // A side's order that came to nothing is no news for the players, and may be of foes that they have not seen.
  const idle = members.length === 0 && changes.length === 0;
  const unseen = open.length === 0 || idle || tellsOfHidden(roster, record);
  const audience = open.length === 0 ? "blind" : unseen && posting.audience === "public" ? "gm" : posting.audience;
  // With rolls on a whispered card, Foundry would tell everyone that something had been rolled in private.
  const rolls = unseen ? [] : posting.rolls.filter(({ purpose }) => purpose !== "morale");
  const speaker = speakerFor(roster.members.get(posting.by ?? ""));
  const system = { request: sender.id, combat: roster.combat?.id ?? "", state: "pending", serial, follows };
  const { whisper, blind } = visibility(audience, sender);
  const post = async (): Promise<Card> => {
    // Dice that were seen to roll have been heard too.
    const data = { speaker, whisper, blind, rolls: rolls.map(({ roll }) => roll), ...(showDice && { sound: null }) };
    const card = await create(record, data, system);
    if (open.length > 0) await whisperSecrets(sender.id, events);
    return card;
  };
  return { rolls, user: sender.user, whisper, speaker, post };
}

/** Every card that a request posted. */
export function cardsOf(request: string): Card[] {
  return trustedCards().filter(({ system }) => system.request === request);
}
