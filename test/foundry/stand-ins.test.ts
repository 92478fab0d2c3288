import { expect, test } from "vitest";
import { REFEREE_COMMANDS } from "../../src/engine/index.ts";
import { STAND_INS } from "../../src/foundry/referee/stand-ins.ts";

test("each of the referee's commands has a stand-in with all of its parts", () => {
  expect(STAND_INS.map(({ id }) => id)).toEqual(REFEREE_COMMANDS.map(({ id }) => id));
  for (const type of REFEREE_COMMANDS)
    expect(Object.keys(STAND_INS[0])).toEqual(expect.arrayContaining(Object.keys(type)));
});
