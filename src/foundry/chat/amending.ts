import type { WoundEvent } from "../../engine/index.ts";
import { inquire } from "../apps/actions/dialogs.ts";
import { selection } from "../apps/actions/fiat.ts";
import { send } from "../apps/actions/submit.ts";
import { targetIds } from "../apps/actions/targets.ts";
import { rosterAround } from "../battle/roster.ts";
import type { Card } from "../referee/cards.ts";
import { say } from "../words.ts";

function woundOn(card: Card, event: number): WoundEvent | undefined {
  const wound = card.system.record.events[event];
  return wound?.type === "wound" ? wound : undefined;
}

/** Lets a wound that has waited for the GM fall as it was rolled. */
export async function applyWound(card: Card, event: number): Promise<void> {
  const wound = woundOn(card, event);
  if (wound) await send({ kind: "amend", card: card.id ?? "", event, to: wound.target, amount: wound.amount });
}

/** Asks for another amount, or another victim: anyone in the fight, or whoever is selected or targeted. */
export async function changeWound(card: Card, event: number): Promise<void> {
  const wound = woundOn(card, event);
  if (!wound) return;
  const { members } = rosterAround(wound.target, [...selection(), ...targetIds()]);
  const options = [...members.values()].map(({ id, name }) => ({
    value: id,
    label: name,
    selected: id === wound.target,
  }));
  const healing = wound.amount < 0;
  const answer = await inquire({
    title: say("Amend.title"),
    questions: [
      {
        name: "amount",
        label: say(healing ? "Amend.healing" : "Amend.damage"),
        type: "number",
        value: Math.abs(wound.amount),
      },
      { name: "to", label: say("Amend.to"), type: "select", options },
    ],
    buttons: [["change", say("Amend.change")]],
  });
  if (!answer) return;
  const amount = answer.whole("amount") * (healing ? -1 : 1);
  await send({ kind: "amend", card: card.id ?? "", event, to: answer.text("to"), amount });
}
