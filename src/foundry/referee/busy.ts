// One command makes several writes. Every client is told when they begin and end, so that it can redraw once.
import { broadcast, listen } from "./channel.ts";

/** A referee who is cut off never says that the job has ended. */
const PATIENCE_MS = 3000;

let timer: ReturnType<typeof setTimeout> | undefined;
let onRest = (): void => {};
let isOwnJob = false;
const waiting: (() => void)[] = [];

function rest(): void {
  clearTimeout(timer);
  timer = undefined;
  onRest();
  for (const go of waiting.splice(0)) go();
}

function wait(): void {
  clearTimeout(timer);
  timer = setTimeout(rest, PATIENCE_MS);
}

export function isRefereeBusy(): boolean {
  return timer !== undefined;
}

export function refereeAtRest(): Promise<void> {
  return isRefereeBusy() ? new Promise((go) => waiting.push(go)) : Promise.resolve();
}

/** A write has come in, so a referee who is busy is still there. */
export function noteProgress(): void {
  if (isRefereeBusy()) wait();
}

export async function busily(job: () => Promise<void>): Promise<void> {
  const tell = (busy: boolean): void => {
    isOwnJob = busy;
    broadcast({ type: "busy", busy });
  };
  tell(true);
  await job().finally(() => tell(false));
}

export function whenRefereeRests(callback: () => void): void {
  onRest = callback;
  listen((message, from) => {
    if (message.type === "busy" && from.isGM) (message.busy ? wait : rest)();
    // A GM who has just come may be the next referee, and must wait for this job to end.
    const isGreeting = message.type === "tab" && from.isGM && !message.taken && !message.heard;
    if (isGreeting && isOwnJob) broadcast({ type: "busy", busy: true });
  });
}
