import { builtInCallings } from "../campaign/characters/built-in.ts";

/** The classes and peoples of this world, with those that its modules add. */
export const callings = builtInCallings();
