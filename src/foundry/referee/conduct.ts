// The one way that a command reaches the documents: read, resolve, post the card, write, mark the card done.
import { type Battle, type Command, isContested, isStepAwaited, resolve } from "../../engine/index.ts";
import { readRoster, type Roster } from "../battle/roster.ts";
import type { Audience } from "../compat.ts";
import type { Enforcement } from "../settings.ts";
import { words } from "../words.ts";
import { postCard } from "./cards.ts";
import { withRolls } from "./dice.ts";
import { figuresNamedIn, labelOf } from "./labels.ts";
import type { Reply, Sender } from "./protocol.ts";
import { write } from "./scribe.ts";

export interface Order {
  sender: Sender;
  audience: Audience;
  enforcement: Enforcement;
  /** The token has already been dragged to where the command puts it. */
  dragged?: boolean;
  /** The request whose automatic sequel this is. */
  follows?: string;
}

export async function conduct(roster: Roster, command: Command, order: Order): Promise<Reply> {
  const { sender, audience, enforcement, dragged = false, follows = null } = order;
  const overrule = enforcement !== "enforce";
  const { value: outcome, rolls } = await withRolls((dice) => resolve(roster, command, dice, { overrule }));
  if ("refusal" in outcome) return { kind: "refused", ...outcome.refusal };

  const { battle, changes, events } = outcome;
  const warnings = enforcement === "warn" ? outcome.overruled.slice(0, 1) : [];
  const remarks = warnings.map((reason) => words("Card.overruled", { reason }));
  const posting = { sender, audience, rolls, remarks, by: command.by, named: figuresNamedIn(command) };
  const card = events.length > 0 ? await postCard(roster, outcome, posting) : null;
  if (changes.length > 0) {
    const label = labelOf(roster, command);
    const entry = { id: sender.id, label, card: card?.id ?? null, changes: card ? [] : changes, follows };
    const unwritten = changes.filter(({ field }) => !dragged || field !== "place");
    await write(roster, { battle, changes: unwritten }, [...(roster.combat?.system.history ?? []), entry]);
  }
  await card?.update({ system: { state: "done" } });
  if (!follows && shouldAdvance(roster, battle, command)) await advance(roster, order);
  return { kind: "done", warnings };
}

/** When the command opened the fight on an empty step, or did the last thing that the step was waiting for. */
function shouldAdvance(before: Roster, battle: Battle, command: Command): boolean {
  if (!game.settings.get("target20", "autoAdvance") || !battle.fight?.step || !isContested(battle)) return false;
  if (isStepAwaited({ battle, rules: before.rules })) return false;
  return command.do === "start" || (figuresNamedIn(command).length > 0 && isStepAwaited(before));
}

async function advance({ combat }: Roster, { sender }: Order): Promise<void> {
  const order = { audience: "public", enforcement: "enforce", follows: sender.id } as const;
  await conduct(readRoster(combat), { do: "next" }, { ...order, sender: { id: `${sender.id}-next`, user: game.user } });
}
