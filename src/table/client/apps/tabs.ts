import { asList, asText, type Data } from "../../common/objects.ts";

/** What a template needs to draw one group of tabs. */
export function tabContexts(group: string, config: Data, current: string): Record<string, Data> {
  const entries = asList(config.tabs).map((tab): [string, Data] => {
    const id = asText(tab.id);
    const active = id === current;
    const label = tab.label ?? (config.labelPrefix ? `${asText(config.labelPrefix)}.${id}` : undefined);
    const cssClass = [asText(tab.cssClass), active ? "active" : ""].join(" ").trim();
    return [id, { ...tab, group, active, label, cssClass }];
  });
  return Object.fromEntries(entries);
}

export function showTab(content: HTMLElement, group: string, tab: string): void {
  const inGroup = `[data-group="${CSS.escape(group)}"]`;
  if (!content.querySelector(`.tabs ${inGroup}[data-tab="${CSS.escape(tab)}"]`)) {
    throw new Error(`There is no tab "${tab}" in the group "${group}".`);
  }
  for (const element of content.querySelectorAll<HTMLElement>(`.tabs ${inGroup}, .tab${inGroup}`)) {
    element.classList.toggle("active", element.dataset.tab === tab);
  }
}
