import * as v from "valibot";
import type { Battle, Figure, Formation } from "../battle.ts";
import { findFigure, isPlayerCharacter, isUp } from "../figure.ts";
import { closedUp, inSlots, layoutOf, slotsOf } from "../formation/layout.ts";
import { droppedFrom } from "../formation/members.ts";
import { type Order, routesInto } from "../formation/places.ts";
import { mustAllBeFree, mustAllGetThere, mustEndApart, mustered, obstaclesToAll } from "../formation/together.ts";
import { FACINGS } from "../geometry/types.ts";
import type { Route } from "../movement/route.ts";
import { walk } from "../movement/walk.ts";
import { ground, Impossible } from "../reason.ts";
import { mustBeAble, mustBeOwnStep } from "../round/allowed.ts";
import type { CommandType } from "../rulebook/api.ts";
import { Id, reader } from "./reading.ts";

const ORDER = { do: Id, formation: Id };
const Slots = v.pipe(v.array(v.pipe(v.array(v.nullable(Id)), v.maxLength(200))), v.maxLength(200));
const readArrange = reader({ ...ORDER, ranks: v.optional(Slots) });
const readWheel = reader({ ...ORDER, facing: v.picklist(FACINGS), inPlace: v.optional(v.boolean()) });

interface Muster {
  formation: Formation;
  members: Figure[];
  /** How they stand before the order. */
  now: Order;
}

interface DrillSpec<Kind> {
  id: string;
  read: (input: unknown) => Kind;
  /** The name of the words for its card. */
  told: string;
  /** With no `ranks`, no one leaves its place. */
  wanted(muster: Muster, command: Kind): Partial<Order>;
}

/** One who is away, or a fallen player character, stays on the roll behind the last rank. */
function mayReturn(battle: Battle, id: string): boolean {
  const figure = findFigure(battle, id);
  return figure
    ? !isUp(figure) && isPlayerCharacter(figure)
    : (battle.elsewhere ?? []).some((other) => other.id === id);
}

/** An order that gives members new slots. They walk there, and it is refused if any of them cannot. */
function defineDrill<Kind extends { do: string; formation: string }>(spec: DrillSpec<Kind>): CommandType<Kind> {
  const plan = (battle: Battle, command: Kind): Muster & { order: Order; routes: Route[] } => {
    const { formation, members } = mustered(battle, command.formation);
    const muster = { formation, members, now: { ranks: layoutOf(battle, formation), facing: formation.facing } };
    const wanted = spec.wanted(muster, command);
    const order = { ...muster.now, ...wanted };
    return { ...muster, order, routes: wanted.ranks ? routesInto(battle, muster.now, order) : [] };
  };
  return {
    id: spec.id,
    read: spec.read,
    *refusals(situation, command) {
      const { members, routes } = plan(situation.battle, command);
      // Overruled, these would leave someone standing in the rock, or on top of another.
      const [blocked] = [...obstaclesToAll(situation.battle, routes), ...mustEndApart(routes)];
      if (blocked) throw new Impossible(blocked);
      for (const member of members.slice(0, 1)) yield* mustBeOwnStep(situation, member);
      for (const member of members) yield* mustBeAble(member);
      yield* mustAllBeFree(
        situation,
        routes.filter(({ feet }) => feet > 0).map(({ figure }) => figure),
      );
      yield* mustAllGetThere(situation, routes);
    },
    carryOut(play, command) {
      const { battle, events } = play;
      const { formation, members, order, routes } = plan(battle, command);
      const told = ground(spec.told, { formation: formation.name, facing: { key: `TARGET20.Facing.${order.facing}` } });
      const dropped = droppedFrom(battle, formation);
      const kept = [...new Set(dropped.map(({ id }) => id))].filter((id) => mayReturn(battle, id));
      for (const words of [told, ...dropped.filter(({ id }) => !kept.includes(id)).map(({ reason }) => reason)]) {
        events.push({ type: "note", words });
      }
      const ranks = [...slotsOf(order.ranks), ...(kept.length > 0 ? [kept] : [])];
      Object.assign(formation, { facing: order.facing, ranks });
      walk(play, routes);
      for (const member of members) member.facing = order.facing;
    },
  };
}

/** Into the slots given, or else back into its marching order. */
export const arrange = defineDrill({
  id: "arrange",
  read: readArrange,
  told: "arranged",
  wanted({ formation, members }, { ranks = formation.ranks }) {
    const slots = inSlots(ranks, members);
    const missing = members.find((member) => !slots.flat().includes(member));
    if (missing) throw new Impossible(ground("noSlot", { name: missing.name }));
    return { ranks: slots };
  },
});

export const closeRanks = defineDrill({
  id: "close-ranks",
  read: reader(ORDER),
  told: "closesRanks",
  wanted: ({ now }) => ({ ranks: closedUp(now.ranks) }),
});

/** The front rank stays the front rank, unless each member is to turn where it stands. */
export const wheel = defineDrill({
  id: "wheel",
  read: readWheel,
  told: "wheels",
  wanted: ({ now }, { facing, inPlace }) => (inPlace ? { facing } : { facing, ranks: now.ranks }),
});
