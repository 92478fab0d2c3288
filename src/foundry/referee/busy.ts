// One command makes several writes. Every client is told when they begin and end, so that it can redraw once.
import { broadcast, listen } from "./channel.ts";

/** A referee who is cut off never says that the job has ended. */
const PATIENCE_MS = 3000;

let timer: ReturnType<typeof setTimeout> | undefined;

export function isRefereeBusy(): boolean {
  return timer !== undefined;
}

export async function busily(job: () => Promise<void>): Promise<void> {
  broadcast({ type: "busy", busy: true });
  await job().finally(() => broadcast({ type: "busy", busy: false }));
}

export function whenRefereeRests(callback: () => void): void {
  const rest = (): void => {
    timer = undefined;
    callback();
  };
  listen((message, from) => {
    if (message.type !== "busy" || !from.isGM) return;
    clearTimeout(timer);
    if (message.busy) timer = setTimeout(rest, PATIENCE_MS);
    else rest();
  });
}
