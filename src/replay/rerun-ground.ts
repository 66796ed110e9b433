import type { GroundEvent, RuinEvent } from "../engine/ground/events.ts";
import { GROUND } from "../engine/ground/falls.ts";
import type { Part } from "../engine/ground/pieces.ts";
import type { Setup } from "../engine/setup.ts";
import type { World } from "../engine/world.ts";
import { type Cell, cellNumber, cellNumbered, sameCell } from "../grid/cell.ts";
import { newIn, withFlags } from "../scenario/game/flags.ts";
import { lossesOf } from "../scenario/game/losses.ts";
import type { Recording } from "./recording.ts";

// The wreckage of a recording, as state and as events to show.

type GroundState = Pick<World, "broken" | "roofless" | "rubble" | "buildings" | "objects">;

export function groundOf(saved: Recording["rounds"][number], before: World, setup: Setup): GroundState {
  const isAsBefore = saved.broken.length === Object.keys(before.broken).length;
  const broken =
    isAsBefore && saved.broken.every((gate) => before.broken[gate]) ? before.broken : withFlags({}, saved.broken);
  const roofless = withFlags(before.roofless, saved.roofless);
  const places = new Map(saved.objects?.map((one) => [one.id, one]));
  const falls = new Map(saved.toppled?.map((one) => [one.id, one]));
  return {
    broken,
    roofless,
    rubble: withFlags(before.rubble, saved.rubble),
    buildings:
      broken === before.broken && roofless === before.roofless
        ? before.buildings
        : setup.ground.buildings.map((one) => ({
            ...before.buildings[one.index],
            ...lossesOf(one, { broken, roofless }, setup),
          })),
    objects: before.objects.map((state) => {
      const now = places.get(state.id);
      const isSame = !now || (now.status === state.status && sameCell(now.at, state.at));
      return isSame ? state : { ...state, ...now, ...falls.get(state.id) };
    }),
  };
}

/** A recording does not say what did the damage, so it is put down to the nearest funnel, or else to the wind. */
function causeAt(cell: Cell, before: World, after: World, { funnels, weather, terrain }: Setup): string {
  const [nearest] = funnels
    .filter(({ index }) => [before, after].some((world) => world.funnels[index].phase === "down"))
    .map(({ id, index }) => ({ id, steps: terrain.grid.steps(cell, after.funnels[index].at) }))
    .sort((a, b) => a.steps - b.steps);
  return (nearest ?? weather.find(({ rules }) => rules.mph) ?? GROUND).id;
}

export function wreckingBetween(before: World, after: World, setup: Setup): GroundEvent[] {
  const { ground, terrain } = setup;
  const [roofless, rubble] = (["roofless", "rubble"] as const).map((key) => new Set(newIn(after[key], before[key])));
  /** Each changed cell goes into one event. */
  const take = (left: Set<number>, cells: readonly Cell[]): Cell[] =>
    cells.filter((cell) => left.delete(cellNumber(terrain.map, cell)));
  const gone = (parts: readonly Part[]): Part[] =>
    parts.filter(({ gate }) => after.broken[gate] && !before.broken[gate]);
  const atStepZero = (parts: readonly Part[]): RuinEvent["walls"] => parts.map(({ gate }) => ({ gate, step: 0 }));
  const events: GroundEvent[] = [];
  for (const building of before.buildings === after.buildings ? [] : ground.buildings) {
    const [openings, walls, roof] = [gone(building.openings), gone(building.walls), take(roofless, building.roof)];
    if (openings.length + walls.length + roof.length === 0) continue;
    events.push({
      type: "ruin",
      rule: walls.length > 0 ? "collapse" : "torn",
      by: causeAt(building.cells[0], before, after, setup),
      building: building.id,
      openings: atStepZero(openings),
      walls: atStepZero(walls),
      roof: roof.map((at) => ({ at, step: 0 })),
      rubble: take(rubble, [...walls.flatMap(({ beside }) => beside), ...roof]),
    });
  }
  const fallen = [...roofless].map((number) => cellNumbered(terrain.map, number));
  if (fallen.length > 0)
    events.push({
      type: "ruin",
      rule: "roof-falls",
      by: causeAt(fallen[0], before, after, setup),
      openings: [],
      walls: [],
      roof: fallen.map((at) => ({ at, step: 0 })),
      rubble: take(rubble, fallen),
    });
  for (const { id, index, at: from, rules, footprint, gate } of ground.objects) {
    const { at, status, heading, smashed } = after.objects[index];
    if (status !== "toppled" || before.objects[index].status === "toppled") continue;
    const direction = terrain.grid.towards(heading ?? "north");
    const along = Array.from({ length: (rules.length ?? 0) + 1 }, (_, i) => terrain.grid.step(from, direction, i));
    const lying = rules.fixed
      ? along.filter((cell) => after.rubble[cellNumber(terrain.map, cell)])
      : footprint.cells(at);
    events.push({
      type: "topple",
      rule: rules.fixed ? "felled" : sameCell(at, from) ? "overturned" : "hurled",
      by: causeAt(from, before, after, setup),
      object: id,
      step: 0,
      heading: direction.name,
      from,
      to: rules.fixed ? (lying.at(-1) ?? from) : at,
      stoppedBy: smashed ? "wall" : undefined,
      gate,
      rubble: take(rubble, lying),
    });
  }
  return events;
}
