import {
  angleAt,
  type Attack,
  type Battle,
  type Figure,
  figuresAt,
  figuresInLine,
  hasFoeInContact,
  inContact,
  isUp,
  type Size,
} from "../../../engine/index.ts";

export const CASES = ["before", "beyond", "flank"] as const;

/** How the shooter's friends stand about a target. */
export interface Melee {
  case: (typeof CASES)[number];
  /** Those at risk: two at most, the nearer to the line of fire first. */
  friends: Figure[];
  /** The sizes that they count as. */
  sizes: Size[];
  /** The first is off the line, so the shooter is off to one side. */
  aside: boolean;
  /** How many other friends the line passes through. */
  masking: number;
  /** How many of left, right and beyond have a friend. */
  sides: number;
}

interface Standing {
  friend: Figure;
  where: "before" | "beyond" | "left" | "right";
  /** Degrees from the line of fire. */
  off: number;
}

function standingOf(battle: Battle, { by, target }: Attack, friend: Figure): Standing {
  const angle = angleAt(battle, target, by, friend);
  const size = Math.abs(angle);
  const off = Math.round(Math.min(size, 180 - size) * 10) / 10;
  if (off > 45) return { friend, off, where: angle < 0 ? "left" : "right" };
  return { friend, off, where: size < 90 ? "before" : "beyond" };
}

export function friendsAt(battle: Battle, { by, target }: Attack): Figure[] {
  return figuresAt(
    battle,
    target,
    (friend) =>
      friend.side === by.side &&
      friend.id !== by.id &&
      friend !== target &&
      isUp(friend) &&
      inContact(battle, friend, target),
  );
}

/** Whether there is any such melee, which is quicker to tell than how it stands. */
export function isIntoMelee(battle: Battle, attack: Attack): boolean {
  const { by, target, band } = attack;
  if (!band) return false;
  return (
    friendsAt(battle, attack).length > 0 ||
    figuresInLine(battle, by, target, by.side).some((friend) => hasFoeInContact(battle, friend))
  );
}

/** Null when no friend is in the melee. With none at the target, those who fight other foes on the line count. */
export function meleeOnMap(battle: Battle, attack: Attack): Melee | null {
  const atTarget = friendsAt(battle, attack);
  const onLine = figuresInLine(battle, attack.by, attack.target, attack.by.side);
  const all: Standing[] =
    atTarget.length > 0
      ? atTarget.map((friend) => standingOf(battle, attack, friend))
      : onLine
          .filter((friend) => hasFoeInContact(battle, friend))
          .map((friend) => ({ friend, where: "before", off: 0 }));
  if (all.length === 0) return null;
  all.sort((a, b) => a.off - b.off || Number(b.where === "before") - Number(a.where === "before"));
  const before = all.filter(({ where }) => where === "before");
  const counted = (before.length > 0 ? before : all).slice(0, 2);
  const friends = counted.map(({ friend }) => friend);
  return {
    case: before.length > 0 ? "before" : all.every(({ where }) => where === "beyond") ? "beyond" : "flank",
    friends,
    sizes: friends.map(({ size }) => size),
    aside: (counted[0]?.off ?? 0) > 22.5,
    masking: onLine.filter((friend) => !atTarget.includes(friend) && !friends.includes(friend)).length,
    sides: new Set(all.map(({ where }) => where)).size,
  };
}
