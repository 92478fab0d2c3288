import assert from "node:assert/strict";
import { test } from "node:test";
import { forecast, play } from "target20/testing";

const fight = new URL("fight.json", import.meta.url);
const modules = [new URL(".", import.meta.url)];

test("each step of the fight goes as it expects", async () => {
  const { unmet, log } = await play(fight, { modules });
  assert.deepEqual(unmet, []);
  assert.match(log, /\+ 2 high ground/);
});

test("the party wins more often with the rule", async () => {
  const [under, without] = [await forecast(fight, { modules }), await forecast(fight)];
  assert.ok(under.wins.party > without.wins.party);
});
