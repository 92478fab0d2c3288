/** The members of `host`. They are declared apart from it, so that it imports none of the classes that use it. */
import type { DocumentName } from "../../common/hierarchy.ts";
import type { Config } from "../api/config.ts";
import type { WorldCollections } from "../api/world.ts";
import type { ApplicationV2 } from "../apps/application.ts";
import type { Notifications } from "../apps/notifications.ts";
import type { Actor } from "../documents/actor.ts";
import type { Combat } from "../documents/combat.ts";
import type { Combatant } from "../documents/combatant.ts";
import type { Setting } from "../documents/records.ts";
import type { Scene } from "../documents/scene.ts";
import type { TokenDocument } from "../documents/token.ts";
import type { User } from "../documents/user.ts";
import type { Board } from "../map/board.ts";
import type { Token } from "../map/token.ts";
import type { Document } from "../model/document.ts";
import type { CompendiumCollection } from "../model/pack.ts";
import type { SceneControls } from "../screen/scene-controls.ts";
import type { Sidebar } from "../sidebar/sidebar.ts";
import type { Collection } from "./collection.ts";
import type { Connection } from "./connection.ts";

declare module "./host.ts" {
  interface Types {
    Actor: Actor;
    Application: ApplicationV2;
    Combat: Combat;
    Combatant: Combatant;
    Document: Document;
    Pack: CompendiumCollection;
    Placeable: Token;
    Scene: Scene;
    Setting: Setting;
    Token: TokenDocument;
    User: User;
  }

  interface Host {
    connection: Connection;
    config: Config;
    ready: boolean;
    userId: string;
    user: User;
    /** The users who are connected, each with the ids of the tokens that they target. */
    present: Map<string, string[]>;
    world: WorldCollections;
    worldTime: number;
    storedSettings: Map<string, string>;
    packs: Collection<CompendiumCollection>;
    viewedScene: Scene | null;
    viewedCombat: Combat | null;
    board: Board;
    sidebar: Sidebar;
    controls: SceneControls;
    notifications: Notifications;
    classOf(name: DocumentName): typeof Document;
    createSheet(document: Document): ApplicationV2 | null;
    packWindow(pack: CompendiumCollection): ApplicationV2;
    confirm(title: string, question: string): Promise<boolean>;
  }
}
