import { moraleRule } from "./morale.js";
import { phasesOf } from "./phases.js";
import { roundRule } from "./round.js";

/** @type {import("target20").Register} */
export default function register(api) {
  const { addPreset, addRule, addSequence, replaceRule, ruleOf } = api;
  addSequence({ id: "six-phases", phases: phasesOf(api) });
  addRule(roundRule(api));
  addRule(moraleRule(api));

  // The bow's second shot stands idle under any sequence that it does not name.
  const bow = ruleOf("bow-double-shot");
  if (bow) replaceRule({ ...bow, needs: { sequence: { kind: ["phased", "six-phases"] } } });

  addPreset({
    id: "six-phases",
    extends: "thranconia",
    // The built-in run drops weapon and shield, which would make a charge at twice the move useless.
    rules: { sequence: { kind: "six-phases" }, "six-phases-morale": true, running: false },
  });
}
