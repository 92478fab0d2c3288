import { FEET_PER_INCH, type SpellTerms } from "../../../engine/index.ts";
import { say } from "../../words.ts";

/** "6 + 1 a level", or whichever part there is. */
function growing(base: string, perLevel: number): string {
  return [base, perLevel > 0 && say("Spells.perLevel", { amount: perLevel })].filter(Boolean).join(" + ");
}

/** Range, area and duration, in a line. */
export function spellSummary(terms: SpellTerms): string {
  const { range, rangePerLevel, shape, size, duration, durationPerLevel, durationUnit } = terms;
  const feet = growing(range > 0 ? String(range * FEET_PER_INCH) : "", rangePerLevel * FEET_PER_INCH);
  const time = growing(duration, durationPerLevel);
  return [
    feet ? say("Spells.range", { feet }) : say(shape === "target" ? "Spells.touch" : "Spells.noRange"),
    size > 0 && (shape === "burst" || shape === "line") && say(`Spells.${shape}`, { feet: size * FEET_PER_INCH }),
    time && say(`Spells.lasts.${durationUnit}.${time === "1" ? "one" : "many"}`, { time }),
  ]
    .filter(Boolean)
    .join(" · ");
}
