import * as v from "valibot";
import type { Battle, Figure, Formation } from "../battle.ts";
import { isPlaced } from "../between.ts";
import { findFigure, isUp } from "../figure.ts";
import { layoutOf, slotsOf, trimmed } from "../formation/layout.ts";
import { droppedFrom, findFormation, formationNamed, freshFormation, membersOf } from "../formation/members.ts";
import { FACINGS } from "../geometry/types.ts";
import { ground, Impossible } from "../reason.ts";
import type { CommandType } from "../rulebook/api.ts";
import { Id, reader } from "./reading.ts";

const MOST_MEMBERS = 1000;
/** With no map to say otherwise, they stand two abreast, as in a ten-foot passage. */
const ABREAST = 2;

const readFormUp = reader({
  do: Id,
  formation: Id,
  members: v.pipe(v.array(Id), v.nonEmpty(), v.maxLength(MOST_MEMBERS)),
  name: v.optional(Id),
  facing: v.optional(v.picklist(FACINGS)),
});
const readDisband = reader({ do: Id, formation: Id });

/** Of equals, the first. */
function commonest<Value>(values: Value[]): Value | undefined {
  const countOf = (value: Value): number => values.filter((other) => other === value).length;
  return [...new Set(values)].sort((a, b) => countOf(b) - countOf(a))[0];
}

function inRows(ids: string[], width: number): string[][] {
  return Array.from({ length: Math.ceil(ids.length / width) }, (_, rank) =>
    ids.slice(rank * width, (rank + 1) * width),
  );
}

function release(battle: Battle, recruits: Figure[], keeper: Formation): void {
  const ids = new Set<string | null>(recruits.map(({ id }) => id));
  for (const formation of battle.formations ?? []) {
    if (formation === keeper || !formation.ranks.flat().some((id) => ids.has(id))) continue;
    formation.ranks = trimmed(formation.ranks.map((rank) => rank.map((id) => (ids.has(id) ? null : id))));
  }
}

/** Makes a formation, or makes one anew, of figures as they stand. They leave any other. */
export const formUp: CommandType<ReturnType<typeof readFormUp>> = {
  id: "form-up",
  read: readFormUp,
  carryOut({ battle, events }, command) {
    const chosen = [...new Set(command.members)].flatMap((id) => findFigure(battle, id) ?? []).filter(isUp);
    const side = commonest(chosen.map((figure) => figure.side));
    if (side === undefined) throw new Impossible(ground("noMembers"));
    const allies = chosen.filter((figure) => figure.side === side);
    const recruits = allies.some(isPlaced) ? allies.filter(isPlaced) : allies;
    const known = findFormation(battle, command.formation);
    const formation = known ?? freshFormation(command.formation);
    if (!known) battle.formations = [...(battle.formations ?? []), formation];
    release(battle, recruits, formation);
    formation.name = command.name ?? (formation.name || formation.id);
    formation.side = side;
    const standing = known && known.ranks.length > 0 ? known.facing : undefined;
    formation.facing = command.facing ?? standing ?? commonest(recruits.map(({ facing }) => facing)) ?? "s";
    formation.ranks = inRows(command.members, ABREAST);
    const dropped = droppedFrom(battle, formation);
    formation.ranks = inRows(
      recruits.map(({ id }) => id),
      ABREAST,
    );
    formation.ranks = slotsOf(layoutOf(battle, formation));
    for (const member of recruits) member.facing = formation.facing;
    const values = { formation: formation.name, count: recruits.length, ranks: formation.ranks.length };
    for (const words of [ground("formsUp", values), ...dropped.map(({ reason }) => reason)]) {
      events.push({ type: "note", words });
    }
  },
};

export const disband: CommandType<ReturnType<typeof readDisband>> = {
  id: "disband",
  read: readDisband,
  carryOut({ battle, events }, command) {
    const formation = formationNamed(battle, command.formation);
    for (const member of membersOf(battle, formation)) member.facing = formation.facing;
    formation.ranks = [];
    events.push({ type: "note", words: ground("disbands", { formation: formation.name }) });
  },
};
