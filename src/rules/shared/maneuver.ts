import type { Phase } from "../../engine/index.ts";

/** The last phase of the round, at tables where figures push or close. */
export const MANEUVER: Phase = { id: "maneuver", allows: ["maneuver"] };
