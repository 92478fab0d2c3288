import { rollNumber, rollWanderer } from "../../../campaign/dungeon/wandering.ts";
import { postNotice } from "../../chat/notice.ts";
import { fromPack } from "../../compendium.ts";
import { withRolls } from "../../referee/dice.ts";
import { say } from "../../words.ts";
import { dungeonLevel } from "./stores.ts";

/** Rolls a wandering monster for the dungeon's level, and whispers it to the GM. */
export async function sendWanderer(): Promise<void> {
  const depth = dungeonLevel();
  const { level, slug, feet, reaction } = (await withRolls((dice) => rollWanderer(dice, depth))).value;
  const monster = await fromPack("monsters", slug);
  if (!monster?.isMonster()) throw new Error(say("Wandering.missing", { slug }));
  const { value: count } = await withRolls((dice) => rollNumber(dice, monster.system.appearing));
  // Foundry turns this into a link as it draws the card, and a link can be dragged to the map.
  const name = `@UUID[${monster.uuid}]`;
  await postNotice({
    heading: say("Wandering.heading"),
    lines: [
      ...(count === null ? [name, say("Wandering.noNumber")] : [say("Share.band", { count, name })]),
      say("Wandering.distance", { feet }),
      say("Wandering.reaction", { total: reaction.total, answer: say(`Reaction.Answer.${reaction.reply}`) }),
      say("Wandering.table", { depth, level }),
    ],
    secret: true,
  });
}
