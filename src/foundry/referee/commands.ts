import { type Command, ground, isSameStep, readCommand, stepOf } from "../../engine/index.ts";
import { findMember } from "../battle/member.ts";
import { readRoster, type Roster, rosterAround } from "../battle/roster.ts";
import { tableRules } from "../rulebook.ts";
import { enforcementFor } from "../settings.ts";
import { words } from "../words.ts";
import { conduct } from "./conduct.ts";
import { figuresNamedIn } from "./labels.ts";
import { DONE, refused, type Reply, type RequestOf, type Sender } from "./protocol.ts";

/** Checks that a command is well formed and the user's to give, and reads the battle that it belongs to. */
export function admit(
  { command: input, combat: combatId }: { command: unknown; combat: string | null },
  user: User.Implementation,
): { command: Command; roster: Roster } | Reply {
  const read = readCommand(tableRules(), input);
  if ("refusal" in read) return refused(read.refusal.reason);
  const { command } = read;
  if (command.by !== undefined) {
    const member = findMember(command.by);
    if (!member) return refused(ground("gone"));
    if (!member.actor.testUserPermission(user, "OWNER")) return refused(words("Notice.notYours"));
  } else if (!user.isGM) return refused(words("Notice.gmOnly"));

  // A figure acts in its own encounter, whichever one the sender names.
  const [first, ...others] = figuresNamedIn(command);
  const roster =
    first === undefined ? readRoster(game.combats.get(combatId ?? "") ?? null) : rosterAround(first, others);
  const withhold = game.settings.get("target20", "confirmDamage");
  return { command: command.do === "attack" ? Object.assign(command, { withhold }) : command, roster };
}

export async function obey(request: RequestOf<"command">, sender: Sender): Promise<Reply> {
  const admitted = admit(request, sender.user);
  if ("kind" in admitted) return admitted;
  const { roster, command } = admitted;
  // Someone else, or auto-advance, got there first.
  if (request.seen && !isSameStep(request.seen, stepOf(roster.battle))) return DONE;
  const forced = request.overrule && sender.user.isGM;
  const enforcement = forced ? "warn" : enforcementFor(sender.user);
  const reply = await conduct(roster, command, { sender, audience: request.audience, enforcement });
  return forced && reply.kind === "done" ? DONE : reply;
}
