import { voiceOf, yesOrNo } from "../../engine/index.ts";
import { CLOSE } from "./clinch.ts";

/** Whether the figure steps away from a foe who closes. */
export const GIVE_GROUND = yesOrNo("giveGround", voiceOf(CLOSE)("order"));
