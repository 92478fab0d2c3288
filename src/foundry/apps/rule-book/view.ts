import {
  chaptersOf,
  differencesOf,
  displacedBy,
  type RuleChoice,
  type RuleEntry,
  valueWords,
} from "../../../engine/index.ts";
import { registry } from "../../rulebook.ts";
import { say, sayIfKnown, teller } from "../../words.ts";
import { optionText } from "./options.ts";

export function presetName(id: string): string {
  return sayIfKnown(`Preset.${id}`) ?? id;
}

function ruleView(choice: RuleChoice, rule: RuleEntry): object {
  const { id, always, on, differs, idle } = rule;
  const source = registry.sources.get(id);
  return {
    ...{ id, always, on, differs, idle: idle && teller.say(idle) },
    ...{ name: teller.say(rule.name), summary: teller.say(rule.summary), example: teller.say(rule.example) },
    author: [
      teller.say(rule.author),
      source && say("Module.from", { module: game.modules.get(source)?.title ?? source }),
    ]
      .filter(Boolean)
      .join(" "),
    conflicts: on ? [] : displacedBy(registry, choice, id).map(({ reason }) => teller.say(reason)),
    options: (on ? rule.options : []).map(({ name, label, option, value, said }) => ({
      ...{ name, label: teller.say(label), said: teller.say(said), typed: optionText(value) },
      choices: (option.form ? [] : option.choices).map((each) => ({
        label: teller.say(valueWords(id, name, each)),
        selected: each === value,
      })),
    })),
  };
}

/** A choice of rules, as the rule book and the published journal draw it. */
export function bookView(choice: RuleChoice, { onlyOn = false } = {}): object {
  const chapters = chaptersOf(registry, choice).map(({ name, rules }) => ({
    name: teller.say(name),
    rules: rules.filter(({ on }) => on || !onlyOn).map((rule) => ruleView(choice, rule)),
  }));
  return {
    preset: presetName(choice.preset),
    // The preset of a module that is switched off stays chosen until the GM chooses another.
    presets: [...new Set([...registry.presets.keys(), choice.preset])].map((id) => ({
      id,
      label: presetName(id),
      selected: id === choice.preset,
    })),
    differences: differencesOf(registry, choice).map(({ words }) => teller.say(words)),
    chapters: chapters.filter(({ rules }) => rules.length > 0),
  };
}
