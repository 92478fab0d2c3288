// One writer: jobs run one at a time, once each, in one tab of the active GM.
import { whyLocked } from "../migrations/format.ts";
import { busily, refereeAtRest } from "./busy.ts";
import { broadcast, listen } from "./channel.ts";
import type { Message } from "./protocol.ts";

/** How long a tab waits to hear from another, before it counts that tab as closed. */
const GRACE_MS = 2500;
const REMEMBERED = 500;

const thisTab = foundry.utils.randomID();
const otherTabs = new Set<string>();
const taken = new Set<string>();
/** For each job that this tab has claimed, what to do when another tab has heard of it, or has taken it over. */
const claims = new Map<string, (tab: string, tookOver: boolean) => void>();
let tail: Promise<unknown> = Promise.resolve();

function remember(id: string): void {
  taken.add(id);
  const [oldest] = taken;
  if (taken.size > REMEMBERED && oldest !== undefined) taken.delete(oldest);
}

function hearTab({ tab, taken: job, heard }: Extract<Message, { type: "tab" }>): void {
  const isNew = !otherTabs.has(tab);
  otherTabs.add(tab);
  if (heard) claims.get(heard)?.(tab, false);
  if (job && tab > thisTab) claims.get(job)?.(tab, true);
  if (job || isNew) broadcast({ type: "tab", tab: thisTab, taken: null, heard: job });
}

/** Foundry makes every tab of the active GM "the active GM", so the tabs find each other and settle it by id. */
export function joinTabs(): void {
  if (!game.user.isGM) return;
  listen((message, from) => {
    if (message.type !== "tab" || !from.isGM || message.tab === thisTab) return;
    if (message.taken) remember(message.taken);
    if (from.isSelf) hearTab(message);
  });
  broadcast({ type: "tab", tab: thisTab, taken: null });
}

/** Resolves to whether the job is this tab's. A tab that has been asleep may find that the next one has taken over. */
function claim(id: string): Promise<boolean> {
  remember(id);
  broadcast({ type: "tab", tab: thisTab, taken: id });
  const silent = new Set(otherTabs);
  if (silent.size === 0) return Promise.resolve(true);
  return new Promise((resolve) => {
    const settle = (ours: boolean): void => {
      clearTimeout(timer);
      claims.delete(id);
      resolve(ours);
    };
    const timer = setTimeout(() => {
      for (const tab of silent) otherTabs.delete(tab);
      settle(true);
    }, GRACE_MS);
    claims.set(id, (tab, tookOver) => {
      silent.delete(tab);
      if (tookOver || silent.size === 0) settle(!tookOver);
    });
  });
}

/** Every client may call this for the same job. */
export function enqueue(id: string, job: () => Promise<void>): void {
  if (!game.user.isActiveGM || taken.has(id) || whyLocked()) return;
  const senior = [...otherTabs].sort().find((tab) => tab < thisTab);
  if (senior === undefined) return requeue(job, claim(id));
  setTimeout(() => {
    if (!taken.has(id)) otherTabs.delete(senior);
    enqueue(id, job);
  }, GRACE_MS);
}

/** For the rest of a job that this tab has taken. */
export function requeue(job: () => Promise<void>, ours = Promise.resolve(true)): void {
  const run = async (): Promise<void> => {
    if (!(await ours)) return;
    // The last referee may still be writing.
    await refereeAtRest();
    await busily(job);
  };
  tail = tail.then(run).catch((error: unknown) => console.error(error));
}
