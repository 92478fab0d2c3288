import { asText } from "../../common/objects.ts";
import type { Welcome } from "../../common/protocol.ts";
import { createConfig } from "../api/config.ts";
import { emptyWorld } from "../api/world.ts";
import { Notifications } from "../apps/notifications.ts";
import { confirm } from "../apps/questions.ts";
import { createSheet } from "../apps/sheet-registry.ts";
import { Collection } from "../core/collection.ts";
import type { Connection } from "../core/connection.ts";
import { type Host, host } from "../core/host.ts";
import { Board } from "../map/board.ts";
import { packWindow } from "../sidebar/compendium.ts";

/** Fills in all of `host` that exists before the system is loaded. */
export function fillHost(connection: Connection, welcome: Welcome): void {
  const { generation, confirmedOnly, manifest, modules, userId, world } = welcome;
  Object.assign(host, { generation, confirmedOnly, manifest, modules });
  const early: Partial<Host> = {
    ...{ connection, userId, createSheet, packWindow, confirm, ready: false, viewedScene: null, viewedCombat: null },
    config: createConfig(),
    classOf: (name) => host.config[name].documentClass,
    present: new Map(Object.entries(welcome.present)),
    world: emptyWorld(),
    worldTime: world.time,
    storedSettings: new Map(world.documents.Setting.map(({ key, value }) => [asText(key), asText(value)])),
    packs: new Collection(),
    board: new Board(),
    notifications: new Notifications(),
  };
  Object.assign(host, early);
}
