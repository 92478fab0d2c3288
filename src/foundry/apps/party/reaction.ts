import { followingOf, offerService, PLAIN_CHARISMA } from "../../../campaign/characters/hirelings.ts";
import { type Reaction, rollReaction } from "../../../campaign/dungeon/reaction.ts";
import type { Dice } from "../../../engine/index.ts";
import { postNotice } from "../../chat/notice.ts";
import { withRolls } from "../../referee/dice.ts";
import { say, signed } from "../../words.ts";
import { type Form, inquire, type Question } from "../actions/dialogs.ts";
import { partyCharacters } from "./members.ts";

function speakerQuestion(): Question {
  const speakers = partyCharacters().map(({ name, system: { abilities } }) => ({
    value: String(abilities.cha),
    label: say("Reaction.speakerWith", { name, bonus: signed(followingOf(abilities.cha).bonus) }),
  }));
  const options = [...speakers, { value: String(PLAIN_CHARISMA), label: say("Reaction.nobody") }];
  return { name: "cha", label: say("Reaction.speaker"), type: "select", options };
}

function formFor(meeting: string): Form {
  const options = ["monster", "offer"].map((value) => ({
    value,
    label: say(`Reaction.${value}`),
    selected: value === meeting,
  }));
  return {
    questions: [
      { name: "meeting", label: say("Reaction.meeting"), type: "select", options },
      ...(meeting === "offer" ? [speakerQuestion()] : []),
      { name: "terms", label: say("Reaction.other"), type: "number", value: 0 },
    ],
  };
}

export async function askReaction(): Promise<void> {
  const asked = await inquire({
    title: say("Reaction.title"),
    ...formFor("monster"),
    revise: (name, value) => (name === "meeting" ? formFor(value) : null),
    buttons: [["roll", say("Reaction.roll")]],
  });
  if (!asked) return;
  const [meeting, cha, terms] = [asked.text("meeting"), asked.whole("cha") || PLAIN_CHARISMA, asked.whole("terms")];
  const roll = (dice: Dice): Reaction & { loyalty?: number | null } =>
    meeting === "offer" ? offerService(dice, cha, terms) : rollReaction(dice, terms);
  const { total, reply, loyalty } = (await withRolls(roll)).value;
  const lines = [
    say(`Reaction.Answer.${reply}`),
    say("Reaction.sum", { bonus: signed(followingOf(cha).bonus + terms), total }),
    ...(typeof loyalty === "number" ? [say("Reaction.loyalty", { loyalty })] : []),
  ];
  await postNotice({ heading: say(`Reaction.${meeting}`), lines, secret: true });
}
