import type { BattleEvent, Result, Words } from "../../engine/index.ts";
import { isHidden, type Member } from "../battle/member.ts";
import type { Roster } from "../battle/roster.ts";
import { cardSummary } from "../chat/card-view.ts";
import type { Audience } from "../compat.ts";
import type { CardRecord, Named } from "../data/card.ts";
import type { Sender } from "./protocol.ts";

export type Card = ChatMessage.OfType<"card">;

export function gmIds(): string[] {
  return game.users.filter((user) => user.isGM).map((user) => user.id);
}

/** A card that can be trusted: its author can edit a message, so only a GM's counts. */
export function findCard(id: string | null): Card | null {
  const message = game.messages.get(id ?? "");
  return message?.isCard() && message.author?.isGM ? message : null;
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
  return [...("by" in event ? [event.by] : []), ...("target" in event ? [event.target] : [])];
}

export interface Posting {
  sender: Sender;
  audience: Audience;
  /** The figures that the command names. The first speaks the card, unless the command is the GM's own. */
  named: string[];
  by: string | undefined;
  rolls: Roll[];
  remarks: Words[];
}

/** Posts the card as pending, before anything is changed, so that a write that fails can still be undone. */
export async function postCard(roster: Roster, { events, changes }: Result, posting: Posting): Promise<Card> {
  const { sender, rolls, remarks } = posting;
  const ids = new Set([...posting.named, ...events.flatMap(figuresIn)]);
  const members = [...ids].flatMap((id) => roster.members.get(id) ?? []);
  const record: CardRecord = { events, changes, remarks, cast: members.map(namedOf) };
  const unseen = members.some(isHidden);
  const audience = unseen && posting.audience === "public" ? "gm" : posting.audience;
  const message = await ChatMessage.implementation.create({
    type: "card",
    speaker: speakerFor(roster.members.get(posting.by ?? "")),
    content: cardSummary(record),
    // With rolls on it, Foundry would tell everyone that something had been rolled in private.
    rolls: unseen ? [] : rolls,
    ...visibility(audience, sender),
    system: {
      request: sender.id,
      combat: roster.combat?.id ?? "",
      state: "pending",
      recordJson: JSON.stringify(record),
    },
  });
  if (!message?.isCard()) throw new Error("The chat card could not be created.");
  return message;
}
