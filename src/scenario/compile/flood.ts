import { Cache } from "../../cache/cache.ts";
import { channelThrough, FLOOD_DEPTH, waterLevels } from "../../engine/hazards/shapes/channel.ts";
import type { Flood, HazardBase, Setup } from "../../engine/setup.ts";
import { lengthOf } from "../../engine/space/distance.ts";
import { type Area, type Cell, inArea, mapArea, packed, sameCell } from "../../grid/cell.ts";
import { Grid } from "../../grid/grid.ts";
import { Footprint } from "../../grid/shapes/footprint.ts";
import { frontOffsets, shortestVector } from "../../grid/shapes/front.ts";
import { CellSweep } from "../../grid/shapes/sweep.ts";
import { firstTouch, NEVER, trackThrough } from "../../grid/shapes/track.ts";
import { PlaceTable } from "../../grid/terrain/place-table.ts";
import type { Terrain } from "../../grid/terrain/terrain.ts";
import type { HazardOfType, Scenario, ScenarioHazard, ScenarioMap } from "../scenario.ts";

/** The water washes creatures far past the map, where there is no table. */
const farSteps = new Cache<number>();

export function floodOf(
  hazard: HazardOfType<"flood">,
  base: HazardBase,
  scenario: Scenario,
  terrain: Terrain,
  searched: Area,
): Flood {
  const { rules } = hazard;
  const { footprint } = base;
  const { grid, heights } = terrain;
  const channel = channelOf(hazard, scenario.map);
  const track = trackThrough(grid, channel);
  const levels = waterLevels(channel, footprint, heights, rules.flood.depth ?? FLOOD_DEPTH);
  const isWet =
    (step: number) =>
    (cell: Cell): boolean =>
      inArea(cell, searched) && heights.at(cell) < levels[step];
  let bed: Cell[][] | undefined;
  const bedOf = (): Cell[][] => {
    bed ??= cellsAlong(hazard, channel, footprint, { terrain, rules: scenario.book.settings }).map((cells, step) =>
      cells.filter(isWet(step)),
    );
    return bed;
  };
  const wide = new CellSweep();
  if (rules.across) for (const [step, cells] of bedOf().entries()) wide.add(cells, step);
  const stepOver: Flood["stepOver"] = (body, at) => {
    const step =
      rules.across && inArea(at, searched) ? wide.stepOver(body, at) : firstTouch(track, footprint, body, at);
    return step !== NEVER && !heights.isFlat && heights.under(body, at) >= levels[step] ? NEVER : step;
  };
  const steps = new PlaceTable(terrain.region, stepOver, (body, at) =>
    farSteps.recall([base.cacheId, body.size, at[0], at[1]], () => stepOver(body, at)),
  );
  return {
    type: "flood",
    ...base,
    rules,
    channel,
    track,
    levels,
    bed: bedOf,
    stepOver: (body, at) => steps.at(body, at),
  };
}

/** A front faces along each stretch of its path in turn, and the last stretch goes on to the channel's end. */
function cellsAlong(
  hazard: HazardOfType<"flood">,
  channel: readonly Cell[],
  footprint: Footprint,
  measure: Pick<Setup, "terrain" | "rules">,
): Cell[][] {
  const { grid } = footprint;
  const { across } = hazard.rules;
  const goals = hazard.course.moves === "path" ? [...hazard.course.path] : [];
  let offsets = footprint.offsets;
  return channel.map((at, step) => {
    if (step === 0) goals.unshift(at);
    let hasTurned = false;
    while (goals.length > 1 && sameCell(goals[0], at)) hasTurned = goals.shift() !== undefined;
    if (across && hasTurned && !sameCell(goals[0], at))
      offsets = frontOffsets(footprint, across, shortestVector(grid.offset(at, goals[0])), (line) =>
        lengthOf(measure, line),
      );
    return offsets.map((offset) => grid.step(at, offset));
  });
}

/** Every cell that a flood's front passes. Any other hazard has none. */
export function channelOf({ type, at, size, course }: ScenarioHazard, map: ScenarioMap): Cell[] {
  if (type !== "flood" || course.moves !== "path") return [];
  const footprint = new Footprint(new Grid(map.layout), size);
  return channelThrough([at, ...course.path].map(packed), footprint, map.edge === "open" ? mapArea(map) : undefined);
}
