// What the system's files must give, with no document made.
import manifest from "../../../../../system.json" with { type: "json" };
import { fromPack } from "../../../compendium.ts";
import { failures } from "../../../features.ts";
import { type Check, mustBe, present } from "../check.ts";

/** A feature that fails is passed over, and the console is told only the first time. */
export const FEATURES_CHECK: Check = {
  id: "features",
  run: () => mustBe("features", Object.fromEntries(failures), {}),
};

export const FILE_CHECKS: Check[] = [
  {
    id: "strings",
    run() {
      const keys = ["TARGET20.SelfTest.title", "TYPES.Actor.character", "TYPES.Item.weapon"];
      mustBe(
        "strings",
        keys.filter((key) => !game.i18n.has(key)),
        [],
      );
    },
  },
  {
    id: "packs",
    async run() {
      for (const { name } of manifest.packs) {
        const pack = present(`target20.${name}`, game.packs.get(`target20.${name}`));
        const { size } = await pack.getIndex();
        // A document that fails its schema is in the index, and is not loaded.
        mustBe("pack", [name, (await pack.getDocuments()).length], [name, Math.max(1, size)]);
      }
      present("target20.weapons sword", await fromPack("weapons", "sword"));
    },
  },
];
