/** Who sees a user's messages. The setting and its values were renamed in v14. */
import type { Data } from "../../common/objects.ts";
import { iconButton } from "../core/dom.ts";
import { host } from "../core/host.ts";
import { t } from "../core/i18n.ts";
import { settings } from "../core/settings.ts";

const MODES = [
  { kind: "public", icon: "globe", 13: "publicroll", 14: "public" },
  { kind: "gm", icon: "user-secret", 13: "gmroll", 14: "gm" },
  { kind: "blind", icon: "eye-slash", 13: "blindroll", 14: "blind" },
  { kind: "self", icon: "user", 13: "selfroll", 14: "self" },
];

const settingKey = (): string => (host.generation === 13 ? "rollMode" : "messageMode");

export function modeChoices(): Data {
  const entries = MODES.map((mode) => [mode[host.generation], { label: `TABLE.Chat.Mode.${mode.kind}` }] as const);
  return Object.fromEntries(entries);
}

export function registerModeSetting(): void {
  // On v14 the old key still reads, as null, which has made private rolls public.
  settings.register("core", "rollMode", { scope: "client", default: null });
  settings.register("core", settingKey(), { scope: "client", default: MODES[0]?.[host.generation] });
}

export function modeButtons(): HTMLElement[] {
  const buttons = MODES.map((mode) =>
    iconButton(mode.icon, t(`Chat.Mode.${mode.kind}`), {
      "data-mode": mode.kind,
      "aria-pressed": String(settings.get("core", settingKey()) === mode[host.generation]),
      onclick: async ({ currentTarget }) => {
        for (const button of buttons) button.ariaPressed = String(button === currentTarget);
        await settings.set("core", settingKey(), mode[host.generation]);
      },
    }),
  );
  return buttons;
}
