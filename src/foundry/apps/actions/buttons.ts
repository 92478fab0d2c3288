import { type Command, type Figure, ground, type Offer, offersOf, refusalOf } from "../../../engine/index.ts";
import type { Roster } from "../../battle/roster.ts";
import { say, teller } from "../../words.ts";
import { targetIds } from "./targets.ts";

/** A button as templates/parts/action.hbs draws it. */
export interface ActionButton {
  /** The command as JSON, less its figure. */
  key: string;
  label: string;
  hint: string;
  img?: string | null;
  icon?: string;
  weapon: string | null;
  /** Why the rules would refuse it now. */
  reason: string | null;
  bonus?: string;
}

export function keyOf(command: Command): string {
  return JSON.stringify({ ...command, by: undefined });
}

/** Of several targets, the first that the command is allowed against. */
export function aimedAt(roster: Roster, command: Command): (Command & { target: string }) | undefined {
  const aimed = targetIds().map((target) => ({ ...command, target }));
  return aimed.find((each) => !refusalOf(roster, each)) ?? aimed[0];
}

/** Want of a target dims nothing: the button is how a player learns to pick one. */
export function reasonAgainst(roster: Roster, { command, aimed }: Offer): string | null {
  const reason = refusalOf(roster, (aimed && aimedAt(roster, command)) || command)?.reason;
  return reason && reason.key !== ground("noTarget").key ? teller.say(reason) : null;
}

export function buttonsFor(roster: Roster, figure: Figure): ActionButton[] {
  const items = roster.members.get(figure.id)?.actor.items;
  return offersOf(roster, figure).map((offer) => {
    const label = teller.say(offer.label);
    const reason = reasonAgainst(roster, offer);
    return {
      key: keyOf(offer.command),
      label,
      hint: say(reason ? "Action.barred" : offer.aimed ? "Action.aimed" : "Action.plain", {
        label,
        reason: reason ?? "",
      }),
      img: items?.get(offer.weapon ?? "")?.img,
      icon: offer.icon,
      weapon: offer.weapon ?? null,
      reason,
    };
  });
}
