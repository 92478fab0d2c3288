import { isRepeatClick, send, undo } from "../apps/actions/submit.ts";
import { onPress } from "../apps/pressing.ts";
import type { Card } from "../referee/cards.ts";
import { seesMonsters } from "../settings.ts";
import { render, say, teller } from "../words.ts";
import { applyWound, changeWound } from "./amending.ts";
import { linesOf } from "./card-view.ts";

/** So that a narrow card never breaks a line inside "+ 1 Dex". */
function termsOf(sum = ""): string[] {
  return sum.split(/ (?=[+−=] \d)/);
}

export async function drawCard(card: Card, body: HTMLElement): Promise<void> {
  const { record, state } = card.system;
  const { isGM } = game.user;
  body.innerHTML = await render("chat/card", {
    state,
    lines: linesOf(record, { seesAll: seesMonsters(), isGM }).map((line) => ({
      ...line,
      terms: termsOf(line.sum),
    })),
    remarks: record.remarks.map((remark) => teller.say(remark)),
    stamp: state === "done" ? null : say(`Card.${state}`),
    canAmend: isGM && state === "done",
    canUndo: isGM && state !== "undone" && record.changes.length > 0,
  });
  onPress(body, {
    undoCard: (event) => isRepeatClick(event) || undo({ card: card.id, combat: null }),
    applyWound: (event, button) => isRepeatClick(event) || applyWound(card, Number(button.dataset.event)),
    changeWound: (event, button) => isRepeatClick(event) || changeWound(card, Number(button.dataset.event)),
  });
}

export async function drawPlea(plea: ChatMessage.OfType<"plea">, body: HTMLElement): Promise<void> {
  const { record, state, asker } = plea.system;
  body.innerHTML = await render("chat/plea", {
    title: say("Plea.title", { user: game.users.get(asker)?.name ?? "" }),
    lines: record.lines.map((line) => teller.say(line)),
    stamp: say(`Plea.${state}`),
    canAnswer: game.user.isGM && state === "open",
  });
  const answer = (allow: boolean): Promise<boolean> => send({ kind: "answer", plea: plea.id ?? "", allow });
  onPress(body, { allowPlea: () => answer(true), denyPlea: () => answer(false) });
}
