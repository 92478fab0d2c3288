import {
  type Attack,
  type Battle,
  defineRule,
  type Figure,
  modifier,
  oneOf,
  spaceAt,
  voiceOf,
  type Weapon,
  weaponInHand,
} from "../../engine/index.ts";
import { grip, gripOffers } from "../shared/grip.ts";
import { fitsIn, gripOf, needsOf } from "../shared/space-table.ts";
import { confinementNotes, tooLongForRoom } from "./confinement-notes.ts";

const say = voiceOf("confined-spaces");
const confined = say("confined");

/** With less room than its grip needs, a weapon's d20 counts for 10 at most, and it loses its Attack and Defense. */
export const confinedSpaces = defineRule({
  id: "confined-spaces",
  family: "tight-places",
  options: { table: oneOf("detailed", "simple"), penalty: oneOf("cap", "minus-4") },
  commands: [grip],
  handlers: ({ table, penalty }) => {
    const isConfined = (battle: Battle, { place }: Figure, weapon: Weapon): boolean =>
      !fitsIn(spaceAt(battle, place), needsOf(weapon, table));
    const isCramped = (battle: Battle, { by, weapon, kind }: Attack): boolean =>
      kind === "melee" && weapon !== null && isConfined(battle, by, weapon);
    return {
      refuseAttack: ({ battle }, { by, weapon, kind }) =>
        weapon && kind === "melee" ? tooLongForRoom(spaceAt(battle, by.place), weapon) : [],
      *refuseDeed({ battle }, figure, deed) {
        const weapon = deed === "parry" || deed === "riposte" ? weaponInHand(figure) : undefined;
        if (weapon && isConfined(battle, figure, weapon)) yield confined;
        else if (weapon && deed === "parry" && gripOf(weapon) === "butt") yield say("atButt");
      },
      dieLimit: ({ battle }, attack) =>
        penalty === "cap" && isCramped(battle, attack) ? { value: 10, reason: confined } : null,
      toHit({ battle }, attack) {
        if (!isCramped(battle, attack)) return [];
        const lost = Math.max(0, attack.weapon?.attack ?? 0);
        return [...modifier(-lost, say("bonusLost")), ...modifier(penalty === "cap" ? 0 : -4, confined)];
      },
      armourClass({ battle }, figure) {
        const weapon = weaponInHand(figure);
        return weapon && weapon.defense > 0 && isConfined(battle, figure, weapon)
          ? modifier(weapon.defense, say("bonusLost"))
          : [];
      },
      *badges({ battle }, figure) {
        const weapon = weaponInHand(figure);
        if (weapon && isConfined(battle, figure, weapon)) yield confined;
      },
      weaponNotes: (situation, figure, weapon) => confinementNotes(situation, figure, weapon, table),
      offers: (_situation, figure) => gripOffers(figure),
    };
  },
});
