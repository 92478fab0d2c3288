import { messageOf } from "./failure.ts";
import { warn, words } from "../../words.ts";
import { isRepeatClick } from "../actions/submit.ts";
import { onPress } from "../pressing.ts";
import type * as Welcome from "./card.ts";

/** All the rest is loaded on demand, and a fault in it costs only what was asked for. */
function attempt(work: (welcome: typeof Welcome) => unknown): void {
  import("./card.ts").then(work).catch((error: unknown) => {
    console.error(error);
    warn(words("Welcome.failed", { cause: messageOf(error) }));
  });
}

/** A button in the settings. Foundry wants a window there, so this is one that never opens. */
function addMenu(key: "welcome" | "demos", icon: string, work: (welcome: typeof Welcome) => unknown): void {
  class Menu extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      attempt(work);
      return this;
    }
  }
  const prefix = `TARGET20.Welcome.Menu.${key}`;
  game.settings.registerMenu("target20", key, {
    ...{ name: `${prefix}.name`, label: `${prefix}.label`, hint: `${prefix}.hint` },
    ...{ icon: `fa-solid fa-${icon}`, type: Menu, restricted: true },
  });
}

export function registerWelcome(): void {
  game.settings.register("target20", "welcomed", { scope: "world", config: false, type: Boolean, default: false });
  game.settings.register("target20", "rulesAside", { scope: "world", config: false, type: String, default: "" });
  addMenu("welcome", "door-open", ({ postCard }) => postCard());
  addMenu("demos", "chess-knight", ({ showDemos }) => showDemos());

  Hooks.once("ready", () => {
    if (game.user.isActiveGM && !game.settings.get("target20", "welcomed")) attempt(({ welcome }) => welcome());
  });
  Hooks.on("renderChatMessageHTML", (_message, element) => {
    const card = element.querySelector<HTMLElement>(".t20-welcome");
    if (!card || !game.user.isGM) return;
    onPress(card, {
      firstRun: (event, { dataset }) => {
        if (!isRepeatClick(event)) attempt(({ press }) => press(dataset.choice ?? ""));
      },
    });
  });
  // The scene that a page opens on is drawn before the game is ready, so a reload asks nothing.
  Hooks.on("canvasReady", ({ scene }) => {
    const slug: unknown = foundry.utils.getProperty(scene?._source ?? {}, "flags.target20.demo");
    if (typeof slug === "string" && game.ready && game.user.isGM) attempt(({ onDemoViewed }) => onDemoViewed(slug));
  });
}
