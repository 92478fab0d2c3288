import { registry } from "./rulebook.ts";

const ICONS = "systems/target20/assets/icons";

/** The engine's "down" is Foundry's "dead", which its tracker and other modules already understand. */
export function effectIdOf(status: string): string {
  return status === "down" ? "dead" : status;
}

export function statusIconOf(status: string): string {
  const owner = [...registry.rules.values()].findLast(({ statuses }) => statuses?.includes(status));
  const isOurs = !owner || !registry.sources.has(owner.id);
  return owner?.icons?.[status] ?? `${ICONS}/${isOurs ? `status/${effectIdOf(status)}` : "spell"}.svg`;
}

export function registerStatuses(): void {
  CONFIG.statusEffects = registry.statuses.map((status) => ({
    id: effectIdOf(status),
    name: `TARGET20.Status.${status}`,
    img: statusIconOf(status),
  }));
}
