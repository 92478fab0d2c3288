import type { Member } from "../battle/member.ts";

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

/** Every card that a request posted. */
export function cardsOf(request: string): Card[] {
  return trustedCards().filter(({ system }) => system.request === request);
}
