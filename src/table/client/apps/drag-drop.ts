import { asData, asText, type Data } from "../../common/objects.ts";
import { invoke } from "../core/strict.ts";

/** What is being dragged, or an empty object if it is nothing of Foundry's. */
export function getDragEventData(event: Event): Data {
  try {
    return asData(JSON.parse(event instanceof DragEvent ? (event.dataTransfer?.getData("text/plain") ?? "") : ""));
  } catch {
    return {};
  }
}

export function setDragEventData(event: Event, data: Data): void {
  if (event instanceof DragEvent) event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

export class DragDrop {
  static readonly implementation = DragDrop;
  readonly #config: Data;

  constructor(config: Data = {}) {
    this.#config = config;
  }

  /** Handlers are assigned and not added, so binding on every render does not repeat them. */
  bind(root: HTMLElement): this {
    const [drag, drop] = [asText(this.#config.dragSelector), asText(this.#config.dropSelector)];
    for (const element of drag ? root.querySelectorAll<HTMLElement>(drag) : []) {
      element.draggable = this.#can("dragstart", drag);
      element.ondragstart = (event) => this.#call("dragstart", event);
    }
    for (const element of !drop || root.matches(drop) ? [root] : root.querySelectorAll<HTMLElement>(drop)) {
      for (const type of ["dragover", "drop"] as const) {
        element[`on${type}`] = (event) => {
          if (!this.#can("drop", drop)) return;
          event.preventDefault();
          this.#call(type, event);
        };
      }
    }
    return this;
  }

  #can(action: string, selector: string): boolean {
    const test = asData(this.#config.permissions)[action];
    return !test || Boolean(invoke(test, undefined, selector));
  }

  #call(action: string, event: DragEvent): void {
    invoke(asData(this.#config.callbacks)[action], undefined, event);
  }
}
