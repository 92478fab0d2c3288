import { NATURAL } from "../attack/declare.ts";
import type { Figure } from "../battle.ts";
import type { AttackCommand } from "../commands/attack.ts";
import { inContact } from "../contact.ts";
import { findFigure, isUp, targetOf } from "../figure.ts";
import type { Reason } from "../reason.ts";
import type { Command, Situation } from "../rulebook/api.ts";
import { Aims } from "./aims.ts";
import { type Choice, choiceAmong } from "./choice.ts";
import { say } from "./company.ts";
import { type Edit, editsOf, shootsIntoMelee } from "./edits.ts";
import type { AttackAllCommand } from "./reading.ts";
import { habitsOf, type Way, waysOf } from "./ways.ts";

const attackIn = (choice: Choice | Reason): Choice | null =>
  "target" in choice && choice.target !== null ? choice : null;
const commandOf = (choice: Choice | Reason): Command | Reason => ("key" in choice ? choice : choice.command);

/** Chooses for one figure after another, as the battle stands at the time. */
export class Planner {
  readonly aims: Aims;
  readonly #targets: string[];
  readonly #edits: Map<string, Edit>;
  /** Whom the GM's counts send against whom. Null when there are no counts. */
  readonly #sent: Map<Figure, Figure> | null;

  constructor(
    private readonly situation: Situation,
    private readonly command: AttackAllCommand,
    company: Figure[],
    private readonly stands: (figure: Figure) => boolean = isUp,
  ) {
    const { battle } = situation;
    const counts = command.counts?.filter(({ count }) => count > 0);
    this.#targets = counts?.map(({ target }) => target) ?? command.targets ?? [];
    for (const id of this.#targets) targetOf(battle, id);
    this.aims = new Aims(battle, { ...command, targets: this.#targets }, stands);
    this.#edits = editsOf(situation, command.plan);
    this.#sent = counts ? this.#send(company, counts) : null;
  }

  /** Those who are at a target already are the first to be counted against it. */
  #send(company: Figure[], counts: { target: string; count: number }[]): Map<Figure, Figure> {
    const { battle } = this.situation;
    const sent = new Map<Figure, Figure>();
    const wants = counts.map(({ target, count }) => ({ foe: targetOf(battle, target), count }));
    for (const anyone of [false, true]) {
      for (const want of wants) {
        for (const figure of company) {
          if (want.count === 0 || sent.has(figure)) continue;
          if (!(anyone || inContact(battle, figure, want.foe)) || !this.#against(figure, want.foe)) continue;
          sent.set(figure, want.foe);
          want.count -= 1;
        }
      }
    }
    return sent;
  }

  #against(figure: Figure, foe: Figure): Choice | null {
    const { situation, command } = this;
    const foes = this.stands(foe) ? [foe] : [];
    return attackIn(choiceAmong(situation, figure, habitsOf(situation, figure), () => foes, command.intoMelee));
  }

  /** At the GM's targets if it can, and otherwise by the policy. */
  #freely(figure: Figure, ways: (Way | "chores")[] = habitsOf(this.situation, figure)): Choice | Reason {
    const { situation, command, aims } = this;
    const wished =
      this.#targets.length > 0 &&
      attackIn(choiceAmong(situation, figure, ways, (intent) => aims.foesFor(intent, true), command.intoMelee));
    return wished || choiceAmong(situation, figure, ways, (intent) => aims.foesFor(intent, false), command.intoMelee);
  }

  /** What it would do if the GM had not edited the plan. */
  choose(figure: Figure): Choice | Reason {
    const foe = this.#sent?.get(figure);
    if (foe) return this.#against(figure, foe) ?? this.#freely(figure);
    const own = this.#freely(figure);
    return this.#sent && attackIn(own) ? say("heldBack", { name: figure.name }) : own;
  }

  /** The same attack on another foe or, failing that, whatever else it can do. */
  again(figure: Figure, aimed: AttackCommand): Choice | Reason {
    const weapon = aimed.with ?? figure.inHand ?? NATURAL;
    const same = waysOf(this.situation, figure)
      .filter(({ command }) => command.with === weapon && !command.thrown === !aimed.thrown)
      .map(({ command, label }) => ({ command: { ...aimed, ...command }, label }));
    return attackIn(this.#freely(figure, same)) ?? this.#freely(figure);
  }

  /** The GM's word holds, unless its target has since fallen, or a friend has since come in the way of the shot. */
  orderFor(figure: Figure): Command | Reason {
    const { situation } = this;
    const edit = this.#edits.get(figure.id);
    if (!edit) return commandOf(this.choose(figure));
    const { command, aimed, risky } = edit;
    const foe = findFigure(situation.battle, aimed?.target);
    if (!aimed || !foe) return command ?? say("heldBack", { name: figure.name });
    const holds = this.stands(foe) && (risky || this.command.intoMelee === true || !shootsIntoMelee(situation, aimed));
    return holds ? aimed : commandOf(this.again(figure, aimed));
  }
}
