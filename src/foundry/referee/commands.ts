import { type Command, isSameStep, readCommand } from "../../engine/index.ts";
import { fightOfFormation } from "../battle/formations.ts";
import { combatOf, findMember } from "../battle/member.ts";
import { type Roster, rosterAround } from "../battle/roster.ts";
import { tableRules } from "../rulebook.ts";
import { enforcementFor } from "../settings.ts";
import { objectionTo } from "./authority.ts";
import { conduct } from "./conduct.ts";
import { figuresNamedIn } from "./labels.ts";
import { DONE, refused, type Reply, type RequestOf, type Sender } from "./protocol.ts";

/** Checks that a command is well formed and the user's to give, and reads the battle that it belongs to. */
export function admit(
  order: { command: unknown; near: string | null; combat: string | null },
  user: User.Implementation,
): { command: Command; roster: Roster; named: string[] } | Reply {
  const read = readCommand(tableRules(), order.command);
  if ("refusal" in read) return refused(read.refusal.reason);
  const { command } = read;
  // A figure acts in its own encounter, whichever one the sender names.
  const named = [...figuresNamedIn(command), ...(order.near ? [order.near] : [])];
  const [first] = named;
  const combat =
    first === undefined
      ? game.combats.get(order.combat ?? "")
      : (fightOfFormation(Reflect.get(command, "formation"), findMember(first)) ?? combatOf(first));
  const roster = rosterAround(first ?? "", named, combat ?? null);
  const objection = objectionTo(user, roster, command, named);
  return objection ? refused(objection) : { command, roster, named };
}

export async function obey(request: RequestOf<"command">, sender: Sender): Promise<Reply> {
  const admitted = admit(request, sender.user);
  if ("kind" in admitted) return admitted;
  const { roster, command, named } = admitted;
  // Someone else, or auto-advance, got there first.
  if (request.seen && !isSameStep(request.seen, roster.combat?.step ?? null)) return DONE;
  const forced = request.overrule && sender.user.isGM;
  const enforcement = forced ? "warn" : enforcementFor(sender.user);
  const reply = await conduct(roster, command, { sender, audience: request.audience, enforcement, named });
  return forced && reply.kind === "done" ? DONE : reply;
}
