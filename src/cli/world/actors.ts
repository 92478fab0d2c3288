import type { Figure } from "../../engine/index.ts";
import type { ScenarioFigure } from "../scenario/format.ts";
import { kitOf } from "../scenario/kit.ts";
import { idFor } from "./ids.ts";

const OWNER = 3;
const SHOWN_TO_OWNER = 40;

export interface Casting {
  given: ScenarioFigure;
  figure: Figure;
  /** The id of the player who owns it. */
  player: string | null;
}

/** Monsters on the map that differ only in number, place and hit points are unlinked tokens of one actor. */
export function actorIdOf({ given }: Casting): string {
  if (isLinked(given)) return idFor("actor", given.id);
  return idFor(
    "actor",
    JSON.stringify({ ...given, id: kindOf(given), name: null, at: null, hp: null, statuses: null }),
  );
}

export function isLinked(given: ScenarioFigure): boolean {
  return given.class !== undefined || !given.at;
}

function kindOf({ id, name = id }: ScenarioFigure): string {
  return name.replace(/[ -]?\d+$/, "") || name;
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

export function tokenLookOf({ given, player }: Casting): { texture: { src: string }; actorLink: boolean } & object {
  const look = {
    texture: { src: `systems/target20/assets/icons/figures/${given.icon ?? given.class ?? "monster"}.svg` },
    actorLink: isLinked(given),
    disposition: player ? 1 : -1,
    width: given.squares,
    height: given.squares,
    lockRotation: true,
    displayBars: SHOWN_TO_OWNER,
    bar1: { attribute: "hp" },
  };
  return look;
}

/** `uuidOf` gives "" for a word that is no figure's id. */
function choiceOf(value: boolean | string, uuidOf: (id: string) => string): string {
  if (typeof value === "string") return uuidOf(value) || value;
  return value ? "always" : "never";
}

export function actorOf(casting: Casting, uuidOf: (id: string) => string): object {
  const { given, figure, player } = casting;
  const { weapons, armor, ammunition } = kitOf(given, "");
  const items = [...weapons, ...armor, ...ammunition].map(({ name, type, img, system }, sort) => ({
    _id: idFor("item", sort),
    ...{ name, type, img, system, sort },
  }));
  const { ac, move, size, level, str, dex, natural, morale, hireling, fearless } = given;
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
      choices: Object.entries(given.choices).map(([id, value]) => ({ id, value: choiceOf(value, uuidOf) })),
      inHand: weapons.length > 0 ? idFor("item", 0) : "",
      ...(given.class
        ? { class: given.class, level, hireling, abilities: { str, dex } }
        : { hd: given.hd ?? "1", natural, fearless }),
    },
    items,
    effects: look.actorLink ? effectsOf(casting) : [],
  };
}
