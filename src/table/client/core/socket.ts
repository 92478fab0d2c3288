/** `game.socket`: messages to every other page. */
import { reportFailure } from "./hooks.ts";
import { host } from "./host.ts";
import { invoke } from "./strict.ts";

let listeners: { event: string; callback: unknown }[] = [];

export const socket = {
  on(event: string, callback: unknown): void {
    listeners.push({ event, callback });
  },

  off(event: string, callback?: unknown): void {
    listeners = listeners.filter((entry) => entry.event !== event || (callback && entry.callback !== callback));
  },

  emit(event: string, payload?: unknown): void {
    host.connection.send({ kind: "relay", event, payload });
  },
};

export function deliver(event: string, payload: unknown, senderId: string): void {
  for (const { callback } of listeners.filter((entry) => entry.event === event)) {
    reportFailure(event, () => invoke(callback, undefined, payload, senderId));
  }
}
