import { asText } from "../../common/objects.ts";
import { getDragEventData } from "../apps/drag-drop.ts";
import { Hooks } from "../core/hooks.ts";
import { host } from "../core/host.ts";
import { t } from "../core/i18n.ts";
import { Actor } from "../documents/actor.ts";
import { fromUuid } from "../model/uuid.ts";

/** An actor dropped on the map becomes a token, unless the system takes the drop. */
export async function dropOnMap(event: DragEvent, canvas: unknown): Promise<void> {
  const scene = host.viewedScene;
  const { x, y } = host.board.camera.toScene(event);
  const data = Object.assign(getDragEventData(event), { x, y });
  if (!scene || !Hooks.call("dropCanvasData", canvas, data, event)) return;
  const dropped = await fromUuid(asText(data.uuid));
  if (!(dropped instanceof Actor)) return;
  if (!host.user.isGM) {
    host.notifications.warn(t("Token.OnlyGM"));
    return;
  }
  const [actor] = dropped.pack ? await Actor.createDocuments([host.world.Actor.fromCompendium(dropped)]) : [dropped];
  if (!(actor instanceof Actor)) return;
  const look = (await actor.getTokenDocument({ hidden: event.altKey }, { parent: scene })).toObject();
  const { sizeX, sizeY } = scene.grid;
  const corner = scene.grid._snap({
    x: x - (Number(look.width) * sizeX) / 2,
    y: y - (Number(look.height) * sizeY) / 2,
  });
  await scene.createEmbeddedDocuments("Token", [{ ...look, ...corner }]);
}
