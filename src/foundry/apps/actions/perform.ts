import * as v from "valibot";
import { BANDS, type Command, type Figure, findFigure, ground, offersOf } from "../../../engine/index.ts";
import { findMember } from "../../battle/member.ts";
import { rosterAround } from "../../battle/roster.ts";
import { say, warn, words } from "../../words.ts";
import { aimedAt, keyOf } from "./buttons.ts";
import { inquire, type Question } from "./dialogs.ts";
import { isRepeatClick, submit } from "./submit.ts";
import { targetIds } from "./targets.ts";

const Action = v.pipe(v.string(), v.parseJson(), v.looseObject({ do: v.string() }));
const CHECKS = ["save", "skill"];

function offMapQuestions({ band }: Figure): Question[] {
  const options = BANDS.map((value) => ({ value, label: say(`Band.${value}`), selected: value === band }));
  return [
    { name: "band", label: say("Ruling.band"), type: "select", options },
    { name: "charge", label: say("Ruling.charge"), type: "checkbox" },
  ];
}

/** Shift-click: a labelled modifier, and with no map, what the map would have told. */
async function askForRuling(figure: Figure, attack: boolean): Promise<object | null> {
  const offMap = attack && !figure.place;
  const questions: Question[] = [
    { name: "roll", label: say(attack ? "Ruling.toHit" : "Ruling.toRoll"), type: "number" },
    ...(attack ? [{ name: "damage", label: say("Ruling.toDamage"), type: "number" } as const] : []),
    { name: "label", label: say("Ruling.label"), type: "text" },
    ...(offMap ? offMapQuestions(figure) : []),
  ];
  const answer = await inquire({ title: say("Ruling.title"), questions, buttons: [["roll", say("Ruling.roll")]] });
  if (!answer) return null;
  const ruling = { label: answer.text("label"), roll: answer.whole("roll"), damage: answer.whole("damage") };
  return { ruling, ...(offMap && { band: answer.text("band"), charge: answer.ticked("charge") }) };
}

/** What every button does, wherever it is: `key` is the button's. Resolves to whether it was done. */
export async function perform(by: string, key: string, { modified = false } = {}): Promise<boolean> {
  const roster = rosterAround(by, targetIds());
  const figure = findFigure(roster.battle, by);
  const action = v.safeParse(Action, key);
  if (!figure || !action.success || !findMember(by)?.actor.isOwner) {
    warn(figure ? words(action.success ? "Notice.notYours" : "Notice.noAction") : ground("gone"));
    return false;
  }
  const plain: Command = { ...action.output, by };
  const aimed = offersOf(roster, figure).some((offer) => offer.aimed && keyOf(offer.command) === keyOf(plain));
  const command = aimed ? aimedAt(roster, plain) : plain;
  if (!command) {
    warn(ground("noTarget"));
    return false;
  }
  const attack = command.do === "attack";
  const ruling = modified && (attack || CHECKS.includes(command.do)) ? await askForRuling(figure, attack) : {};
  return ruling !== null && submit({ ...command, ...ruling });
}

export async function onActionClick(by: string, event: MouseEvent, button: HTMLElement): Promise<void> {
  if (!isRepeatClick(event)) await perform(by, button.dataset.key ?? "", { modified: event.shiftKey });
}
