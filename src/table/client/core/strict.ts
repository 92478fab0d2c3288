/** Makes objects throw on members that the table does not know, so that a typo or a guess cannot pass for `undefined`. */

/** What the language, Handlebars and test runners ask of any object. */
const PROBES = ["then", "toJSON", "toHTML", "length", "nodeType", "asymmetricMatch", "$$typeof", "__esModule"];

function guard<T extends object>(target: T, nameOf: (receiver: object) => string, absent: readonly string[]): T {
  return new Proxy(target, {
    get(object, key, receiver: object): unknown {
      if (typeof key === "symbol" || key in object) return Reflect.get(object, key, receiver);
      if (PROBES.includes(key) || absent.includes(key)) return undefined;
      throw new Error(`The practice table does not know ${nameOf(receiver)}.${key}.`);
    },
  });
}

/** `absent` lists members that Foundry has only in some versions or set-ups. They read as `undefined`. */
export function strict<T extends object>(name: string, target: T, absent: readonly string[] = []): T {
  return guard(target, () => name, absent);
}

/** Guards a class and its subclasses from within the prototype chain, which keeps identity and `#private` members. */
export function strictInstances(type: { prototype: object }, absent: readonly string[] = []): void {
  const base = {};
  Reflect.setPrototypeOf(base, Reflect.getPrototypeOf(type.prototype));
  Reflect.setPrototypeOf(
    type.prototype,
    guard(base, (receiver) => receiver.constructor.name, absent),
  );
}

/** Adds a member that is not data: it stays out of spreads and of JSON. */
export function defineHidden(object: object, key: string, value: unknown): void {
  Object.defineProperty(object, key, { value, writable: true, configurable: true });
}

/** A class and its ancestors, the class first. */
export function lineage(type: object): { name: string }[] {
  const parent = Reflect.getPrototypeOf(type);
  return typeof type === "function" && parent && type !== Function.prototype ? [type, ...lineage(parent)] : [];
}

/** Calls something that the system handed over, if it is a function. */
export function invoke(callback: unknown, self: unknown, ...args: unknown[]): unknown {
  return typeof callback === "function" ? Reflect.apply(callback, self, args) : undefined;
}
