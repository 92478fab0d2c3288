import { GRID_TYPES } from "../../common/constants.ts";
import { asText, type Data, getProperty } from "../../common/objects.ts";
import { formGroup, select } from "../apps/questions.ts";
import { el } from "../core/dom.ts";
import { t } from "../core/i18n.ts";
import { ConfigSheet } from "./config-sheet.ts";

/** A scene's name and grid. An input that a render hook adds is saved with the rest. */
export class SceneConfig extends ConfigSheet {
  static override TABS = { sheet: { tabs: [{ id: "basics" }, { id: "grid" }], initial: "basics" } };

  override async _renderHTML(): Promise<HTMLElement[]> {
    const stored = (path: string): string => String(getProperty(this.document._source, path));
    const input = (name: string, type: string): HTMLElement =>
      formGroup(t(`Scene.${name}`), el("input", { type, name, value: stored(name), step: "any" }));
    const types = Object.entries(GRID_TYPES).map(([key, type]): [string, string] => [String(type), t(`Grid.${key}`)]);
    const bodies: Record<string, HTMLElement[]> = {
      basics: [this._nameGroup(), input("width", "number"), input("height", "number")],
      grid: [
        formGroup(t("Scene.grid.type"), select("grid.type", types, stored("grid.type"))),
        ...[input("grid.size", "number"), input("grid.distance", "number"), input("grid.units", "text")],
      ],
    };
    const tabs = Object.entries(this._prepareTabs("sheet"));
    const marks = (id: string, { cssClass }: Data, classes = ""): Record<string, string> => ({
      class: `${classes} ${asText(cssClass)}`,
      "data-group": "sheet",
      "data-tab": id,
    });
    const links = tabs.map(([id, tab]) =>
      el("button", { type: "button", "data-action": "tab", ...marks(id, tab) }, t(`Scene.Tab.${id}`)),
    );
    const pages = tabs.map(([id, tab]) => el("div", marks(id, tab, "tab standard-form"), ...(bodies[id] ?? [])));
    return [el("nav", { class: "sheet-tabs tabs" }, ...links), ...pages];
  }
}
