import { instances } from "../apps/application.ts";
import { el, icon } from "../core/dom.ts";
import { host } from "../core/host.ts";
import { t } from "../core/i18n.ts";
import { SettingsConfig } from "./settings-config.ts";
import { AbstractSidebarTab } from "./tab.ts";

export class Settings extends AbstractSidebarTab {
  static override tabName = "settings";

  override async _renderHTML(): Promise<HTMLElement[]> {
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
      el("button", { type: "button", onclick: () => location.assign("/") }, icon("door-open"), t("Settings.Leave")),
    ];
  }
}
