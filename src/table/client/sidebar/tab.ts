import type { Data } from "../../common/objects.ts";
import type { AppOptions } from "../apps/options.ts";
import { Panel } from "../apps/panel.ts";
import { host } from "../core/host.ts";
import { t } from "../core/i18n.ts";

/** One tab of the sidebar. Its pop-out is a second instance of the same class, in a window. */
export class AbstractSidebarTab extends Panel {
  static tabName = "";
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    tag: "section",
    classes: ["sidebar-tab"],
    window: { frame: false, positioned: false },
  };
  declare ["constructor"]: typeof AbstractSidebarTab;
  #popout: AbstractSidebarTab | undefined;

  get tabName(): string {
    return this.constructor.tabName;
  }

  override get title(): string {
    return t(`Tab.${this.tabName}`);
  }

  get active(): boolean {
    return host.sidebar.tabGroups.primary === this.tabName;
  }

  get isPopout(): boolean {
    return this.hasFrame;
  }

  get popout(): AbstractSidebarTab | undefined {
    return this.#popout?.rendered ? this.#popout : undefined;
  }

  activate(): void {
    host.sidebar.changeTab(this.tabName, "primary");
  }

  renderPopout(): Promise<AbstractSidebarTab> {
    const window = { frame: true, positioned: true, resizable: true };
    const position = { width: 300, height: 600 };
    this.#popout ??= new this.constructor({ id: "{id}-popout", classes: ["sidebar-popout"], window, position });
    return this.#popout.render({ force: true });
  }

  override render(options: Data | boolean = {}, more: Data = {}): Promise<this> {
    void this.popout?.render(options, more);
    return super.render(options, more);
  }

  override _initializeApplicationOptions(given: Data): AppOptions {
    const options = super._initializeApplicationOptions({ ...given, uniqueId: this.tabName });
    options.classes.push(`${this.tabName}-sidebar`);
    return options;
  }

  override _insertElement(element: HTMLElement): void {
    super._insertElement(element);
    if (this.isPopout) return;
    element.classList.add("tab");
    element.classList.toggle("active", this.active);
    Object.assign(element.dataset, { tab: this.tabName, group: "primary" });
  }
}
