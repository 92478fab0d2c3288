/* global Actor, foundry, game, Hooks */
// Makes the calls that Item Piles makes to move goods and coins. It has no windows.
const { getProperty, setProperty } = foundry.utils;
let system;

const quantityOf = (data) => getProperty(data, system.ITEM_QUANTITY_ATTRIBUTE) ?? 0;
const isAlike = (a, b) => system.ITEM_SIMILARITIES.every((path) => getProperty(a, path) === getProperty(b, path));
const stacks = (item) => !system.UNSTACKABLE_ITEM_TYPES.includes(item.type);

async function add(actor, item, quantity) {
  const data = await system.ITEM_TRANSFORMER(item.toObject());
  const held = stacks(item) && actor.items.find((each) => each.id === item.id || isAlike(each.toObject(), data));
  const changed = held ? held.toObject() : data;
  setProperty(changed, system.ITEM_QUANTITY_ATTRIBUTE, quantity + (held ? quantityOf(held) : 0));
  if (held) await actor.updateEmbeddedDocuments("Item", [changed]);
  else await actor.createEmbeddedDocuments("Item", [changed], { keepId: true });
}

const API = {
  addSystemIntegration(settings) {
    if (typeof settings.ITEM_TRANSFORMER({}) !== "object") throw new Error("The transformer must return an object.");
    system = settings;
  },

  get CURRENCIES() {
    return system?.CURRENCIES;
  },

  async createItemPile(position) {
    const actor = await Actor.create({ name: "Pile", type: system.ACTOR_CLASS_TYPE });
    const flag = { "flags.item-piles.data": { enabled: true } };
    await actor.update({ ...flag, prototypeToken: { actorLink: false, ...system.TOKEN_FLAG_DEFAULTS } });
    const token = await actor.getTokenDocument({ ...position, ...flag });
    await game.scenes.active.createEmbeddedDocuments("Token", [token.toObject()]);
  },

  getActorItems: (actor) =>
    actor.items.filter((item) =>
      system.ITEM_FILTERS.every(({ path, filters }) => !filters.split(",").includes(getProperty(item, path))),
    ),

  getCostOfItem: (item) => system.ITEM_COST_TRANSFORMER(item, system.CURRENCIES, system.ITEM_PRICE_ATTRIBUTE),

  async transferItem(item, to, quantity = quantityOf(item)) {
    await add(to, item, quantity);
    const left = quantityOf(item) - quantity;
    await (left > 0 ? item.update({ [system.ITEM_QUANTITY_ATTRIBUTE]: left }) : item.delete());
  },

  async transferCurrency(from, to, abbreviation, count) {
    const { path } = system.CURRENCIES.find((currency) => currency.abbreviation === `{#}${abbreviation}`).data;
    const change = (actor, by) => ({ documentChanges: { [path]: (getProperty(actor, path) ?? 0) + by } });
    const [taken, given] = [change(from, -count), change(to, count)];
    if (!Hooks.call("item-piles-preTransferCurrencies", from, taken, to, given, false)) return;
    await from.update(taken.documentChanges);
    await to.update(given.documentChanges);
  },
};

Hooks.once("init", () => (game.itempiles = { API }));
Hooks.once("ready", () => setTimeout(() => Hooks.callAll("item-piles-ready"), 100));
