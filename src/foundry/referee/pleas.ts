// "Ask the GM": a refused command, kept on a whispered message until the GM allows or denies it.
import { refusalOf } from "../../engine/index.ts";
import type { PleaRecord } from "../data/plea.ts";
import { say, words } from "../words.ts";
import { gmIds, speakerFor } from "./cards.ts";
import { admit } from "./commands.ts";
import { conduct } from "./conduct.ts";
import { labelOf } from "./labels.ts";
import { DONE, refused, type Reply, type RequestOf, type Sender } from "./protocol.ts";

export async function plead(request: RequestOf<"plead">, { user }: Sender): Promise<Reply> {
  const admitted = admit(request, user);
  if ("kind" in admitted) return admitted;
  const { roster, command } = admitted;
  const refusal = refusalOf(roster, command);
  if (refusal?.final) return refused(refusal.reason);
  const record: PleaRecord = {
    command,
    near: request.near,
    lines: [labelOf(roster, command), ...(refusal ? [refusal.reason] : [])],
  };
  const asker = user.id ?? "";
  await ChatMessage.implementation.create({
    type: "plea",
    speaker: speakerFor(roster.members.get(command.by ?? "")),
    content: `<p>${foundry.utils.escapeHTML(say("Plea.title", { user: user.name }))}</p>`,
    whisper: [...new Set([...gmIds(), asker])],
    system: { asker, audience: request.audience, combat: request.combat ?? "", recordJson: JSON.stringify(record) },
  });
  return DONE;
}

export async function answer({ plea: id, allow }: RequestOf<"answer">, sender: Sender): Promise<Reply> {
  const plea = game.messages.get(id);
  if (!plea?.isPlea() || !plea.author?.isGM) return refused(words("Notice.cardGone"));
  const { state, asker, audience, combat, record } = plea.system;
  if (state !== "open") return DONE;
  if (allow) {
    const user = game.users.get(asker) ?? sender.user;
    const admitted = admit({ command: record.command, near: record.near, combat }, user);
    if ("kind" in admitted) return admitted;
    const order = { sender: { ...sender, user }, audience, enforcement: "warn", named: admitted.named } as const;
    const reply = await conduct(admitted.roster, admitted.command, order);
    if (reply.kind !== "done") return reply;
  }
  await plea.update({ system: { state: allow ? "allowed" : "denied" } });
  return DONE;
}
