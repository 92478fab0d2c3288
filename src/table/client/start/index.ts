/** Starts a game in Foundry's order: scripts, init, i18nInit, documents, setup, the interface, ready. */
import { WORLD_NAMES } from "../../common/hierarchy.ts";
import type { Welcome } from "../../common/protocol.ts";
import { exposeWorld } from "../api/game.ts";
import { installGlobals } from "../api/globals.ts";
import { registerHelpers } from "../apps/helpers.ts";
import { ProseMirrorElement } from "../apps/prose-mirror.ts";
import type { Connection } from "../core/connection.ts";
import { Hooks } from "../core/hooks.ts";
import { host } from "../core/host.ts";
import { t } from "../core/i18n.ts";
import { settings } from "../core/settings.ts";
import { CompendiumCollection } from "../model/pack.ts";
import { loadDocument } from "../model/receiving.ts";
import { closeKeybindings } from "../screen/keybindings.ts";
import { registerModeSetting } from "../sidebar/message-modes.ts";
import { fillHost } from "./host.ts";
import { showInterface } from "./interface.ts";
import { receive } from "./messages.ts";
import { loadLanguage, loadPackages } from "./packages.ts";

function loadWorld({ world, packs }: Welcome): void {
  for (const name of WORLD_NAMES) {
    for (const data of world.documents[name]) loadDocument(name, data);
    if (name === "User") host.user = host.world.User.require(host.userId);
  }
  for (const pack of packs.map((data) => new CompendiumCollection(data))) host.packs.set(pack.collection, pack);
}

export async function startGame(connection: Connection, welcome: Welcome): Promise<void> {
  fillHost(connection, welcome);
  const globals = installGlobals();
  registerHelpers();
  customElements.define("prose-mirror", ProseMirrorElement);
  document.body.classList.add("game", `system-${host.manifest.id}`);

  await loadPackages();
  Hooks.callAll("init");
  closeKeybindings();
  registerModeSetting();
  settings.register("core", "permissions", { scope: "world", default: {} });
  settings.register("core", "moduleConfiguration", { scope: "world", default: {} });
  await loadLanguage();
  Hooks.callAll("i18nInit");
  loadWorld(welcome);
  exposeWorld(globals.game);
  Hooks.callAll("setup");
  await showInterface(globals);

  connection.listen(receive);
  void connection.closed.then(() => host.notifications.warn(t("Disconnected"), { permanent: true }));
  host.ready = true;
  Hooks.callAll("ready");
}
