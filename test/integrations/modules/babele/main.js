/* global foundry, game, Hooks */
// Makes the calls that Babele makes, with a translation of every entry of every pack into one language of nonsense.
const { getProperty, mergeObject, setProperty } = foundry.utils;
const mappings = {
  Item: { name: "name", description: "system.description.value" },
  Actor: { name: "name", description: "system.details.biography.value", tokenName: "prototypeToken.name" },
};

/** "Long Bow" is "woB gnoL". */
const backwards = (name) => [...name].reverse().join("");

function translated(type, data) {
  const texts = { name: backwards(data.name), tokenName: backwards(data.name), description: "<p>Texte.</p>" };
  const flags = { babele: { translated: true, hasTranslation: true, originalName: data.name } };
  for (const [field, path] of Object.entries(mappings[type])) {
    if (typeof getProperty(data, path) === "string") setProperty(data, path, texts[field]);
  }
  if (data.items) data.items = data.items.map((item) => translated("Item", item));
  return mergeObject(data, { flags });
}

Hooks.once("init", () => {
  let open = true;
  Hooks.callAll("babele.init", {
    registerMapping(mapping) {
      if (!open) throw new Error("A mapping must be registered during babele.init.");
      mergeObject(mappings, mapping);
    },
  });
  open = false;
});

// Babele stands between a pack and the server, and builds each document again from its translated data.
Hooks.once("setup", () => {
  for (const pack of game.packs.filter(({ documentName }) => documentName in mappings)) {
    const fetch = pack.getDocument.bind(pack);
    pack.getDocument = async (id) => {
      await fetch(id);
      const entry = pack.get(id);
      if (entry && !getProperty(entry, "flags.babele"))
        pack.set(id, new entry.constructor(translated(pack.documentName, entry.toObject()), { pack: pack.collection }));
      return pack.get(id);
    };
    for (const entry of pack.index) entry.name = backwards(entry.name);
  }
});
