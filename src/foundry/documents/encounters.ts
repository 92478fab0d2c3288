import { CardData } from "../data/card.ts";
import { CombatData } from "../data/combat.ts";
import { CombatantData } from "../data/combatant.ts";
import { PleaData } from "../data/plea.ts";
import { SpaceBehavior } from "../data/space.ts";
import { Target20ChatMessage } from "./chat-message.ts";
import { Target20Combat } from "./combat.ts";
import { Target20Combatant } from "./combatant.ts";
import { Target20Token } from "./token.ts";

export function registerEncounters(): void {
  CONFIG.Combat.documentClass = Target20Combat;
  CONFIG.Combat.dataModels.base = CombatData;
  CONFIG.Combatant.documentClass = Target20Combatant;
  CONFIG.Combatant.dataModels.base = CombatantData;
  CONFIG.Token.documentClass = Target20Token;
  Object.assign(CONFIG.RegionBehavior.dataModels, { space: SpaceBehavior });
  Object.assign(CONFIG.RegionBehavior.typeIcons, { space: "fa-solid fa-dungeon" });
  CONFIG.ChatMessage.documentClass = Target20ChatMessage;
  Object.assign(CONFIG.ChatMessage.dataModels, { card: CardData, plea: PleaData });
}
