import { charismaOf } from "../../../campaign/characters/loyalty.ts";
import { type Meeting, MEETINGS, rollReaction } from "../../../campaign/dungeon/reaction.ts";
import { postNotice } from "../../chat/notice.ts";
import { withRolls } from "../../referee/dice.ts";
import { say, signed } from "../../words.ts";
import { type Form, inquire, type Question } from "../actions/dialogs.ts";
import { partyMembers } from "./members.ts";

function bonusOf(speaker: Actor.Implementation | undefined): number {
  return speaker?.isCharacter() ? charismaOf(speaker.system.abilities.cha).loyalty : 0;
}

const meetingOf = (text: string): Meeting => MEETINGS.find((meeting) => meeting === text) ?? "monster";

function formFor(meeting: Meeting): Form {
  const meetings = MEETINGS.map((value) => ({ value, label: say(`Reaction.${value}`), selected: value === meeting }));
  const speakers = partyMembers()
    .filter((actor) => actor.isCharacter())
    .map((actor) => ({
      value: actor.id ?? "",
      label: say("Reaction.speakerWith", { name: actor.name, bonus: signed(bonusOf(actor)) }),
    }));
  const options = [...speakers, { value: "", label: say("Reaction.nobody") }];
  const speaker: Question = { name: "speaker", label: say("Reaction.speaker"), type: "select", options };
  return {
    questions: [
      { name: "meeting", label: say("Reaction.meeting"), type: "select", options: meetings },
      ...(meeting === "offer" ? [speaker] : []),
      { name: "other", label: say("Reaction.other"), type: "number", value: 0 },
    ],
  };
}

export async function askReaction(): Promise<void> {
  const asked = await inquire({
    title: say("Reaction.title"),
    ...formFor("monster"),
    revise: (name, value) => (name === "meeting" ? formFor(meetingOf(value)) : null),
    buttons: [["roll", say("Reaction.roll")]],
  });
  if (!asked) return;
  const meeting = meetingOf(asked.text("meeting"));
  const bonuses = { charisma: bonusOf(game.actors.get(asked.text("speaker"))), other: asked.whole("other") };
  const { roll, bonus, total, answer } = (await withRolls((dice) => rollReaction(dice, meeting, bonuses))).value;
  const sum = say(bonus === 0 ? "Reaction.plain" : "Reaction.sum", { roll, bonus: signed(bonus), total });
  await postNotice({ heading: say(`Reaction.${meeting}`), lines: [say(`Reaction.Answer.${answer}`), sum], secret: true });
}
