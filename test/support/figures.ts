// Figures as a scenario file writes them (docs/scenarios.md).

type At = [number, number] | null;

/** A first-level fighter of the party, with a sword, AC 9 and 10 hit points. A null place is off the map. */
export function fighter(id: string, at: At, more: object = {}) {
  return { id, side: "party", class: "fighter", weapons: ["sword"], ...(at && { at }), ...more };
}

/** A foe of one hit die, with a natural attack, AC 9 and 10 hit points. */
export function monster(id: string, at: At, more: object = {}) {
  return { id, side: "foes", ...(at && { at }), ...more };
}
