import { words } from "../words.ts";
import { amend } from "./amend.ts";
import { broadcast, listen, openChannel } from "./channel.ts";
import { obey } from "./commands.ts";
import { answer, plead } from "./pleas.ts";
import { refused, type Reply, type Request, type Sender } from "./protocol.ts";
import { listenForAnswers, serve } from "./prompts.ts";
import { joinTabs } from "./queue.ts";
import { takeBack } from "./undo.ts";

async function handle(request: Request, sender: Sender): Promise<Reply> {
  if (request.kind === "command") return obey(request, sender);
  if (request.kind === "plead") return plead(request, sender);
  if (!sender.user.isGM) return refused(words("Notice.gmOnly"));
  if (request.kind === "answer") return answer(request, sender);
  return request.kind === "undo" ? takeBack(request) : amend(request);
}

function failure(error: unknown): Reply {
  console.error(error);
  return refused(words("Notice.failed", { cause: error instanceof Error ? error.message : String(error) }));
}

/** Every client listens, as any GM may become the active one. */
export function openDesk(): void {
  openChannel();
  joinTabs();
  listenForAnswers();
  listen((message, user) => {
    if (message.type !== "request") return;
    const { id, request } = message;
    const reply = (answer: Reply): void => broadcast({ type: "reply", id, reply: answer });
    serve(
      id,
      async (tape) => reply(await handle(request, { id, user, tape })),
      (error) => reply(failure(error)),
    );
  });
}
