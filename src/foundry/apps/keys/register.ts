import type { DEEDS } from "./deeds.ts";

/** With Foundry's own keys, which select and move a token, these play a whole fight. */
const KEYS: Record<keyof typeof DEEDS, string> = {
  target: "KeyJ",
  attack: "KeyK",
  next: "Period",
  back: "Comma",
};

export function registerKeys(): void {
  for (const deed of ["target", "attack", "next", "back"] as const) {
    game.keybindings.register("target20", deed, {
      name: `TARGET20.Key.${deed}.name`,
      hint: `TARGET20.Key.${deed}.hint`,
      editable: [{ key: KEYS[deed] }],
      restricted: deed === "back",
      onDown() {
        void import("./deeds.ts").then(({ DEEDS }) => DEEDS[deed]());
        return true;
      },
    });
  }
}
