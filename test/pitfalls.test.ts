// Faults that users of other systems have met, each with the tests that keep it out of this one.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const inBrowser = (file, ...titles) => titles.map((title) => [`test/browser/${file}.spec.ts`, title]);
const inUnit = (file, ...titles) => titles.map((title) => [`test/${file}.test.ts`, title]);

const TWO_GMS = inBrowser(
  "tracker",
  "with two GMs, one of them in two tabs, each round rolls once and the winner acts first",
);
const FORGED_CARD = inBrowser(
  "pitfalls",
  "waiting damage goes to the target of the roll, whatever the card's HTML says",
);
const TARGETS = inBrowser("attacking", "no target, several targets, a double click, a modifier and a deleted token");
const PRIVATE_ROLLS = inBrowser(
  "attacking",
  "v${generation}: private and blind rolls stay private, and a monster's numbers are the GM's",
);
const GM_RELOADS = inBrowser("tracker", "reloading in any phase, and drawing anything, writes nothing");

const PITFALLS = {
  "The side that wins initiative goes first, round after round, ties included": [
    inUnit("rules/initiative", "over ten rounds with ties %s, the winner acts first in every phase"),
    TWO_GMS,
  ],
  "Each side rolls initiative once a round, however many GMs there are": [TWO_GMS],
  "Figures and sides come and go in mid-round, and the order holds": [
    inUnit(
      "engine/round",
      "a reinforcement acts with its side, and a new side goes last until the next roll",
      "removing the acting figure leaves its foes free, and the fight goes on",
      "removing all of %s in the foes' step skips no one else",
    ),
    inBrowser("tracker", "reinforcements join from the sidebar, sides change, and leavers stall nothing"),
  ],
  "A reload is harmless, whoever does it and whenever": [
    GM_RELOADS,
    inBrowser("pitfalls", "a player's reload changes nothing in any phase"),
  ],
  "A wound lands on whom it was rolled against, and undoing too great a wound gives back only what was lost": [
    TARGETS,
    FORGED_CARD,
    inUnit("engine/undo", "after overkill it restores the exact hit points, and all else"),
    inBrowser("overruling", "the GM changes a card's damage, moves it, and undoes the whole"),
  ],
  "Players wound monsters through the GM, and are told when there is none": [
    inBrowser("fight", "v${generation}: a GM and a player fight three rounds"),
    inBrowser("attacking", "a player cannot act for an orc, step the fight or undo, and is told when no GM is there"),
  ],
  "An attack copes with any number of targets": [TARGETS],
  "Range is taken from the acting token, where an actor has several": [
    inBrowser("attacking", "an actor with several tokens measures from the one that acts"),
  ],
  "Unlinked tokens share nothing that befalls one of them": [
    inBrowser(
      "attacking",
      "firing and wounding one of 20 unlinked orcs leaves the rest alone, whatever the weapons are called",
    ),
    inBrowser("sheets", "one of 20 unlinked orcs is armed and killed"),
  ],
  "Every way of shooting spends from the chosen stack, and undo gives it back": [
    inBrowser("attacking", "the HUD, tracker, sheet, hotbar and a script spend ammunition alike, with no encounter"),
    inBrowser("pitfalls", "each call of the API spends an arrow, and undo refunds it"),
  ],
  "Bad stored data hides no document": [
    inBrowser("pitfalls", "no junk in any stored field makes a document invalid"),
    inBrowser("sheets", "junk is read as defaults"),
    inBrowser("tracker", "junk in the stored fight is passed over"),
  ],
  "A migration reaches tokens' own data, and a failed one is named and can be run again": [
    inBrowser(
      "migrations",
      "a failure leaves the world unstamped",
      "the second run does what is left, and nothing twice",
    ),
  ],
  "All that is in the packs opens on v13 and v14": [
    inBrowser("packs", "v${generation}: every pack entry loads whole and opens, and a monster goes on the map"),
  ],
  "The roll mode is obeyed on v13 and v14": [
    PRIVATE_ROLLS,
    inBrowser("pitfalls", "the GM's roll for themselves is kept from a player"),
  ],
  "A broken or partial stat block gives what it has, with every bonus, and says what it lacks": [
    inUnit("stat-blocks/examples", "a line may break at any space after the name of $expect.0.name"),
    inUnit(
      "stat-blocks/prose",
      "a block does not lend its numbers to one that lacks them",
      "a first stat that we do not know is listed",
    ),
    inUnit("stat-blocks/values", "damage %s is %s", "blows and morale: %s"),
  ],
  "Other trackers can show and step the fight, and our styles reach no one else's markup": [
    inBrowser("tracker", "Foundry's own controls step the phases, fire its hooks and move the clock"),
    inBrowser("other-modules", "Carousel Combat Tracker follows the sides, and the data paths follow the figure"),
    inUnit("foundry/styles", "every rule of %s is scoped to our own class"),
  ],
  "No rule depends on a name that a translation may change": [
    inUnit("integrations/renamed", "every rule's cases come out the same with every pack entry renamed"),
    inBrowser(
      "other-modules",
      "Babele: kits, the shop, spells, light and wandering monsters work with every entry renamed",
    ),
  ],
  "A GM's token settings are never put back to ours": [
    inBrowser("sheets", "a new actor gets token defaults, which no edit or copy brings back"),
  ],
  "Drawing stores nothing, and a card's HTML is no source of data": [
    inBrowser("pitfalls", "drawing any sheet, window, tab or card writes nothing"),
    FORGED_CARD,
  ],
};

/** The titles of a file's tests and steps, as they are written. A test that is skipped has none. */
function titlesIn(source) {
  return [...source.matchAll(/(?:\btest|\btest\.step|\))\(\s*(["`])(.+?)\1,/g)].map(([, , title]) => title);
}

test("only a test that runs has a title", () => {
  const source = `test("a", f); test.skip("b", f); test.each([1])("c", f); log("d", f); test.step(\`e\`, f);`;
  expect(titlesIn(source)).toEqual(["a", "c", "e"]);
});

test.each(Object.entries(PITFALLS))("%s", (_pitfall, tests) => {
  for (const [file, title] of tests.flat()) expect(titlesIn(readFileSync(file, "utf8")), file).toContain(title);
});
