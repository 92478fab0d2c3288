import { FIGURES } from "./figures.ts";
import type { Icon } from "./glyphs.ts";
import { ITEMS } from "./items.ts";
import { MONSTERS } from "./monsters.ts";
import { SPELLS } from "./spells.ts";
import { STATUSES } from "./statuses.ts";

export const ICONS: Icon[] = [...ITEMS, ...SPELLS, ...FIGURES, ...MONSTERS, ...STATUSES];
