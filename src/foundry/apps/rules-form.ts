// The house rules form. It is generated from the registry, so a new rule needs nothing here.
import {
  isAllowed,
  isEqual,
  type Option,
  type OptionValue,
  optionsOf,
  type Rule,
  type RuleChoice,
} from "../../engine/index.ts";
import { chooseRules, chosenRules, registry } from "../rulebook.ts";
import { say, sayIfKnown, templatePath, warn, words } from "../words.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

// @ts-ignore TS2321: the compiler runs out of stack on the first use of the mixin that it checks
class FormBase extends HandlebarsApplicationMixin(ApplicationV2) {}

function ruleView(rule: Rule, choice: RuleChoice): object {
  const chosen = registry.rulebook(choice).settings[rule.id];
  const values = optionsOf(rule, chosen ?? {});
  const text = (key: string): string | undefined => sayIfKnown(`Rule.${rule.id}.${key}`);
  return {
    ...{ id: rule.id, always: rule.always, on: chosen !== undefined },
    ...{ name: text("name") ?? rule.id, summary: text("summary"), credit: text("credit") },
    options: Object.entries(rule.options ?? {}).map(([name, { choices, form }]) => ({
      name,
      label: text(`${name}.label`) ?? name,
      typed: form && optionText(values[name]),
      choices: (form ? [] : choices).map((value) => ({
        label: text(`${name}.${optionText(value)}`) ?? value,
        selected: value === values[name],
      })),
    })),
  };
}

/** "pike, lance" for a list, and "8: 1, 12: 3" for a table. */
function optionText(value: OptionValue | undefined): string {
  if (typeof value !== "object") return String(value);
  return (Array.isArray(value) ? value : Object.entries(value).map((entry) => entry.join(": "))).join(", ");
}

function typedValue(option: Option, text: string): OptionValue | undefined {
  const parts = text
    .split(",")
    .map((part) => part.trim())
    .filter(Boolean);
  const rows = parts.map((part) => part.split(":").map((half) => half.trim()));
  const value =
    option.form === "words" ? parts : Object.fromEntries(rows.map(([key = "", count]) => [key, Number(count)]));
  if (isAllowed(option, value)) return value;
  warn(words("Rules.notLike", { text, example: optionText(option.initial) }));
  return undefined;
}

/** The choice after one control has changed. It keeps only what differs from the preset. */
function changed(choice: RuleChoice, control: HTMLInputElement | HTMLSelectElement): RuleChoice {
  const rule = registry.rules.get(control.dataset.rule ?? "");
  const option = control.dataset.option ?? "";
  const others = Object.entries(choice.rules).filter(([id]) => (rule ? id !== rule.id : !registry.rules.has(id)));
  // A new preset starts afresh, but for the rules of modules that are switched off just now.
  if (!rule) return { preset: control.value, rules: Object.fromEntries(others) };

  const spec = rule.options?.[option];
  const value =
    "selectedIndex" in control ? spec?.choices[control.selectedIndex] : spec && typedValue(spec, control.value);
  const on = spec !== undefined || ("checked" in control && control.checked);
  const options = { ...registry.rulebook(choice).settings[rule.id], ...(value !== undefined && { [option]: value }) };
  const without = { ...choice, rules: Object.fromEntries(others) };
  const next = { ...choice, rules: { ...without.rules, [rule.id]: on && options } };
  return isEqual(registry.rulebook(next).settings, registry.rulebook(without).settings) ? without : next;
}

export class RulesForm extends FormBase {
  static override DEFAULT_OPTIONS = {
    id: "target20-rules",
    tag: "form",
    classes: ["target20", "t20-rules"],
    window: { title: "TARGET20.Rules.title", resizable: true },
    position: { width: 560, height: 640 },
    form: { handler: RulesForm.#save, closeOnSubmit: true },
  };

  static override PARTS = { form: { template: templatePath("forms/rules"), scrollable: [".t20-rule-list"] } };

  #choice = chosenRules();

  protected override async _prepareContext(
    ...args: Parameters<FormBase["_prepareContext"]>
  ): ReturnType<FormBase["_prepareContext"]> {
    const choice = this.#choice;
    return Object.assign(await super._prepareContext(...args), {
      presets: [...registry.presets.keys()].map((id) => ({
        ...{ id, selected: id === choice.preset },
        label: sayIfKnown(`Preset.${id}`) ?? id,
      })),
      rules: [...registry.rules.values()].map((rule) => ruleView(rule, choice)),
    });
  }

  protected override _onChangeForm(...args: Parameters<FormBase["_onChangeForm"]>): void {
    super._onChangeForm(...args);
    // The form holds no other kind of control, and `instanceof` fails in a window that v14 has detached.
    this.#choice = changed(this.#choice, args[1].target as HTMLInputElement | HTMLSelectElement);
    void this.render();
  }

  static async #save(this: RulesForm): Promise<void> {
    await chooseRules(this.#choice);
    ui.notifications.info(say("Rules.saved"));
  }
}

export function registerRulesForm(): void {
  game.settings.registerMenu("target20", "rules", {
    ...{ name: "TARGET20.Rules.title", label: "TARGET20.Rules.open", hint: "TARGET20.Rules.hint" },
    ...{ icon: "fa-solid fa-book", type: RulesForm, restricted: true },
  });
}
