globalThis.Hooks.once("target20.register", (target20) =>
  target20.use("wardens", ({ addClass }) => {
    addClass({
      id: "warden",
      label: "Warden",
      fightsAs: "thief",
      prime: "con",
      experience: [0, 1800],
      hitDice: ["2"],
      peoples: { elf: 9 },
      kits: [{ label: "Woodsman", goods: ["spear", "torch", "torch"] }],
    });
  }),
);
