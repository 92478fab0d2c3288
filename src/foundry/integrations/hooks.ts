// Foundry's types know no other module's hooks, so the listener states what it is given.
type Listener = (...args: never[]) => unknown;

export function hear(hook: string, listener: Listener): void {
  Hooks.on(hook as never, listener as never);
}
