import * as v from "valibot";
import { damageDiceOf, damageFormulaOf } from "../attack/damage.ts";
import { aim, declare, NATURAL } from "../attack/declare.ts";
import { chargeRefusals, intentRefusals, targetRefusals } from "../attack/refusals.ts";
import { strike } from "../attack/strike.ts";
import { BANDS, type Figure, type Weapon } from "../battle.ts";
import { figureOf, hasTrait, isUp, targetOf } from "../figure.ts";
import { joined } from "../lists.ts";
import { ground, Impossible } from "../reason.ts";
import { noneOf } from "../round/allowed.ts";
import type { Attack, CommandType, Intent, Offer, Situation } from "../rulebook/api.ts";
import { DEED, Id, MaybeRuling, reader, whole } from "./reading.ts";

const read = reader({
  ...DEED,
  target: v.optional(Id),
  with: v.optional(Id),
  thrown: v.optional(v.boolean()),
  band: v.optional(v.picklist(BANDS)),
  charge: v.optional(v.boolean()),
  withhold: v.optional(v.boolean()),
  stated: v.optional(v.record(Id, v.union([Id, v.boolean(), whole(-99, 99)]))),
  ruling: MaybeRuling,
});

export type AttackCommand = ReturnType<typeof read>;

export function intentOf(situation: Situation, command: AttackCommand): Intent {
  return declare(situation, figureOf(situation.battle, command.by), command);
}

export function attackOf(situation: Situation, intent: Intent, command: AttackCommand): Attack {
  const { battle, rules } = situation;
  const unheard = Object.keys(command.stated ?? {}).find(
    (name) => !rules.handlers.some(({ statements }) => statements?.includes(name)),
  );
  if (unheard !== undefined) throw new Impossible(ground("noSuchStatement", { statement: unheard }));
  const target = targetOf(battle, command.target);
  if (target === intent.by) throw new Impossible(ground("targetSelf", { name: target.name }));
  return aim(situation, intent, target, command);
}

function offerOf(command: AttackCommand, { id, name }: Weapon, deed: string, icon: string): Offer<AttackCommand> {
  return { command, label: ground(deed, { weapon: name }), icon, weapon: id, aimed: true };
}

function waysToUse(by: Figure, weapon: Weapon): Offer<AttackCommand>[] {
  const ways: Offer<AttackCommand>[] = [];
  const command = { do: "attack", by: by.id, with: weapon.id };
  if (weapon.melee) ways.push(offerOf(command, weapon, "strike", "hand-fist"));
  if (!weapon.range) return ways;
  if (hasTrait(weapon, "thrown"))
    ways.push(offerOf({ do: "attack", by: by.id, with: weapon.id, thrown: true }, weapon, "throw", "share"));
  else if (!weapon.melee) ways.push(offerOf(command, weapon, "shoot", "bullseye"));
  return ways;
}

function offers(_situation: Situation, by: Figure): Offer<AttackCommand>[] {
  const armed = joined(...by.weapons.map((weapon) => waysToUse(by, weapon)));
  if (!by.natural) return armed;
  const command = { do: "attack", by: by.id, with: NATURAL };
  return [...armed, { command, label: ground("naturalAttack"), icon: "paw", weapon: NATURAL, aimed: true }];
}

export const attack: CommandType<AttackCommand> = {
  id: "attack",
  read,
  offers,
  *refusals(situation, command) {
    const intent = intentOf(situation, command);
    damageFormulaOf(intent); // A bad formula is found before any die is rolled.
    yield* intentRefusals(situation, intent);
    const aimed = attackOf(situation, intent, command);
    damageDiceOf(situation, aimed);
    yield* targetRefusals(situation, aimed);
    if (command.charge) yield* chargeRefusals(situation, aimed);
  },
  carryOut(play, command) {
    // Whatever is struck in answer waits for the GM along with the attack.
    const withhold = play.withhold === true || command.withhold === true;
    const aimed = attackOf(play, intentOf(play, command), command);
    aimed.withheld = withhold;
    strike(withhold === play.withhold ? play : { ...play, withhold }, aimed, command);
  },
  holdsStep: (situation, figure) =>
    offers(situation, figure).some(({ command }) => {
      const intent = declare(situation, figure, command);
      return (
        noneOf(intentRefusals(situation, intent)) &&
        situation.battle.figures.some(
          (foe) =>
            foe.side !== figure.side && isUp(foe) && noneOf(targetRefusals(situation, aim(situation, intent, foe))),
        )
      );
    }),
};
