import { type CommandType, type Figure, hasStatus, Impossible, isUp, setStatus, voiceOf } from "../../engine/index.ts";
import { readTroopOrder, type TroopOrder, troopNamed } from "./troops.ts";

const say = voiceOf("morale");
const SHAKEN = ["routed", "withdrawing"];

const isShaken = (figure: Figure): boolean => SHAKEN.some((status) => hasStatus(figure, status));

/** The GM steadies figures who are routed or withdrawing. Each rule that can break figures brings this command. */
export const rally: CommandType<TroopOrder> = {
  id: "rally",
  read: readTroopOrder,
  refusals({ battle }, command) {
    const { name, figures } = troopNamed(battle, command);
    if (!figures.some(isShaken)) throw new Impossible(say("steady", { name }));
    return [];
  },
  carryOut({ battle, events }, command) {
    const { name, figures } = troopNamed(battle, command);
    for (const figure of figures) for (const status of SHAKEN) setStatus(figure, status, false);
    events.push({ type: "note", words: say("rallies", { name }) });
  },
  offers: (_situation, figure) =>
    isUp(figure) && isShaken(figure)
      ? [{ command: { do: "rally", side: figure.side }, label: say("rally"), icon: "flag" }]
      : [],
};
