import { isRepeatClick } from "../actions/submit.ts";

const busy = new Set<unknown>();

/** Drops the second click of a double click, and any that comes while the same job is under way. */
export async function oneAtATime(job: unknown, click: MouseEvent | null, work: () => Promise<unknown>): Promise<void> {
  if (busy.has(job) || (click && isRepeatClick(click))) return;
  busy.add(job);
  try {
    await work();
  } finally {
    busy.delete(job);
  }
}
