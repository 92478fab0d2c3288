import { type Change, type Figure, findFigure, isEqual } from "../../engine/index.ts";
import { findMember } from "../battle/member.ts";
import { readRoster, type Roster } from "../battle/roster.ts";

/** What can be edited by hand. A token dragged meanwhile is left out, as its move is in the queue behind this command. */
function editable(figure: Figure | undefined): unknown {
  if (!figure) return null;
  const { hp, statuses, effects, inHand, weapons, armour, ammunition, spells } = figure;
  return { hp, statuses, effects, inHand, weapons, armour, ammunition, spells };
}

/** The roster read afresh, if the changes would now undo an edit or fall on what is gone. Otherwise the same one. */
export function afterWaiting(roster: Roster, changes: readonly Change[]): Roster {
  const combat = game.combats.get(roster.combat?.id ?? "") ?? null;
  const onTheMap = [...roster.members.values()].find(({ token }) => token?.parent === roster.scene);
  const named = [...roster.members.values()].filter((member) => !member.combatant || !combat);
  const fresh = readRoster(
    combat,
    [onTheMap, ...named].map((member) => findMember(member?.id ?? "")),
  );
  const isAsItWas = (id: string): boolean =>
    isEqual(editable(findFigure(roster.battle, id)), editable(findFigure(fresh.battle, id)));
  const holds =
    combat === roster.combat && changes.every((change) => !("figure" in change) || isAsItWas(change.figure));
  return holds ? roster : fresh;
}
