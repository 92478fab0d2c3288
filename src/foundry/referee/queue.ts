// One writer: jobs run one at a time, once each, in one tab of the active GM.
import { whyLocked } from "../migrations/format.ts";
import { busily } from "./busy.ts";
import { broadcast, listen } from "./channel.ts";

/** How long a tab waits for the one before it to take a job, before it counts that tab as closed. */
const GRACE_MS = 2500;
const REMEMBERED = 500;

const thisTab = foundry.utils.randomID();
const otherTabs = new Set<string>();
const taken = new Set<string>();
let tail: Promise<unknown> = Promise.resolve();

function remember(id: string): void {
  taken.add(id);
  const [oldest] = taken;
  if (taken.size > REMEMBERED && oldest !== undefined) taken.delete(oldest);
}

/** Foundry makes every tab of the active GM "the active GM", so the tabs find each other and settle it by id. */
export function joinTabs(): void {
  if (!game.user.isGM) return;
  listen((message, from) => {
    if (message.type !== "tab" || !from.isSelf || message.tab === thisTab) return;
    if (message.taken) remember(message.taken);
    if (otherTabs.has(message.tab)) return;
    otherTabs.add(message.tab);
    broadcast({ type: "tab", tab: thisTab, taken: null });
  });
  broadcast({ type: "tab", tab: thisTab, taken: null });
}

/** Every client may call this for the same job. */
export function enqueue(id: string, job: () => Promise<void>): void {
  if (!game.user.isActiveGM || taken.has(id) || whyLocked()) return;
  const senior = [...otherTabs].sort().find((tab) => tab < thisTab);
  if (senior !== undefined) {
    setTimeout(() => {
      if (!taken.has(id)) otherTabs.delete(senior);
      enqueue(id, job);
    }, GRACE_MS);
    return;
  }
  remember(id);
  broadcast({ type: "tab", tab: thisTab, taken: id });
  requeue(job);
}

/** For the rest of a job that this tab has taken. */
export function requeue(job: () => Promise<void>): void {
  tail = tail.then(() => busily(job)).catch((error: unknown) => console.error(error));
}
