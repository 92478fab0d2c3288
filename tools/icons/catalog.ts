import { DRAWINGS } from "./drawings.ts";

/** Items are ink on a square of paper, figures ink on a disc, and statuses a bare light glyph. */
export type Ground = "square" | "friend" | "foe" | "none";
export type Glyph = { gameIcon: string; artist: string } | { drawing: string };
export interface Icon {
  path: string;
  ground: Ground;
  glyph: Glyph;
}

const by = (artist: string) => (gameIcon: string) => ({ gameIcon, artist });
const [lorc, delapouite, sbed, carlOlsen] = [by("Lorc"), by("Delapouite"), by("Sbed"), by("Carl Olsen")];
const { quarrel, stone, ...drawnWeapons } = DRAWINGS;

const group = (folder: string, ground: Ground, glyphs: Record<string, Glyph>): Icon[] =>
  Object.entries(glyphs).map(([name, glyph]) => ({ path: `${folder}${name}.svg`, ground, glyph }));

export const ICONS: Icon[] = [
  ...group("weapons/", "square", {
    dagger: lorc("plain-dagger"),
    "hand-axe": delapouite("hatchet"),
    "short-sword": by("Skoll")("gladius"),
    club: delapouite("wood-club"),
    mace: delapouite("flanged-mace"),
    "war-hammer": delapouite("warhammer"),
    sword: lorc("broadsword"),
    "battle-axe": lorc("battered-axe"),
    "morning-star": lorc("spiked-mace"),
    flail: delapouite("flail"),
    "great-axe": lorc("battle-axe"),
    sling: delapouite("sling"),
    "light-crossbow": carlOlsen("crossbow"),
    ...Object.fromEntries(Object.entries(drawnWeapons).map(([name, drawing]) => [name, { drawing }])),
  }),
  ...group("armor/", "square", {
    leather: delapouite("leather-armor"),
    chain: lorc("mail-shirt"),
    plate: lorc("breastplate"),
    shield: by("Willdabeast")("round-shield"),
  }),
  ...group("ammunition/", "square", {
    arrow: delapouite("quiver"),
    quarrel: { drawing: quarrel },
    stone: { drawing: stone },
  }),
  ...group("", "square", { natural: lorc("bird-claw"), gear: lorc("knapsack") }),
  ...group("figures/", "friend", {
    fighter: lorc("visored-helm"),
    cleric: delapouite("monk-face"),
    "magic-user": delapouite("wizard-face"),
    thief: lorc("cowled"),
    archer: delapouite("archer"),
    crossbowman: carlOlsen("crossbow"),
    mercenary: delapouite("pikeman"),
    formation: lorc("spears"),
  }),
  ...group("figures/", "foe", {
    monster: delapouite("ogre"),
    orc: delapouite("orc-head"),
    troll: by("Skoll")("troll"),
  }),
  ...group("status/", "none", {
    dead: sbed("death-skull"),
    prone: sbed("falling"),
    grappled: lorc("grab"),
    hidden: lorc("hidden"),
    invisible: delapouite("invisible"),
    mounted: by("Skoll")("mounted-knight"),
    readied: lorc("spears"),
    surprised: lorc("surprised"),
    routed: lorc("run"),
    withdrawing: lorc("return-arrow"),
    "close-quarters": lorc("crossed-swords"),
  }),
];
