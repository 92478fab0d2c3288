import { registry } from "./rulebook.ts";

/** The engine's "down" is Foundry's "dead", which its tracker and other modules already understand. */
export function effectIdOf(status: string): string {
  return status === "down" ? "dead" : status;
}

export function statusIconOf(status: string): string {
  return `systems/target20/assets/icons/status/${effectIdOf(status)}.svg`;
}

export function registerStatuses(): void {
  CONFIG.statusEffects = registry.statuses.map((status) => ({
    id: effectIdOf(status),
    name: `TARGET20.Status.${status}`,
    img: statusIconOf(status),
  }));
}
