import { FIGURES } from "./figures.ts";
import type { Icon } from "./glyphs.ts";
import { ITEMS } from "./items.ts";
import { STATUSES } from "./statuses.ts";

export const ICONS: Icon[] = [...ITEMS, ...FIGURES, ...STATUSES];
