// The one way that a command reaches the documents: read, resolve, post the card, write, mark the card done.
import {
  type Change,
  type Command,
  findFigure,
  ground,
  isContested,
  isStepAwaited,
  type Point,
  resolve,
  type Result,
  stepOf,
  withIndex,
} from "../../engine/index.ts";
import { reportFault } from "../api/faults.ts";
import { announceCommand, isCancelled } from "../api/hooks.ts";
import { readRoster, type Roster } from "../battle/roster.ts";
import type { Audience } from "../compat.ts";
import type { Enforcement } from "../settings.ts";
import { words } from "../words.ts";
import { draftCard } from "./cards.ts";
import { showDice, type Thrown, withRolls } from "./dice.ts";
import { nextSerial } from "./history.ts";
import { labelOf } from "./labels.ts";
import { askerFor } from "./prompts.ts";
import { refused, type Reply, type Sender } from "./protocol.ts";
import { write } from "./scribe.ts";

/** A formation's plain moves post no card, as a figure's do not. */
const UNTOLD = ["marches", "wheels", "arranged"].map((name) => ground(name).key);

export interface Order {
  sender: Sender;
  audience: Audience;
  enforcement: Enforcement;
  /** The figures that it is about. */
  named: string[];
  /** Where a token already stands, when the command records its drag. */
  dragged?: { figure: string; to: Point };
  /** The request whose automatic sequel this is. */
  follows?: string;
  /** Dice that have been seen to land, when the command is played again because the world changed as they rolled. */
  landed?: Thrown[];
}

/** A dragged token needs moving only if it did not get there, as when a blow fells it on the way. */
function unwritten({ battle, changes }: Result, dragged: Order["dragged"]): Change[] {
  if (!dragged) return changes;
  const { figure, to } = dragged;
  const others = changes.filter(
    (change) => change.on !== "figure" || change.figure !== figure || change.field !== "place",
  );
  const place = findFigure(battle, figure)?.place;
  if (place?.x === to.x && place.y === to.y) return others;
  return [...others, { on: "figure", figure, field: "place", before: to, after: place }];
}

export async function conduct(roster: Roster, command: Command, order: Order): Promise<Reply> {
  const { sender, audience, enforcement, named, dragged, follows = "", landed } = order;
  const context = { user: sender.user, combat: roster.combat };
  // A drag was offered to modules before the token moved, and a command that waited for an answer before it did.
  const isFresh = !dragged && !landed && !sender.tape?.answers.size;
  if (isFresh && isCancelled(command, context)) return refused(words("Module.vetoed"));
  const manner = {
    overrule: enforcement !== "enforce",
    withhold: game.settings.get("target20", "confirmDamage"),
    ask: askerFor(sender.tape),
  };
  const { value: outcome, rolls } = await withRolls(
    (dice) => resolve(roster, command, dice, manner),
    landed ?? sender.tape?.rolls,
  );
  if ("refusal" in outcome) {
    const { reason, final, fault } = outcome.refusal;
    if (fault) await reportFault(fault, { cancelled: true });
    return { kind: "refused", reason, final };
  }

  const { battle, changes } = outcome;
  const events = outcome.events.filter((event) => event.type !== "note" || !UNTOLD.includes(event.words.key));
  const warnings = enforcement === "warn" ? outcome.overruled.slice(0, 1) : [];
  const remarks = warnings.map((reason) => words("Card.overruled", { reason }));
  const posting = { sender, audience, rolls, remarks, by: command.by, named };
  const serial = changes.length > 0 ? nextSerial(roster.combat) : 0;
  const entry = { id: sender.id, label: labelOf(roster, command), serial, changes, follows };
  const draft = events.length > 0 ? draftCard(roster, events, entry, posting) : null;
  if (showDice && draft?.rolls.length && !landed) {
    const now = await showDice(draft, roster, changes).catch((error: unknown) => (console.error(error), roster));
    // A drag cannot be read again, as its token has already left the place where it began.
    if (now !== roster && !dragged) return conduct(now, command, { ...order, landed: sender.tape?.rolls ?? rolls });
  }
  const card = (await draft?.post()) ?? null;
  const history = card || serial === 0 ? undefined : [...(roster.combat?.system.history ?? []), entry];
  await write(roster, { battle, changes: unwritten(outcome, dragged) }, history);
  await card?.update({ system: { state: "done" } });
  announceCommand(command, { ...context, events: outcome.events, changes, card });
  if (!follows && shouldAdvance(roster, outcome)) await advance(roster, order);
  return { kind: "done", warnings };
}

/** When the command opened the fight on an empty step, or did the last thing that the step was waiting for. */
function shouldAdvance(before: Roster, { battle, changes }: Result): boolean {
  if (!game.settings.get("target20", "autoAdvance") || !stepOf(battle) || !isContested(battle)) return false;
  if (withIndex(battle, () => isStepAwaited({ battle, rules: before.rules }))) return false;
  // The GM who goes to an empty step means to be there.
  return !stepOf(before.battle) || (changes.every(({ on }) => on !== "fight") && isStepAwaited(before));
}

async function advance({ combat }: Roster, { sender }: Order): Promise<void> {
  const order = { audience: "public", enforcement: "enforce", follows: sender.id } as const;
  await conduct(
    readRoster(combat),
    { do: "next" },
    { ...order, named: [], sender: { id: `${sender.id}-next`, user: game.user } },
  );
}
