import { carlOlsen, delapouite, group, type Icon, lorc, skoll } from "./glyphs.ts";

export const FIGURES: Icon[] = [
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
    troll: skoll("troll"),
  }),
];
