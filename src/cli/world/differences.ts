import { type Battle, seededDice } from "../../engine/index.ts";
import { sideTroop } from "../../rules/shared/troops.ts";
import { cliText } from "../english.ts";
import type { Scenario, ScenarioFigure } from "../scenario/format.ts";
import { setUp } from "../scenario/setup.ts";
import { peopleOf } from "./actors.ts";
import { castOf, isIcon } from "./cast.ts";
import { frameOf } from "./frame.ts";
import { shotsOf } from "./items.ts";

const MOST_NAMED = 5;

function about(difference: string, those: { id: string }[]): string[] {
  const ids = those.slice(0, MOST_NAMED).map(({ id }) => id);
  const names = [...ids, ...(those.length > MOST_NAMED ? ["…"] : [])].join(", ");
  return those.length > 0 ? [cliText(`onTable.${difference}`, { names })] : [];
}

function sidesWithOtherMorale(scenario: Scenario, battle: Battle): { id: string }[] {
  const figures = castOf(scenario, battle).map(({ figure, morale = 0 }) => ({ ...figure, morale }));
  const { fight } = battle;
  const sides = fight?.sides.map((side) => ({ ...side, morale: undefined })) ?? [];
  const onTable = { ...battle, figures, fight: fight && { ...fight, sides } };
  return sides.filter(({ id }) => sideTroop(battle, id).morale !== sideTroop(onTable, id).morale);
}

function mapDifferences({ walls, zones, grid }: Scenario, battle: Battle): string[] {
  if (battle.figures.every(({ place }) => !place)) {
    return walls.length + zones.length > 0 ? [cliText("onTable.noMap")] : [];
  }
  const { shift, width, height } = frameOf(battle);
  const { x, y } = shift;
  const bounds = battle.map?.bounds;
  return [
    ...(bounds && (width - bounds.width > 0.01 || height - bounds.height > 0.01) ? [cliText("onTable.bounds")] : []),
    ...(x + y > 0 ? [cliText("onTable.shifted", { x: Number(x.toFixed(2)), y: Number(y.toFixed(2)) })] : []),
    ...(grid.kind === "square" && grid.diagonals.some((cost) => cost !== 1) ? [cliText("onTable.diagonals")] : []),
  ];
}

/** Each way in which the world differs from the scenario, as a sentence. */
export function differencesOnTable(scenario: Scenario): string[] {
  const { battle } = setUp(scenario, seededDice(1));
  const those = (test: (figure: ScenarioFigure) => boolean): ScenarioFigure[] => scenario.figures.filter(test);
  const sharing = battle.figures.filter(({ ammunition }) => ammunition.some(({ kinds }) => shotsOf(kinds).length > 1));
  return [
    ...(scenario.steps.length > 0 ? [cliText("onTable.steps")] : []),
    ...mapDifferences(scenario, battle),
    ...about(
      "rolled",
      those(({ hp }) => typeof hp === "string"),
    ),
    ...about("ammo", sharing),
    ...about("morale", sidesWithOtherMorale(scenario, battle)),
    ...about(
      "monstersOnly",
      those((one) => one.class !== undefined && (one.fearless || one.fantastic !== undefined)),
    ),
    ...about(
      "talents",
      those(({ talents }) => talents !== undefined),
    ),
    ...about(
      "magicSave",
      those((one) => one.magicSave !== 0 && !peopleOf(one)),
    ),
    ...about(
      "elevation",
      those(({ at, elevation }) => !at && elevation !== 0),
    ),
    ...about(
      "icon",
      those(({ icon }) => icon !== undefined && !isIcon(icon)),
    ),
  ];
}
