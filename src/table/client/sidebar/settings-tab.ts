import { instances } from "../apps/application.ts";
import { ask, formGroup } from "../apps/questions.ts";
import { el, icon } from "../core/dom.ts";
import { host } from "../core/host.ts";
import { t } from "../core/i18n.ts";
import { settings } from "../core/settings.ts";
import { SettingsConfig } from "./settings-config.ts";
import { AbstractSidebarTab } from "./tab.ts";

async function manageModules(): Promise<void> {
  const groups = host.modules.map(({ id, title, active }) =>
    formGroup(title, el("input", { type: "checkbox", name: id, checked: active })),
  );
  const chosen = await ask(t("Settings.Modules"), ...groups);
  if (!chosen) return;
  await settings.set("core", "moduleConfiguration", chosen);
  location.reload();
}

export class Settings extends AbstractSidebarTab {
  static override tabName = "settings";

  override async _renderHTML(): Promise<(HTMLElement | false)[]> {
    const { manifest, generation } = host;
    const configure = (): unknown => (instances.get("settings-config") ?? new SettingsConfig()).render({ force: true });
    return [
      el("h2", {}, `${manifest.title} ${manifest.version}`),
      el("p", { class: "hint" }, t("Disclaimer", { generation })),
      el(
        "button",
        { type: "button", "data-app": "configure", onclick: configure },
        icon("gears"),
        t("Settings.Configure"),
      ),
      host.user.isGM &&
        host.modules.length > 0 &&
        el("button", { type: "button", onclick: manageModules }, icon("cube"), t("Settings.Modules")),
      el("button", { type: "button", onclick: () => location.assign("/") }, icon("door-open"), t("Settings.Leave")),
    ];
  }
}
