import {
  type Battle,
  type BattleEvent,
  type Change,
  type Command,
  type Dice,
  ground,
  type Prompt,
  type Reason,
  resolve,
  RuleFault,
  seededDice,
  type Situation,
  stepOf,
  TURN_SECONDS,
  undo,
} from "../../engine/index.ts";
import { blamed } from "../modules/blame.ts";
import { commandFor, commandForWhen, mustHaveNoOtherField } from "./commands.ts";
import { Fault, type Scenario, type ScenarioStep } from "./format.ts";
import { ScriptedDice } from "./scripted-dice.ts";
import { setUp } from "./setup.ts";

export interface Asked extends Prompt {
  answer: boolean;
}

export interface PlayedStep {
  step: ScenarioStep;
  /** As the step left it. */
  situation: Situation;
  events: BattleEvent[];
  refusal: Reason | null;
  asked: Asked[];
  unusedDice: number;
  extraDice: number;
}

/** A scenario in play. Its `undo` goes through the same journal as a GM's. */
class Playthrough {
  #events: BattleEvent[] = [];
  #asked: Asked[] = [];
  #answers: boolean[] = [];
  /** A `when` is taken back along with the `do` before it. */
  readonly #history: { changes: Change[]; isDo: boolean; clock: Battle["clock"] }[] = [];

  constructor(
    private situation: Situation,
    private readonly generator: Dice,
  ) {}

  play(step: ScenarioStep, index: number): PlayedStep {
    const field = `steps[${index}]`;
    const dice = new ScriptedDice(step.dice, this.generator, `${field}.dice`);
    this.#events = [];
    this.#asked = [];
    this.#answers = step.answers;
    if (!stepOf(this.situation.battle)) this.#run({ do: "start" }, dice, false);
    if (step.when !== undefined) this.#run(commandForWhen(this.situation, step.when, `${field}.when`), dice, false);
    const refusal = this.#do(step, field, dice);
    const { situation } = this;
    return {
      step,
      situation,
      events: this.#events,
      refusal,
      asked: this.#asked,
      unusedDice: dice.unused,
      extraDice: dice.extra,
    };
  }

  #do(step: ScenarioStep, field: string, dice: Dice): Reason | null {
    if (step.do === undefined || step.do === "undo") mustHaveNoOtherField(step, field);
    if (step.do === undefined) return null;
    if (step.do === "undo") return this.#undo();
    if (step.do === "wait") return this.#wait(step, field, dice);
    const read = commandFor(this.situation, step, field);
    return "refusal" in read ? read.refusal.reason : this.#run(read.command, dice, true);
  }

  /** Turns pass on the world's clock, with no rounds. */
  #wait(step: ScenarioStep, field: string, dice: Dice): Reason | null {
    mustHaveNoOtherField(step, field, ["turns"]);
    const { battle, rules } = this.situation;
    const { seconds = 0, round = 1 } = battle.clock ?? {};
    const clock = { seconds: seconds + (step.turns ?? 1) * TURN_SECONDS, round };
    return this.#run({ do: "lapse" }, dice, true, { battle: { ...battle, clock }, rules });
  }

  #run(command: Command, dice: Dice, isDo: boolean, situation = this.situation): Reason | null {
    const { clock } = this.situation.battle;
    const outcome = resolve(situation, command, dice, { ask: (prompt) => this.#answer(prompt) });
    if ("refusal" in outcome && outcome.refusal.fault) throw outcome.refusal.fault;
    if ("refusal" in outcome) return outcome.refusal.reason;
    this.situation = { ...this.situation, battle: outcome.battle };
    this.#events.push(...outcome.events);
    this.#history.push({ changes: outcome.changes, isDo, clock });
    return null;
  }

  #answer(prompt: Prompt): boolean {
    const answer = this.#answers[this.#asked.length] ?? false;
    this.#asked.push({ ...prompt, answer });
    return answer;
  }

  #undo(): Reason | null {
    const last = this.#history.findLastIndex(({ isDo }) => isDo);
    if (last < 0) return ground("nothingToUndo");
    for (const { changes, clock } of this.#history.splice(last).reverse()) {
      this.situation = { ...this.situation, battle: undo({ ...this.situation.battle, clock }, changes).battle };
    }
    return null;
  }
}

export function playScenario(scenario: Scenario, seed: number): PlayedStep[] {
  const generator = seededDice(seed);
  const playthrough = new Playthrough(setUp(scenario, generator), generator);
  return scenario.steps.map((step, index) => {
    try {
      return playthrough.play(step, index);
    } catch (error) {
      throw error instanceof RuleFault ? new Fault(`steps[${index}]`, blamed(error)) : error;
    }
  });
}
