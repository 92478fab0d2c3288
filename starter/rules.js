// This file also runs in forecasts and on the command line, so it uses nothing of Foundry's.

/** @param {import("target20").Api} api */
export default function register({ addRule, modifier, voiceOf, wholeNumber }) {
  const say = voiceOf("my-rule");

  addRule({
    id: "my-rule",
    on: true,
    words: {
      name: "My Rule",
      summary: "In melee, whoever stands higher has a bonus to hit.",
      "bonus.label": "Bonus to hit",
      higher: "high ground",
    },
    options: { bonus: wholeNumber(2, { from: 1, to: 4 }) },
    handlers: ({ bonus }) => ({
      toHit(situation, { by, target, kind }) {
        const isHigher = (by.elevation ?? 0) > (target.elevation ?? 0);
        return kind === "melee" && isHigher ? modifier(bonus, say("higher")) : [];
      },
    }),
  });
}
