// One command makes several writes. Every client is told when they begin and end, so that it can redraw once.
import { broadcast, listen } from "./channel.ts";

/** A referee who is cut off never says that the job has ended. */
const PATIENCE_MS = 3000;

let timer: ReturnType<typeof setTimeout> | undefined;
let onRest = (): void => {};

function rest(): void {
  clearTimeout(timer);
  timer = undefined;
  onRest();
}

function wait(): void {
  clearTimeout(timer);
  timer = setTimeout(rest, PATIENCE_MS);
}

export function isRefereeBusy(): boolean {
  return timer !== undefined;
}

/** A write has come in, so a referee who is busy is still there. */
export function noteProgress(): void {
  if (isRefereeBusy()) wait();
}

export async function busily(job: () => Promise<void>): Promise<void> {
  broadcast({ type: "busy", busy: true });
  await job().finally(() => broadcast({ type: "busy", busy: false }));
}

export function whenRefereeRests(callback: () => void): void {
  onRest = callback;
  listen((message, from) => {
    if (message.type === "busy" && from.isGM) (message.busy ? wait : rest)();
  });
}
