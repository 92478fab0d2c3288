import { type Attack, type Battle, type Question, SIZES, voiceOf } from "../../../engine/index.ts";
import { CASES, friendsAt, type Melee } from "./melee.ts";

// With no map the fight knows who is at the target, and the shooter's owner says how they stand.

const say = voiceOf("fire-into-melee");
const SIDES = [1, 2, 3];
const MASKING = [0, 1, 2];

export const STATEMENTS = ["case", "first", "second", "aside", "masking", "sides"];

/** Unless it is stated otherwise, the friends are before the target, on the line, and of their own sizes. */
export function meleeAsStated(battle: Battle, attack: Attack): Melee | null {
  const { stated } = attack;
  const friends = friendsAt(battle, attack).slice(0, stated.second === "none" ? 1 : 2);
  if (friends.length === 0) return null;
  const said = [stated.first, stated.second];
  return {
    case: CASES.find((name) => name === stated.case) ?? "before",
    friends,
    sizes: friends.map((friend, index) => SIZES.find((size) => size === said[index]) ?? friend.size),
    aside: stated.aside === true,
    masking: MASKING.find((count) => count === stated.masking) ?? 0,
    sides: SIDES.find((count) => count === stated.sides) ?? friends.length,
  };
}

function ask(id: string, value: Question["value"], values: readonly Question["value"][], answers = id): Question {
  const choices = values.map((choice) => ({ value: choice, label: say(`answer.${answers}.${String(choice)}`) }));
  return { id, label: say(`ask.${id}`), choices, value };
}

export function* questionsOn(battle: Battle, attack: Attack, melee: Melee): Generator<Question> {
  yield ask("case", melee.case, CASES);
  if (melee.case === "flank") {
    yield ask("sides", melee.sides, SIDES);
    return;
  }
  const [first = "man", second = "none"] = melee.sizes;
  yield ask("first", first, SIZES, "size");
  if (friendsAt(battle, attack).length > 1) yield ask("second", second, ["none", ...SIZES], "size");
  yield ask("aside", melee.aside, [false, true]);
  yield ask("masking", melee.masking, MASKING);
}
