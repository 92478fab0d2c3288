// All of Foundry that the examples use.
declare var Hooks: {
  once(hook: "target20.register", call: (target20: { use(id: string, register: Register): boolean }) => unknown): void;
};
type Register = import("target20").Register;
