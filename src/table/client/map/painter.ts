import { BatchRenderer, type Container, type DisplayObject, Graphics, Renderer, Sprite } from "pixi.js";

const CHECK_MS = 200;

/** Changes whenever something on the stage would look different. */
function fingerprint(object: DisplayObject): string {
  const { x, y, alpha, visible, rotation, scale, pivot } = object;
  const own = [x, y, alpha, visible, rotation, scale.x, pivot.x, pivot.y];
  const drawn: unknown[] =
    object instanceof Graphics ? [object.geometry.id, Reflect.get(object.geometry, "dirty"), object.tint] : [];
  const picture = object instanceof Sprite ? [object.texture.baseTexture.uid, object.texture.baseTexture.dirtyId] : [];
  const children: readonly unknown[] = object.children ?? [];
  // PIXI types the children of a DisplayObject more loosely than those of a Container.
  return [...own, ...drawn, ...picture, ...children.map((child) => fingerprint(child as DisplayObject))].join();
}

/** Draws the stage only when it has changed. Without a graphics card, a running ticker takes a whole core. */
export class Painter {
  readonly #renderer: Renderer;
  readonly #stage: Container;
  #painted = "";
  #requested = false;

  constructor(stage: Container, view: HTMLCanvasElement) {
    this.#stage = stage;
    // In software, every pixel pays for each texture slot of PIXI's shader, and four times over for antialiasing.
    BatchRenderer.defaultMaxTextures = 1;
    this.#renderer = new Renderer({ view, backgroundAlpha: 0, antialias: false, autoDensity: true, resolution: 1 });
    // The map takes its input from the DOM. PIXI's own events would start a ticker.
    this.#renderer.events.destroy();
    // The system may draw at any time, and tells nobody.
    setInterval(() => fingerprint(stage) === this.#painted || this.request(), CHECK_MS);
  }

  resize(width: number, height: number): void {
    this.#renderer.resize(width, height);
    this.#painted = "";
    this.request();
  }

  request(): void {
    if (this.#requested) return;
    this.#requested = true;
    requestAnimationFrame(() => {
      this.#requested = false;
      if (fingerprint(this.#stage) === this.#painted) return;
      this.#renderer.render(this.#stage);
      this.#painted = fingerprint(this.#stage);
    });
  }
}
