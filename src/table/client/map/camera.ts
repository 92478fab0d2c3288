import type { Container } from "pixi.js";
import { cameraMoved } from "../core/signals.ts";
import type { Point } from "../documents/grid.ts";
import type { Dimensions } from "../documents/scene.ts";

const ZOOM = { min: 0.1, max: 3 };
/** Room for the buttons, the hotbar and a token's HUD. */
const MARGIN = { x: 160, y: 150 };

/** What part of the scene the window shows. */
export class Camera {
  constructor(
    private readonly stage: Container,
    private readonly frame: HTMLElement,
  ) {}

  get scale(): number {
    return this.stage.scale.x;
  }

  /** Puts a point of the scene in the middle. */
  pan({ x = this.stage.pivot.x, y = this.stage.pivot.y, scale = this.scale } = {}): void {
    this.stage.pivot.set(x, y);
    this.stage.scale.set(Math.min(Math.max(scale, ZOOM.min), ZOOM.max));
    this.stage.position.set(this.frame.clientWidth / 2, this.frame.clientHeight / 2);
    cameraMoved.send();
  }

  panBy(pixels: Point): void {
    this.pan({ x: this.stage.pivot.x - pixels.x / this.scale, y: this.stage.pivot.y - pixels.y / this.scale });
  }

  fit({ width, height, sceneWidth, sceneHeight }: Dimensions): void {
    const across = (this.frame.clientWidth - MARGIN.x) / sceneWidth;
    const down = (this.frame.clientHeight - MARGIN.y) / sceneHeight;
    this.pan({ x: width / 2, y: height / 2, scale: Math.min(across, down, 1) });
  }

  toScreen({ x, y }: Point): Point {
    const { pivot, position } = this.stage;
    return { x: (x - pivot.x) * this.scale + position.x, y: (y - pivot.y) * this.scale + position.y };
  }

  toScene({ x, y }: Point): Point {
    const { pivot, position } = this.stage;
    return { x: (x - position.x) / this.scale + pivot.x, y: (y - position.y) / this.scale + pivot.y };
  }
}
