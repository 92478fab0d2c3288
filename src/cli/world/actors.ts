import type { ScenarioFigure } from "../scenario/format.ts";
import { type Casting, isIcon } from "./cast.ts";
import { idFor } from "./ids.ts";
import { itemsOf } from "./items.ts";

const OWNER = 3;
const HARDY_SAVE = 4;
const SHOWN_TO_OWNER = 40;

/** What a token or its combatant keeps, and so may differ between tokens of one actor. */
const OWN_FIELDS = "name at hp maxHp statuses effects facing elevation holding band contacts turns memory".split(" ");

/** Monsters on the map that are alike in all else are unlinked tokens of one actor. */
export function actorIdOf({ given }: Casting): string {
  if (isLinked(given)) return idFor("actor", given.id);
  const shared = Object.entries({ ...given, id: kindOf(given) }).filter(([field]) => !OWN_FIELDS.includes(field));
  return idFor("actor", JSON.stringify(shared));
}

export function isLinked(given: ScenarioFigure): boolean {
  return given.class !== undefined || !given.at;
}

function kindOf({ id, name = id }: ScenarioFigure): string {
  return name.replace(/[ -]?\d{1,9}$/, "").trim() || name;
}

export function effectsOf({ figure }: Casting): object[] {
  return figure.statuses
    .map((status) => (status === "down" ? "dead" : status))
    .map((status) => ({
      _id: idFor("effect", status),
      name: status,
      img: `systems/target20/assets/icons/status/${status}.svg`,
      statuses: [status],
    }));
}

export function tokenLookOf(casting: Casting): { texture: { src: string }; actorLink: boolean } & object {
  const { given, figure, player } = casting;
  const icon = given.icon !== undefined && isIcon(given.icon) ? given.icon : (figure.class ?? "monster");
  const look = {
    texture: { src: `systems/target20/assets/icons/figures/${icon}.svg` },
    actorLink: isLinked(given),
    disposition: player ? 1 : -1,
    width: figure.place?.width ?? 1,
    height: figure.place?.height ?? 1,
    lockRotation: true,
    displayBars: SHOWN_TO_OWNER,
    bar1: { attribute: "hp" },
  };
  return look;
}

function choiceOf(value: boolean | string): string {
  if (typeof value === "string") return value;
  return value ? "always" : "never";
}

/** A character's bonus against magic comes from its people, so only a dwarf's or a halfling's can be kept. */
export function peopleOf({ class: calling, magicSave, size }: ScenarioFigure): string | undefined {
  if (!calling || magicSave !== HARDY_SAVE) return undefined;
  return size === "small" ? "halfling" : "dwarf";
}

function callingOf({ given, figure }: Casting): object {
  const { level, str, dex, hireling, hd = "1", natural, fearless, fantastic } = given;
  if (given.class)
    return {
      class: given.class,
      people: peopleOf(given),
      level,
      hireling,
      abilities: { str, dex },
      loadSetsMove: false,
    };
  return {
    hd,
    natural,
    fearless,
    rollsHp: false,
    ...figure.powers,
    ...(fantastic !== undefined && { fantastic: fantastic ? "yes" : "no" }),
  };
}

export function actorOf(casting: Casting): object {
  const { given, figure, player, morale } = casting;
  const { ac, move, size, choices = {} } = figure;
  const look = tokenLookOf(casting);
  const name = look.actorLink ? figure.name : kindOf(given);
  return {
    _id: actorIdOf(casting),
    name,
    type: given.class ? "character" : "monster",
    img: look.texture.src,
    ownership: { default: 0, ...(player && { [player]: OWNER }) },
    prototypeToken: { name, ...look },
    system: {
      ...{ ac, move, size, morale, hp: { value: figure.hp, max: figure.maxHp } },
      choices: Object.entries(choices).map(([id, value]) => ({ id, value: choiceOf(value) })),
      effects: look.actorLink ? figure.effects : [],
      inHand: figure.inHand ?? "",
      ...callingOf(casting),
    },
    items: itemsOf(figure),
    effects: look.actorLink ? effectsOf(casting) : [],
  };
}
