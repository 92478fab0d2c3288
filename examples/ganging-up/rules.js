/** @type {import("target20").Register} */
export default function register({ addRule, foesInContact, modifier, voiceOf, wholeNumber }) {
  const say = voiceOf("ganging-up");
  const summary = "A blow gains +1 for each friend who is in contact with its target.";
  addRule({
    id: "ganging-up",
    on: true,
    words: { name: "Ganging up", summary, "most.label": "Greatest bonus", bonus: "ganging up" },
    options: { most: wholeNumber(2, { from: 1, to: 4 }) },
    handlers: ({ most }) => ({
      toHit({ battle }, { by, target, kind }) {
        const friends = foesInContact(battle, target).filter(({ id, side }) => side === by.side && id !== by.id);
        return kind === "melee" ? modifier(Math.min(friends.length, most), say("bonus")) : [];
      },
    }),
  });
}

globalThis.Hooks?.once("target20.register", (target20) => target20.use("ganging-up", register));
