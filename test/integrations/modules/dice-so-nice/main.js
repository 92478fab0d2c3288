/* global game, Hooks */
// Makes the calls that Dice So Nice makes, and draws nothing. Dice roll until the test calls `land()`.
const throws = [];
const rolling = [];
Object.assign(globalThis, { throws, land: () => rolling.splice(0).forEach((land) => land(true)) });

Hooks.once("ready", () => {
  game.dice3d = {
    showForRoll(roll, user, synchronize, _users, blind, _messageId, _speaker, options) {
      if (globalThis.broken) throw new Error("The dice are broken.");
      if (synchronize || blind) console.error("The stand-in throws only on its own screen.");
      const dice = roll.dice.flatMap(({ faces, results }) => results.map(({ result }) => `d${faces}:${result}`));
      throws.push([user.name, ...dice, ...(options?.secret ? ["secret"] : [])].join(" "));
      return globalThis.quick ? Promise.resolve(true) : new Promise((land) => rolling.push(land));
    },
  };
});

Hooks.on("createChatMessage", (message) => {
  const verdict = { willTrigger3DRoll: message.rolls.length > 0 && message.isContentVisible };
  if (!globalThis.version5) Hooks.callAll("diceSoNiceMessagePreProcess", message.id, verdict);
  const before = verdict.willTrigger3DRoll;
  Hooks.callAll("diceSoNiceMessageProcessed", message.id, verdict);
  if (!globalThis.version5 && before !== verdict.willTrigger3DRoll) console.error("Version 6 warns of this change.");
  if (!verdict.willTrigger3DRoll) return;
  for (const roll of message.rolls) game.dice3d.showForRoll(roll, message.author, false, null, false, message.id);
});
