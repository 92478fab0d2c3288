// The records that the party and the clock keep in world settings. One that cannot be read starts afresh.
import * as v from "valibot";

const Lamp = v.object({
  quantity: v.number(),
  light: v.object({
    ...{ feet: v.number(), turns: v.number(), fuel: v.string(), burnt: v.number(), since: v.nullable(v.number()) },
    ...{ lit: v.boolean(), filled: v.boolean(), guttering: v.boolean() },
  }),
});
const Rest = v.object({ at: v.nullable(v.number()), told: v.boolean() });
const Passage = v.object({
  from: v.number(),
  to: v.number(),
  rest: Rest,
  lamps: v.array(v.object({ uuid: v.string(), lamp: Lamp })),
});
const Foe = v.object({ id: v.string(), fight: v.string(), name: v.string(), dice: v.number() });

interface Store<Value> {
  get(): Value;
  set(value: Value): Promise<unknown>;
}

function store<Value extends object>(
  key: "rest" | "passages" | "foes",
  schema: v.GenericSchema<Value>,
  fresh: Value,
): Store<Value> {
  return {
    get: () => v.parse(v.fallback(schema, fresh), game.settings.get("target20", key)),
    set: (value) => game.settings.set("target20", key, Object.fromEntries(Object.entries(value))),
  };
}

export const storedRest = store("rest", Rest, { at: null, told: false });
/** The GM's last presses of the clock, with how things stood before each. */
export const storedPassages = store("passages", v.object({ list: v.array(Passage) }), { list: [] });
export const storedFoes = store("foes", v.object({ waiting: v.array(Foe), counted: v.array(v.string()) }), {
  waiting: [],
  counted: [],
});

export const dungeonLevel = (): number => Math.max(1, Math.round(game.settings.get("target20", "dungeonLevel")) || 1);
