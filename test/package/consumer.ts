// It is checked in a folder that has the package and no other types.
import {
  builtInCanon,
  chancesOf,
  type Figure,
  Forecaster,
  type Handlers,
  previewOf,
  readCommand,
  type Register,
  resolve,
  seededDice,
  type Target20Hooks,
  undo,
  useModule,
} from "target20";
import { setUp } from "target20/testing";

const isHurt = (figure: Figure): boolean => figure.hp < figure.maxHp;

const register: Register = ({ addRule, modifier, voiceOf, wholeNumber }) => {
  addRule({
    id: "grit",
    on: true,
    options: { bonus: wholeNumber(3, { from: 1, to: 4 }) },
    handlers: ({ bonus }): Handlers => ({
      toHit: (_, { by }) => modifier(isHurt(by) ? bonus : 0, voiceOf("grit")("name")),
    }),
  });
};

export const enter: Target20Hooks["target20.register"] = (target20) => target20.use("grit", register);
// @ts-expect-error -- were the types lost on the way, anything would pass
export const misspelt: Handlers = { toHitt: () => [] };
// @ts-expect-error -- and so would a wrong answer
export const wrong: Register = ({ modifier, voiceOf }) => modifier("2", voiceOf("grit")("name"));

const canon = builtInCanon();
useModule(canon, "grit", register);
const { battle } = await setUp({
  fight: { round: 1, phase: "melee", side: "party", rounds: [{ round: 1, order: ["party", "foes"] }] },
  figures: [
    { id: "Ann", side: "party", class: "fighter", hp: 5, maxHp: 9, weapons: ["sword"] },
    { id: "Orc", side: "foes", hp: 20, ac: 5 },
  ],
});
const situation = { battle, rules: canon.registry.rulebook({ preset: "bare", rules: {} }) };
const attack = { do: "attack", by: "Ann", target: "Orc" } as const;
const read = readCommand(situation.rules, attack);
if ("refusal" in read) throw new Error(read.refusal.reason.key);
const outcome = resolve(situation, read.command, { roll: (purpose) => [purpose === "attack" ? 11 : 4] });
const [preview, chances] = [previewOf(situation, attack), chancesOf(situation, attack)];
if ("refusal" in outcome || "refusal" in preview || "refusal" in chances) throw new Error("It was refused.");
const forecaster = new Forecaster(situation, { seed: 1 });
forecaster.play(10);

console.log(
  JSON.stringify({
    hits: preview.hits,
    hp: [outcome, undo(outcome.battle, outcome.changes)].map((after) => after.battle.figures[1]?.hp),
    runs: forecaster.forecast.runs,
    die: seededDice(1).roll("attack", 1, 1),
  }),
);
