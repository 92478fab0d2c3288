/** The bases of a system's actor and item sheets. */
import { asText, type Data } from "../../common/objects.ts";
import { closest } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import type { Of } from "../core/host.ts";
import { Actor } from "../documents/actor.ts";
import { Item } from "../documents/item.ts";
import type { Document } from "../model/document.ts";
import { fromUuid } from "../model/uuid.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { DragDrop, getDragEventData, setDragEventData } from "./drag-drop.ts";

const SORT_STEP = 100_000;

export class ItemSheetV2 extends DocumentSheetV2 {
  get item(): Document {
    return this.document;
  }

  get actor(): Document | null {
    return this.document.parent;
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  get actor(): Actor {
    if (!(this.document instanceof Actor)) throw new Error("An actor sheet needs an actor.");
    return this.document;
  }

  get token(): Of<"Token"> | null {
    return this.actor.token;
  }

  override async _onRender(context: Data, options: Data): Promise<void> {
    await super._onRender(context, options);
    const permissions = { dragstart: () => this._canDragStart(), drop: () => this._canDragDrop() };
    const callbacks = { dragstart: this._onDragStart.bind(this), drop: this._onDrop.bind(this) };
    if (this.element) new DragDrop({ dragSelector: ".draggable", permissions, callbacks }).bind(this.element);
  }

  _canDragStart(): boolean {
    return this.isEditable;
  }

  _canDragDrop(): boolean {
    return this.isEditable;
  }

  async _onDragStart(event: DragEvent): Promise<void> {
    const item = this.actor.items.get(closest(event.currentTarget, "*")?.dataset.itemId);
    if (item) setDragEventData(event, item.toDragData());
  }

  async _onDrop(event: DragEvent): Promise<void> {
    const data = getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return;
    const dropped = await fromUuid(asText(data.uuid));
    if (dropped instanceof Item) await this._onDropItem(event, dropped);
    else if (dropped instanceof Actor) await this._onDropActor(event, dropped);
  }

  async _onDropActor(_event: DragEvent, _actor: Actor): Promise<Actor | null> {
    return null;
  }

  async _onDropItem(event: DragEvent, item: Item): Promise<Document | null> {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return (await this._onSortItem(event, item)).length > 0 ? item : null;
    return (await this.actor.createEmbeddedDocuments("Item", [item.toObject()]))[0] ?? null;
  }

  /** The item takes the place of the row that it was dropped on, among that row's siblings. */
  async _onSortItem(event: DragEvent, item: Item): Promise<Document[]> {
    const row = closest(event.target, "[data-item-id]");
    const ids = [...(row?.parentElement?.children ?? [])].flatMap((other) => other.getAttribute("data-item-id") ?? []);
    const id = asText(item.id);
    if (!row || row.dataset.itemId === id) return [];
    const order = ids.filter((other) => other !== id).toSpliced(ids.indexOf(row.dataset.itemId ?? ""), 0, id);
    const updates = order.map((_id, index) => ({ _id, sort: (index + 1) * SORT_STEP }));
    return this.actor.updateEmbeddedDocuments("Item", updates);
  }
}
