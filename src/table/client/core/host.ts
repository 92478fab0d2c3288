/**
 * The parts of the page refer to one another all round: an actor to its tokens, a token to the map, the map to sheets.
 * They meet here instead of importing each other. wiring.d.ts gives these interfaces their members.
 */
import type { Generation, Manifest, Module } from "../../common/protocol.ts";

/** The types of the classes that refer to each other. */
export interface Types {
  Manifest: Manifest;
}
export type Of<Name extends keyof Types> = Types[Name];

export interface Host {
  generation: Generation;
  confirmedOnly: boolean;
  manifest: Manifest;
  modules: Module[];
}

// Start-up fills in each member before anything that needs it runs.
export const host = {} as Host;
