import { asText, type Data } from "../../common/objects.ts";
import { menuEntry } from "../apps/context-menu.ts";
import { HandlebarsApplicationMixin } from "../apps/handlebars-mixin.ts";
import { closest, escapeHTML } from "../core/dom.ts";
import { host, type Of } from "../core/host.ts";
import { invoke } from "../core/strict.ts";
import type { Combat } from "../documents/combat.ts";
import type { Combatant } from "../documents/combatant.ts";
import { AbstractSidebarTab } from "./tab.ts";

const TEMPLATES = "templates/sidebar/tabs/combat";
const ROW = ".combatant[data-combatant-id]";

/** The core tracker. A system replaces it with a subclass, through `CONFIG.ui.combat`. */
export class CombatTracker extends HandlebarsApplicationMixin(AbstractSidebarTab) {
  static override tabName = "combat";
  static override DEFAULT_OPTIONS: Data = {
    actions: { activateCombatant: this.#activate, createCombat: this.#create, cycleCombat: this.#cycle },
  };
  static PARTS: Record<string, Data> = {
    header: { template: `${TEMPLATES}/header.hbs` },
    tracker: { template: `${TEMPLATES}/tracker.hbs`, scrollable: [""] },
    footer: { template: `${TEMPLATES}/footer.hbs` },
  };

  get combats(): Combat[] {
    return host.world.Combat.combats;
  }

  get viewed(): Combat | null {
    return host.viewedCombat;
  }

  override _configureRenderOptions(options: Data): void {
    host.viewedCombat = host.world.Combat.active ?? this.combats[0] ?? null;
    super._configureRenderOptions(options);
  }

  async _preparePartContext(partId: string, context: Data, options: Data): Promise<Data> {
    if (partId === "tracker") await this._prepareTrackerContext(context, options);
    else if (partId === "header" || partId === "footer") await this._prepareCombatContext(context, options);
    return context;
  }

  override async _prepareContext(options: Data): Promise<Data> {
    return { ...(await super._prepareContext(options)), user: host.user };
  }

  async _prepareCombatContext(context: Data, _options: Data): Promise<void> {
    const combat = this.viewed;
    const combats = this.combats.map((other, index) => ({ id: other.id, label: index + 1, active: other === combat }));
    const control = combat?.combatant?.players.includes(host.user) ?? false;
    Object.assign(context, { combat, combats, hasCombat: combat !== null, control });
  }

  async _prepareTrackerContext(context: Data, _options: Data): Promise<void> {
    const combat = this.viewed;
    if (!combat) return;
    const turns: Data[] = (context.turns = []);
    for (const [index, combatant] of combat.turns.entries()) {
      if (combatant.visible) turns.push(await this._prepareTurnContext(combat, combatant, index));
    }
  }

  async _prepareTurnContext(combat: Combat, combatant: Combatant, index: number): Promise<Data> {
    const { id, name, img, hidden, initiative, isDefeated, isOwner } = combatant;
    const active = index === combat.turn;
    const css = [active && "active", hidden && "hide", isDefeated && "defeated"].filter(Boolean).join(" ");
    const icons = (combatant.actor?.temporaryEffects ?? [])
      .filter(({ statuses }) => !statuses.has(host.config.specialStatusEffects.DEFEATED))
      .map((effect) => ({ img: effect.img, name: effect.name }));
    const effects = { icons, tooltip: icons.map((effect) => escapeHTML(effect.name)).join(", ") };
    const canPing = Boolean(combatant.token?.object);
    return { id, name, img, hidden, initiative, isDefeated, isOwner, active, css, canPing, resource: null, effects };
  }

  override async _onFirstRender(_context: Data, _options: Data): Promise<void> {
    this._createContextMenu(this._getEntryContextOptions, ".combatant");
    const hookName = "getCombatContextOptions";
    this._createContextMenu(this._getCombatContextOptions, ".encounter-context-menu", { eventName: "click", hookName });
    this.element?.addEventListener("pointerover", ({ target }) => host.board.hover(this.#tokenAt(target)));
    this.element?.addEventListener("pointerleave", () => host.board.hover(null));
    this.element?.addEventListener("dblclick", ({ target }) => {
      const actor = closest(target, "button, input, select") ? null : this.#combatantAt(target)?.actor;
      if (actor?.testUserPermission(host.user, "OBSERVER")) void actor.sheet?.render({ force: true });
    });
  }

  _getEntryContextOptions(): Data[] {
    const isGM = (): boolean => host.user.isGM;
    return [menuEntry("TABLE.Combat.Remove", "trash", isGM, (row) => this.#combatantAt(row)?.delete())];
  }

  _getCombatContextOptions(): Data[] {
    const mayChange = (): boolean => host.user.isGM && this.viewed !== null;
    return [
      menuEntry("TABLE.Combat.Reset", "rotate-left", mayChange, () => this.viewed?.resetAll()),
      menuEntry("TABLE.Combat.End", "trash", mayChange, () => this.viewed?.endCombat()),
    ];
  }

  /** A `.combat-control` calls the Combat's method of the same name. */
  override _onClickAction(event: MouseEvent, target: HTMLElement): void {
    const action = asText(target.dataset.action);
    const combatant = target.matches(".combatant-control") ? this.#combatantAt(target) : undefined;
    if (target.matches(".combat-control") && this.viewed) invoke(Reflect.get(this.viewed, action), this.viewed);
    else if (combatant && action === "toggleHidden") void combatant.update({ hidden: !combatant.hidden });
    else if (combatant && action === "toggleDefeated") void this._onToggleDefeatedStatus(combatant);
    else if (combatant && action === "pingCombatant") this._onPingCombatant(combatant);
    else if (combatant && action === "panToCombatant") this._onPanToCombatant(combatant);
    else if (combatant && action === "rollInitiative") void combatant.parent.rollInitiative([asText(combatant.id)]);
    else super._onClickAction(event, target);
  }

  async _onToggleDefeatedStatus(combatant: Combatant): Promise<void> {
    const active = !combatant.isDefeated;
    await combatant.update({ defeated: active });
    await combatant.actor?.toggleStatusEffect(host.config.specialStatusEffects.DEFEATED, { overlay: true, active });
  }

  _onPingCombatant({ token }: Combatant): void {
    if (token?.object?.visible) host.board.ping(token.object.center);
  }

  _onPanToCombatant({ token }: Combatant): void {
    if (token?.object?.visible) host.board.camera.pan(token.object.center);
  }

  #combatantAt(target: EventTarget | null): Combatant | undefined {
    return this.viewed?.combatants.get(closest(target, ROW)?.dataset.combatantId);
  }

  #tokenAt(target: EventTarget | null): Of<"Placeable"> | null {
    const token = this.#combatantAt(target)?.token?.object;
    return token?.visible ? token : null;
  }

  static #activate(this: CombatTracker, event: Event, row: HTMLElement): void {
    if (!closest(event.target, "input, select")) this.#tokenAt(row)?.control();
  }

  static async #create(): Promise<void> {
    const [made] = await host.classOf("Combat").createDocuments([{}]);
    await host.world.Combat.get(made?.id)?.activate();
  }

  static async #cycle(_event: Event, { dataset }: HTMLElement): Promise<void> {
    await host.world.Combat.get(dataset.combatId)?.activate();
  }
}
