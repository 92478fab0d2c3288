import { wornBodyArmor } from "./item-controls.ts";

const SORT_STEP = 100_000;

function stacks(item: Item.Implementation): item is Item.OfType<"ammunition"> | Item.OfType<"gear"> {
  return item.isAmmunition() || item.isGear();
}

/** Gives a figure a copy of an item from elsewhere. Ammunition and gear join a stack of the same name and kind. */
export async function receiveItem(
  actor: Actor.Implementation,
  item: Item.Implementation,
): Promise<Item.Implementation | null> {
  if (stacks(item)) {
    const { kind, quantity } = item.system;
    const like = actor.items.find(
      (held) => stacks(held) && held.type === item.type && held.system.kind === kind && held.name === item.name,
    );
    if (like && stacks(like)) {
      await like.update({ system: { quantity: like.system.quantity + quantity } });
      return like;
    }
  }
  return addItem(actor, game.items.fromCompendium(item, { clearFolder: true }));
}

/** Adds an item at the end of a figure's list, and puts a weapon in an empty hand. */
export async function addItem(actor: Actor.Implementation, data: Item.CreateData): Promise<Item.Implementation | null> {
  const sort = Math.max(0, ...actor.items.contents.map((held) => held.sort)) + SORT_STEP;
  const system = { ...data.system, ...onArrival(actor, data) };
  const [added] = await actor.createEmbeddedDocuments("Item", [{ ...data, sort, system }]);
  if (!added) return null;
  if (added.isWeapon() && added.system.state === "ready" && isEmptyHanded(actor)) {
    await actor.update({ system: { inHand: added.id } });
  }
  return added;
}

/** What changes about an item when it comes to a new owner. */
function onArrival(actor: Actor.Implementation, data: Item.CreateData): Record<string, unknown> {
  const stored = (field: string): unknown => foundry.utils.getProperty(data, `system.${field}`);
  const pickedUp = stored("state") === "dropped" ? { state: "ready" } : {};
  if (data.type === "weapon") return { ...pickedUp, stack: "" };
  if (data.type === "spell") return { prepared: 0, left: 0 };
  if (data.type === "armor")
    return { ...pickedUp, worn: stored("kind") === "shield" || wornBodyArmor(actor).length === 0 };
  return {};
}

function isEmptyHanded(actor: Actor.Implementation): boolean {
  const held = actor.items.get(actor.system.inHand ?? "");
  return !(held?.isWeapon() && held.system.state === "ready");
}
