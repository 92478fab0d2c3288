import type { DocumentName } from "../../common/hierarchy.ts";
import { asData, asText, type Data } from "../../common/objects.ts";
import { hasPermission, isGameMaster, PERMISSIONS_SETTING } from "../../common/permissions.ts";
import { DocumentCollection } from "../core/collection.ts";
import { host, type Of } from "../core/host.ts";
import { defineHidden } from "../core/strict.ts";
import type { ModelOptions } from "../model/data-model.ts";
import { Document } from "../model/document.ts";

export class User extends Document {
  static override documentName: DocumentName = "User";
  declare role: number;
  declare color: string;
  declare hotbar: Data | undefined;
  declare character: Of<"Actor"> | null;
  declare targets: Set<Of<"Placeable">>;

  get active(): boolean {
    return host.present.has(asText(this.id));
  }

  get isGM(): boolean {
    return isGameMaster(this._source);
  }

  get isSelf(): boolean {
    return this.id === host.userId;
  }

  get isActiveGM(): boolean {
    return host.world.User.activeGM === this;
  }

  can(permission: string): boolean {
    return hasPermission(this._source, permission, host.storedSettings.get(PERMISSIONS_SETTING));
  }

  async assignHotbarMacro(macro: Document | null, slot: number | string): Promise<Document | undefined> {
    return this.update({ hotbar: { ...asData(this._source.hotbar), [slot]: macro?.id ?? null } });
  }

  protected override _configure(options: ModelOptions): void {
    super._configure(options);
    defineHidden(this, "targets", new Set());
  }

  /** Users are built before actors, so the character is looked up when it is asked for. */
  protected override _link(): void {
    const get = (): Of<"Actor"> | null => host.world.Actor.get(this._source.character) ?? null;
    Object.defineProperty(this, "character", { get, configurable: true });
    if (host.confirmedOnly) this.hotbar = undefined;
  }
}

export class Users extends DocumentCollection<User> {
  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }

  get activeGM(): User | null {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  /** Every page picks the same one: the highest role, then the lowest id. */
  getDesignatedUser(test: (user: User) => boolean): User | null {
    return this.filter(test).sort((a, b) => b.role - a.role || (asText(a.id) < asText(b.id) ? -1 : 1))[0] ?? null;
  }
}
