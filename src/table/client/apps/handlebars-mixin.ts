import { asData, asText, type Data, deepClone, isList, messageOf } from "../../common/objects.ts";
import { parseHTML } from "../core/dom.ts";
import type { ApplicationV2 } from "./application.ts";
import { loadTemplates, renderTemplate } from "./templates.ts";

const texts = (value: unknown): string[] => (isList(value) ? value.map(String) : []);

async function renderPart(id: string, template: string, context: Data): Promise<HTMLElement> {
  let html: string;
  try {
    html = await renderTemplate(template, context);
  } catch (error) {
    throw new Error(`Cannot render the part "${id}": ${messageOf(error)}`, { cause: error });
  }
  const [root, ...others] = parseHTML(html).children;
  if (!(root instanceof HTMLElement) || others.length > 0) {
    throw new Error(`The part "${id}" must render exactly one root element.`);
  }
  root.dataset.applicationPart = id;
  return root;
}

/** Swaps a part for its new rendering. As in Foundry, the focus comes back only to an element with an id or a name. */
function replacePart(prior: HTMLElement, next: HTMLElement, scrollable: string[]): void {
  const within = (root: HTMLElement, selector: string): Element | null =>
    selector ? root.querySelector(selector) : root;
  const scrolls = scrollable.map((selector) => {
    const { scrollTop: top = 0, scrollLeft: left = 0 } = within(prior, selector) ?? {};
    return () => within(next, selector)?.scrollTo({ top, left });
  });
  const focused = prior.querySelector(":focus");
  const key = ["id", "name"].find((name) => focused?.getAttribute(name));
  prior.replaceWith(next);
  if (key) next.querySelector<HTMLElement>(`[${key}="${CSS.escape(focused?.getAttribute(key) ?? "")}"]`)?.focus();
  for (const restore of scrolls) restore();
}

export function HandlebarsApplicationMixin<Base extends typeof ApplicationV2>(base: Base): Base {
  const Parent: typeof ApplicationV2 = base;

  class HandlebarsApplication extends Parent {
    static PARTS: Record<string, Data> = {};
    declare ["constructor"]: typeof HandlebarsApplication;
    #descriptors: Record<string, Data> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    _configureRenderParts(_options: Data): Record<string, Data> {
      return deepClone(this.constructor.PARTS);
    }

    override _configureRenderOptions(options: Data): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    async _preparePartContext(_partId: string, context: Data, _options: Data): Promise<Data> {
      return context;
    }

    _attachPartListeners(_partId: string, _element: HTMLElement, _options: Data): void {}

    override async _renderHTML(context: Data, options: Data): Promise<Record<string, HTMLElement>> {
      const ids = texts(options.parts);
      await loadTemplates(ids.flatMap((id) => texts(this.#descriptors[id]?.templates)));
      const rendered: Record<string, HTMLElement> = {};
      for (const id of ids) {
        const part = this.#descriptors[id];
        if (!part) throw new Error(`${this.constructor.name} has no part "${id}".`);
        context.partId = `${this.id}-${id}`;
        rendered[id] = await renderPart(
          id,
          asText(part.template),
          await this._preparePartContext(id, context, options),
        );
        rendered[id].classList.add(...texts(part.classes));
      }
      return rendered;
    }

    override _replaceHTML(result: unknown, content: HTMLElement, options: Data): void {
      for (const [id, element] of Object.entries(asData(result))) {
        if (!(element instanceof HTMLElement)) continue;
        const prior = content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        if (prior) replacePart(prior, element, texts(this.#descriptors[id]?.scrollable));
        else content.append(element);
        this.#parts[id] = element;
        this._attachPartListeners(id, element, options);
      }
    }
  }

  // The class extends `base`. The compiler can only be told so through a constructor that takes `any`.
  return HandlebarsApplication as unknown as Base;
}
