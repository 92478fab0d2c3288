// The same in every run, so that what a run leaves when it is cut off is known, and nothing else is taken for it.

export const SCRATCH_SCENE = "t20SelfTestScene";
export const SCRATCH_FIGHT = "t20SelfTestFight";
export const SCRATCH_ACTORS = {
  character: "t20SelfTestHero0",
  monster: "t20SelfTestBeast",
  formation: "t20SelfTestRanks",
};
