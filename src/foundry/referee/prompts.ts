// A defender's question, put to its owners and the GMs while the queue goes on with other work.
import type { Prompt } from "../../engine/index.ts";
import { findMember } from "../battle/member.ts";
import { broadcast, listen } from "./channel.ts";
import type { Tape } from "./protocol.ts";
import { enqueue, requeue } from "./queue.ts";

export class AnswerWanted extends Error {
  constructor(readonly prompt: Prompt) {
    super(prompt.key);
  }
}

const open = new Map<string, { figure: string; settle: (yes: boolean) => void }>();

/** For the engine. With no tape there is no one to wait for, and the answer is no. */
export function askerFor(tape: Tape | undefined): (prompt: Prompt) => boolean {
  return (prompt) => {
    const answer = tape ? tape.answers.get(prompt.key) : false;
    if (answer === undefined) throw new AnswerWanted(prompt);
    return answer;
  };
}

/** The first answer counts, and silence is no. */
function put(request: string, { figure, words, odds }: Prompt): Promise<boolean> {
  const id = foundry.utils.randomID();
  const seconds = Math.min(300, Math.max(1, game.settings.get("target20", "promptSeconds")));
  return new Promise((resolve) => {
    const settle = (yes: boolean): void => {
      clearTimeout(timer);
      open.delete(id);
      broadcast({ type: "settled", id });
      resolve(yes);
    };
    const timer = setTimeout(() => settle(false), seconds * 1000);
    open.set(id, { figure, settle });
    broadcast({ type: "prompt", id, request, figure, words, odds, seconds });
  });
}

export function listenForAnswers(): void {
  listen((message, user) => {
    if (message.type !== "answer") return;
    const asked = open.get(message.id);
    if (asked && findMember(asked.figure)?.actor.testUserPermission(user, "OWNER")) asked.settle(message.yes);
  });
}

/** Queues a job. Each time that it wants an answer it has written nothing yet, and is queued again once it has one. */
export function serve(id: string, job: (tape: Tape) => Promise<void>, onFailure: (error: unknown) => void): void {
  const tape: Tape = { rolls: [], answers: new Map() };
  const attempt = (): Promise<void> =>
    job(tape).catch((error: unknown) => {
      if (!(error instanceof AnswerWanted)) onFailure(error);
      else {
        void put(id, error.prompt).then((yes) => {
          tape.answers.set(error.prompt.key, yes);
          requeue(attempt);
        });
      }
    });
  enqueue(id, attempt);
}
