import { carlOlsen, delapouite, group, lorc } from "./glyphs.ts";

export const FIGURES = group("figures/", "friend", {
  fighter: lorc("visored-helm"),
  cleric: delapouite("monk-face"),
  "magic-user": delapouite("wizard-face"),
  thief: lorc("cowled"),
  archer: delapouite("archer"),
  crossbowman: carlOlsen("crossbow"),
  mercenary: delapouite("pikeman"),
  formation: lorc("spears"),
});
