import * as v from "valibot";
import type { Figure } from "../battle.ts";
import { withIndex } from "../census/watch.ts";
import { Id, reader, whole } from "../commands/reading.ts";
import { inContact } from "../contact.ts";
import { isUp, targetOf } from "../figure.ts";
import type { Reason, Words } from "../reason.ts";
import { attempt, type Refusal } from "../resolve.ts";
import { settled } from "../round/steps.ts";
import type { Command, Situation } from "../rulebook/api.ts";
import { Aims, POLICIES } from "./aims.ts";
import { type Choice, choiceAmong } from "./choice.ts";
import { COMPANY, companyOf, listOf, say } from "./company.ts";
import { habitsOf, type Way } from "./ways.ts";

export const readAttackAll = reader({
  ...COMPANY,
  policy: v.optional(v.picklist(POLICIES)),
  seed: v.optional(whole(0, 2 ** 32 - 1)),
  targets: listOf(Id),
  counts: listOf(v.object({ target: Id, count: whole(0, 5000) })),
  intoMelee: v.optional(v.boolean()),
  withhold: v.optional(v.boolean()),
  plan: listOf(v.object({ by: Id, command: v.unknown() })),
});

export type AttackAllCommand = ReturnType<typeof readAttackAll>;

/** Chooses for one figure after another, as the battle stands at the time. */
export class Planner {
  readonly aims: Aims;
  readonly #targets: string[];
  /** Those whom the GM's counts call on. Null when there are no counts. */
  readonly #called: Map<Figure, Choice> | null;

  constructor(
    private readonly situation: Situation,
    private readonly command: AttackAllCommand,
    company: Figure[],
    stands: (figure: Figure) => boolean = isUp,
  ) {
    const { battle } = situation;
    const counts = command.counts?.filter(({ count }) => count > 0);
    this.#targets = counts?.map(({ target }) => target) ?? command.targets ?? [];
    for (const id of this.#targets) targetOf(battle, id);
    this.aims = new Aims(battle, { ...command, targets: this.#targets }, stands);
    this.#called = counts ? this.#call(company, counts) : null;
  }

  /** Those who are at a target already are the first to be counted against it. */
  #call(company: Figure[], counts: { target: string; count: number }[]): Map<Figure, Choice> {
    const { situation, command } = this;
    const called = new Map<Figure, Choice>();
    const wants = counts.map(({ target, count }) => ({ foe: targetOf(situation.battle, target), count }));
    for (const anyone of [false, true]) {
      for (const want of wants) {
        for (const figure of company) {
          if (want.count === 0) break;
          if (called.has(figure) || !(anyone || inContact(situation.battle, figure, want.foe))) continue;
          const ways = habitsOf(situation, figure).filter((way) => way !== "chores");
          const choice = choiceAmong(situation, figure, ways, () => [want.foe], command.intoMelee);
          if ("key" in choice) continue;
          called.set(figure, choice);
          want.count -= 1;
        }
      }
    }
    return called;
  }

  /** By the GM's targets if it can, and otherwise by the policy. */
  freely(figure: Figure, ways: (Way | "chores")[] = habitsOf(this.situation, figure)): Choice | Reason {
    const among = (named: boolean): Choice | Reason =>
      choiceAmong(this.situation, figure, ways, (intent) => this.aims.foesFor(intent, named), this.command.intoMelee);
    const wished = this.#targets.length > 0 ? among(true) : null;
    return wished && "target" in wished && wished.target !== null ? wished : among(false);
  }

  choose(figure: Figure): Choice | Reason {
    const choice = this.#called?.get(figure);
    if (choice) return choice;
    const own = this.freely(figure);
    return this.#called && "target" in own && own.target !== null ? say("heldBack", { name: figure.name }) : own;
  }
}

/** What a figure will do or, with no command, why it will do nothing. */
export interface PlanRow {
  by: string;
  command: Command | null;
  label: Words | null;
  target: string | null;
  why: Reason | null;
}

function rowsOf(situation: Situation, command: AttackAllCommand): PlanRow[] {
  const company = companyOf(situation.battle, command);
  const planner = new Planner(situation, command, company);
  return company.map((figure): PlanRow => {
    const choice = planner.choose(figure);
    if ("key" in choice) return { by: figure.id, command: null, label: null, target: null, why: choice };
    if (choice.target !== null) planner.aims.note(figure, targetOf(situation.battle, choice.target));
    return { by: figure.id, ...choice, why: null };
  });
}

/** What a side attack would be if no one fell. It rolls nothing, and takes no notice of the command's own `plan`. */
export function planOf(given: Situation, command: AttackAllCommand): PlanRow[] | { refusal: Refusal } {
  const situation = settled(given);
  return withIndex(situation.battle, () => attempt(() => rowsOf(situation, command)));
}
