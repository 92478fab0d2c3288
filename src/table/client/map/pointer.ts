/** The mouse on the map. */
import { Graphics } from "pixi.js";
import { host, type Of } from "../core/host.ts";
import type { Point } from "../documents/grid.ts";
import { TokenDrag } from "./moving.ts";
import { setOwnTargets } from "./targets.ts";

interface Gesture {
  move(to: Point, event: PointerEvent): void;
  finish(): void;
  cancel(): void;
}

const DRAG_PIXELS = 5;
const ZOOM_STEP = 1.1;
const DOOR_REACH = 0.25;

let gesture: Gesture | undefined;

const scenePoint = (event: MouseEvent): Point => host.board.camera.toScene(event);
const targeting = (): boolean => host.controls.tool === "target";

export function cancelGesture(): boolean {
  const cancelled = gesture;
  gesture = undefined;
  cancelled?.cancel();
  return cancelled !== undefined;
}

export function addWaypoint(): void {
  if (gesture instanceof TokenDrag) gesture.addWaypoint();
}

function panning(start: PointerEvent): Gesture {
  let last: Point = start;
  const move = (_to: Point, event: PointerEvent): void => {
    host.board.camera.panBy({ x: event.x - last.x, y: event.y - last.y });
    last = event;
  };
  return { move, finish() {}, cancel() {} };
}

function boxSelection(from: Point, adding: boolean): Gesture {
  const { board } = host;
  const box = board.interface.addChild(new Graphics());
  let inside: Of<"Placeable">[] = [];
  const cancel = (): void => {
    box.destroy();
    board.paint();
  };
  return {
    cancel,
    move(to) {
      const [x, y] = [Math.min(from.x, to.x), Math.min(from.y, to.y)];
      const [width, height] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
      box
        .clear()
        .lineStyle(2 / board.camera.scale, 0xff9829)
        .drawRect(x, y, width, height);
      const holds = (at: Point): boolean => at.x >= x && at.x <= x + width && at.y >= y && at.y <= y + height;
      inside = board.placeables.filter(({ visible, center }) => visible && holds(center));
      board.paint();
    },
    finish() {
      cancel();
      if (targeting()) setOwnTargets([...new Set([...(adding ? host.user.targets : []), ...inside])]);
      else {
        if (!adding) board.releaseAll();
        for (const token of inside) token.control({ releaseOthers: false });
      }
    },
  };
}

/** Only a GM may write a wall, so only a GM opens doors. */
function toggleDoorAt({ x, y }: Point): void {
  const scene = host.viewedScene;
  const near = ({ c }: { c: number[] }): boolean => {
    const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] = c;
    return Math.hypot((x0 + x1) / 2 - x, (y0 + y1) / 2 - y) < (scene?.grid.size ?? 0) * DOOR_REACH;
  };
  const door = scene?.walls.find((wall) => wall.isDoor && near(wall));
  if (door && host.user.isGM) void door.update({ ds: door.isOpen ? 0 : 1 });
}

function click(event: PointerEvent, token: Of<"Placeable"> | null): void {
  const { board } = host;
  const { button, shiftKey } = event;
  if (button !== 0) {
    const open =
      token !== null && !token.hasActiveHUD && token.control({ releaseOthers: !token.controlled && !shiftKey });
    void (open ? board.hud.bind(token) : board.hud.close());
    return;
  }
  void board.hud.close();
  if (!token) {
    board.releaseAll();
    toggleDoorAt(scenePoint(event));
  } else if (targeting()) token.setTarget(!token.isTargeted, { releaseOthers: !shiftKey });
  else if (shiftKey && token.controlled) token.release();
  else token.control({ releaseOthers: !shiftKey });
}

function beginGesture(start: PointerEvent, token: Of<"Placeable"> | null): Gesture {
  if (start.button !== 0) return panning(start);
  void host.board.hud.close();
  const held = token && !targeting() && token.control({ releaseOthers: !token.controlled && !start.shiftKey });
  return held ? new TokenDrag(scenePoint(start)) : boxSelection(scenePoint(start), start.shiftKey);
}

export function listenToPointer(view: HTMLElement): void {
  const { board } = host;
  let press: { event: PointerEvent; token: Of<"Placeable"> | null } | undefined;

  view.addEventListener("contextmenu", (event) => event.preventDefault());
  view.addEventListener("pointerleave", () => board.hover(null));
  view.addEventListener("pointercancel", cancelGesture);
  view.addEventListener("pointerdown", (event) => {
    view.setPointerCapture(event.pointerId);
    press = { event, token: board.tokenAt(scenePoint(event)) };
  });
  view.addEventListener("pointermove", (event) => {
    if (press && Math.hypot(event.x - press.event.x, event.y - press.event.y) > DRAG_PIXELS) {
      gesture = beginGesture(press.event, press.token);
      press = undefined;
    }
    if (gesture) gesture.move(scenePoint(event), event);
    else board.hover(board.tokenAt(scenePoint(event)));
  });
  view.addEventListener("pointerup", () => {
    if (press) click(press.event, press.token);
    gesture?.finish();
    press = gesture = undefined;
  });
  view.addEventListener("dblclick", (event) => {
    const actor = board.tokenAt(scenePoint(event))?.actor;
    if (actor?.visible) void actor.sheet?.render({ force: true });
  });
  const zoom = ({ deltaY }: WheelEvent): void =>
    board.camera.pan({ scale: board.camera.scale * ZOOM_STEP ** -Math.sign(deltaY) });
  view.addEventListener("wheel", zoom, { passive: true });
}
