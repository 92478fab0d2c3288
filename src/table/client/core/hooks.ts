import { asText, type Data, messageOf } from "../../common/objects.ts";
import { host } from "./host.ts";
import { invoke } from "./strict.ts";

interface Listener {
  id: number;
  hook: string;
  callback: unknown;
  once: boolean;
}

let listeners: Listener[] = [];
let lastId = 0;

function run(listener: Listener, args: unknown[]): unknown {
  if (listener.once) Hooks.off(listener.hook, listener.id);
  try {
    return invoke(listener.callback, undefined, ...args);
  } catch (error) {
    console.error(`Error in a "${listener.hook}" hook:`, error);
    return undefined;
  }
}

const listening = (hook: string): Listener[] => listeners.filter((listener) => listener.hook === hook);

export const Hooks = {
  on(hook: string, callback: unknown, { once = false } = {}): number {
    listeners.push({ id: ++lastId, hook, callback, once });
    return lastId;
  },

  once: (hook: string, callback: unknown): number => Hooks.on(hook, callback, { once: true }),

  off(hook: string, which: unknown): void {
    listeners = listeners.filter((entry) => entry.hook !== hook || (entry.id !== which && entry.callback !== which));
  },

  /** Stops at the first listener that returns false. Nothing is awaited, so a promise is not false. */
  call: (hook: string, ...args: unknown[]): boolean => listening(hook).every((entry) => run(entry, args) !== false),

  callAll(hook: string, ...args: unknown[]): true {
    for (const listener of listening(hook)) run(listener, args);
    return true;
  },

  onError(location: string, error: unknown, { msg, notify, ...data }: Data = {}): void {
    console.error(`${location}: ${asText(msg)}`, error);
    if (notify) host.notifications.error(asText(msg) || messageOf(error));
    Hooks.callAll("error", location, error, data);
  },
};

/** Runs system code whose failure must be reported without stopping the table. */
export function reportFailure(location: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    Hooks.onError(location, error);
  }
}
