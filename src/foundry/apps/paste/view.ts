// A reading, as the preview shows it.
import { damageLine } from "../../../campaign/monsters/natural.ts";
import { type Reading, settled } from "../../../campaign/stat-blocks/index.ts";
import { say, signed, teller } from "../../words.ts";
import { iconOf, nameOf } from "./actors.ts";

const MOST_WARNINGS = 20;

function hitPointsOf({ hp, hpAlike }: Reading): string {
  if (hp.length === 0) return say("Paste.rolled");
  return hpAlike ? say("Paste.alike", { hp: hp[0] ?? 0 }) : hp.join(", ");
}

export function readingView(reading: Reading): object {
  const { ac, hd, move, fly, natural, morale } = settled(reading);
  const stat = (column: string, given: unknown, value: string | number): object => ({
    label: say(`Paste.Column.${column}`),
    missing: given === null,
    value: given === null ? say("Paste.missing", { value }) : value,
  });
  return {
    name: nameOf(reading),
    img: iconOf(reading),
    count: reading.count === null ? null : say("Paste.counted", { count: reading.count }),
    stats: [
      stat("ac", reading.ac, ac),
      stat("hd", reading.hd, hd),
      stat("hp", reading.hp, hitPointsOf(reading)),
      stat("move", reading.move, say(fly > 0 ? "Paste.flying" : "Paste.inches", { move, fly })),
      stat("blows", reading.blows, natural.blows),
      ...(natural.blows > 0 ? [stat("damage", reading.damage[0] ?? null, damageLine(natural))] : []),
      stat("morale", reading.morale, signed(morale)),
    ],
    notes: reading.notes.join(" · "),
    warnings: reading.warnings.slice(0, MOST_WARNINGS).map((words) => teller.say(words)),
  };
}
