import { areEnemies } from "../../engine/creatures/sides.ts";
import type { Hazard } from "../../engine/setup.ts";
import type { Situation } from "../../engine/simulation.ts";
import { sees, seesCell, sightRange } from "../../engine/space/sight.ts";
import { hasNoticed } from "../../engine/weather/noticed.ts";
import type { Cell } from "../../grid/cell.ts";
import { offsetOf, shifted } from "../drawing/vectors.ts";
import { cellsAt } from "../hazards/extents.ts";
import { columnOf } from "../hazards/places.ts";
import type { Layout } from "../layout.ts";
import { type Pose, worldAt } from "../playback/pose.ts";
import { situationOf } from "../playback/situation.ts";
import { type Cover, coverAt } from "./cover.ts";
import { partyIn } from "./party-sight.ts";

/** What the players are shown at one instant. */
export interface Shown {
  readonly cover: Cover;
  /** By index. */
  readonly party: ReadonlySet<number>;
  readonly creatures: readonly boolean[];
  readonly hazards: readonly boolean[];
}

const known = new WeakMap<Pose, Shown>();

export function shownAt(layout: Layout, pose: Pose): Shown {
  const shown = known.get(pose) ?? find(layout, pose);
  known.set(pose, shown);
  return shown;
}

function find(layout: Layout, pose: Pose): Shown {
  const [cover, party] = [coverAt(layout, pose), new Set(partyIn(layout))];
  const situation = asDrawn(layout, pose, party);
  const hazards = situation.setup.hazards.map((hazard) => showsHazard(layout, pose, situation, cover, hazard));
  const creatures = situation.setup.creatures.map((other, i) => {
    const { status, grip, captor, carriedBy } = pose.creatures[i];
    if (status === "absent" || party.has(i)) return status !== "absent";
    const carrier = layout.indexOf(carriedBy ?? "");
    const isHidden = (index: number): boolean => !party.has(index) && !!layout.scenario.creatures[index]?.hidden;
    if (isHidden(i) || isHidden(carrier)) return false;
    if (party.has(carrier)) return true;
    if (grip > 0 && columnOf(layout.scenario.hazards[captor])) return hazards[captor];
    const cells = other.footprint.cells(situation.world.creatures[i].at);
    if (cells.every((cell) => cover.isConcealed(cell))) return false;
    if (cover.sight.isFromAbove) return cells.some((cell) => cover.isInSight(cell));
    return cover.sight.lookouts.some(
      (lookout) =>
        cells.some((cell) => cover.letsThrough(situation.world.creatures[lookout.index].at, cell)) &&
        sees(situation, lookout, other) &&
        (!areEnemies(lookout, other) || status !== "up" || hasNoticed(situation, lookout, other)),
    );
  });
  return { cover, party, creatures, hazards };
}

/** One who walks or is thrown is looked for where its token is, and not in the last cell that it came to. */
function asDrawn(layout: Layout, pose: Pose, party: ReadonlySet<number>): Situation {
  const [world, { grid }] = [worldAt(pose), layout];
  const creatures = world.creatures.map((state, i) => {
    const moved = offsetOf(layout.creatures[i].middle(state.at), pose.creatures[i].point);
    return party.has(i) ? state : { ...state, at: grid.cellAt(shifted(grid.center(state.at), moved, 1)) };
  });
  return situationOf(layout, { ...world, creatures });
}

/** All of a hazard is shown once any of it is in sight, and so is the warning that it gives. */
function showsHazard(layout: Layout, pose: Pose, situation: Situation, cover: Cover, hazard: Hazard): boolean {
  const { index } = hazard;
  const [funnel, entry] = [pose.funnels[index], layout.scenario.hazards[index]];
  if (entry.hidden || funnel.presence + funnel.warning === 0) return false;
  const cells = cellsAt(layout, pose.world, index, funnel).filter((cell) => !cover.interiors.isHidden(cell));
  // A funnel towers over walls and ridges, so only the weather can hide it.
  const towers = columnOf(entry) !== undefined;
  if (cover.sight.isFromAbove) return cells.some((cell) => towers || cover.isInSight(cell));
  const { setup, world } = situation;
  // A cloud hides what is in it and behind it, but not itself.
  const past = { world, setup: { ...setup, screens: setup.screens.filter((screen) => screen !== hazard) } };
  const isScreen = past.setup.screens.length < setup.screens.length;
  const lookouts = cover.sight.lookouts.filter((lookout) => hasNoticed(situation, lookout, hazard));
  if (!towers && !isScreen) return lookouts.length > 0 && cells.some((cell) => cover.isInSight(cell));
  return lookouts.some((lookout) => {
    const [{ at }, range] = [world.creatures[lookout.index], sightRange(situation, lookout)];
    const isSeen = (cell: Cell): boolean =>
      towers
        ? setup.terrain.singleCell.gap(cell, lookout.footprint, at) <= range
        : !cover.isConcealed(cell) && seesCell(past, lookout, cell);
    return cells.some(isSeen);
  });
}
