import { asData, asList, asText, type Data, mergeObject } from "../../common/objects.ts";
import { cleanHTML, el, parseHTML } from "../core/dom.ts";
import { i18n } from "../core/i18n.ts";
import { invoke } from "../core/strict.ts";
import { FormDataExtended } from "./form-data.ts";
import { Panel } from "./panel.ts";

function buttonFor(button: Data, autofocus: boolean): HTMLButtonElement {
  const glyph = asText(button.icon) !== "" && el("i", { class: asText(button.icon), inert: true });
  const attributes = { type: asText(button.type) || "submit", "data-action": asText(button.action), autofocus };
  return el("button", attributes, glyph, el("span", {}, i18n.localize(asText(button.label))));
}

export class DialogV2 extends Panel {
  static override DEFAULT_OPTIONS: Data = { id: "dialog-{id}", tag: "dialog", classes: ["dialog"] };

  /** Resolves to what the button's callback returns, or else its action. A dismissal gives null. */
  static wait({ rejectClose, render, close, ...options }: Data = {}): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const dialog = new this({ ...options, submit: resolve });
      dialog.addEventListener("render", (event) => invoke(render, undefined, event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = invoke(close, undefined, event, dialog);
        if (rejectClose) reject(new Error("The dialog was dismissed."));
        else resolve(result ?? null);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, buttons, ...options }: Data = {}): Promise<unknown> {
    const answers = [
      { action: "yes", label: "TABLE.Yes", icon: "fa-solid fa-check", callback: () => true, ...asData(yes) },
      {
        action: "no",
        label: "TABLE.No",
        icon: "fa-solid fa-xmark",
        default: true,
        callback: () => false,
        ...asData(no),
      },
    ];
    return this.wait(mergeObject({ position: { width: 400 }, buttons: [...answers, ...asList(buttons)] }, options));
  }

  static prompt({ ok, buttons, ...options }: Data = {}): Promise<unknown> {
    const first = { action: "ok", label: "TABLE.Confirm", icon: "fa-solid fa-check", default: true, ...asData(ok) };
    return this.wait(mergeObject({ position: { width: 400 }, buttons: [first, ...asList(buttons)] }, options));
  }

  static input({ ok, ...options }: Data = {}): Promise<unknown> {
    const callback = (_event: Event, { form }: HTMLButtonElement): unknown => form && new FormDataExtended(form).object;
    return this.prompt({ ...options, ok: { callback, ...asData(ok) } });
  }

  override async _renderHTML(): Promise<HTMLElement> {
    const { content } = this.options;
    const buttons = asList(this.options.buttons);
    if (buttons.length === 0) throw new Error("A dialog needs at least one button.");
    const usual = buttons.find((button) => button.default) ?? buttons[0];
    // An element is passed on as markup too, so its listeners are lost.
    const html = content instanceof Element ? content.innerHTML : cleanHTML(asText(content));
    return el(
      "form",
      { class: "dialog-form standard-form", autocomplete: "off", onsubmit: (event) => event.preventDefault() },
      el("div", { class: "dialog-content standard-form" }, parseHTML(html)),
      el("footer", { class: "form-footer" }, ...buttons.map((button) => buttonFor(button, button === usual))),
    );
  }

  override async _onFirstRender(): Promise<void> {
    if (!(this.element instanceof HTMLDialogElement)) return;
    if (this.options.modal) this.element.showModal();
    else this.element.show();
  }

  override _onClickAction(event: MouseEvent, target: HTMLElement): void {
    const button = asList(this.options.buttons).find(({ action }) => action === target.dataset.action);
    if (!button) return;
    event.preventDefault();
    void this.#answer(button, event, target);
  }

  async #answer({ action, callback }: Data, event: Event, target: HTMLElement): Promise<void> {
    const result = (await invoke(callback, undefined, event, target, this)) ?? action;
    await invoke(this.options.submit, undefined, result, this);
    await this.close({ submitted: true });
  }
}
