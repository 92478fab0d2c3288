// A figure's buttons, under its token's HUD.
import { badgesOf, findFigure, turned } from "../../engine/index.ts";
import { buttonsFor, keyOf } from "../apps/actions/buttons.ts";
import { decree, selection } from "../apps/actions/fiat.ts";
import { allowDragging } from "../apps/actions/hotbar.ts";
import { onActionClick } from "../apps/actions/perform.ts";
import { targetIds } from "../apps/actions/targets.ts";
import { rosterAround } from "../battle/roster.ts";
import { onPress } from "../apps/pressing.ts";
import { render, say, teller } from "../words.ts";

let shown: { panel: HTMLElement; id: string } | null = null;

export async function redrawHud(): Promise<void> {
  if (!shown?.panel.isConnected) return;
  const { panel, id } = shown;
  const roster = rosterAround(id, targetIds());
  const figure = findFigure(roster.battle, id);
  panel.hidden = !figure;
  if (!figure) return;
  const turning = (eighths: number): string => keyOf({ do: "face", ...{ facing: turned(figure.facing, eighths) } });
  panel.innerHTML = await render("parts/hud", {
    actions: buttonsFor(roster, figure),
    badges: [...badgesOf(roster, figure)].map((badge) => teller.say(badge)),
    facing: roster.combat && {
      label: say("Hud.facing", { facing: say(`Facing.${figure.facing}`) }),
      ...{ left: turning(-1), right: turning(1) },
    },
    isGM: game.user.isGM,
  });
}

function addPanel(hud: HTMLElement, token: TokenDocument.Implementation): void {
  const id = token.uuid;
  const panel = hud.ownerDocument.createElement("div");
  panel.className = "target20 t20-hud";
  onPress(panel, {
    act: (event, button) => onActionClick(id, event, button),
    decree: () => decree(selection().includes(id) ? selection() : [id]),
  });
  allowDragging(panel, () => token.actor ?? undefined);
  hud.querySelector(".t20-hud")?.remove();
  hud.append(panel);
  shown = { panel, id };
  void redrawHud();
}

export function registerHud(): void {
  Hooks.on("renderTokenHUD", (hud, element) => addPanel(element, hud.object.document));
}
