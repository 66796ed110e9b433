import type { Immutable } from "immer";
import type { FightEvent } from "../../engine/events.ts";
import type { Snapshot } from "../../engine/snapshots.ts";
import type { World } from "../../engine/world.ts";
import { type Cell, cellNumber, cellNumbered, inArea, sameCell } from "../../grid/cell.ts";
import { compile } from "../compile/compile.ts";
import type { Scenario } from "../scenario.ts";
import { type Flags, newIn, withFlags } from "./flags.ts";
import type { Shape } from "./game.ts";
import { matchGround } from "./ground-shape.ts";
import { lossesOf } from "./losses.ts";
import { inverted } from "./matching.ts";

// Wreckage, carried from one version of a scenario to another. In each function `now` is the shape of `scenario`.

type Wreckage = Pick<Snapshot, "broken" | "doused" | "roofless" | "rubble" | "buildings" | "objects">;

/** Tells where the damage to a cell is now. That of a building which has been moved goes with it. */
export function whereNow(was: Shape, now: Shape, scenario: Scenario): (cell: Cell) => Cell {
  const { buildings, moved } = matchGround(was, now, scenario);
  const { ground, terrain } = compile(scenario);
  const { grid } = terrain;
  const places = new Map<string, Cell>();
  for (const i of moved) {
    const [{ cells, walls }, from] = [ground.buildings[i], was.buildings?.[buildings[i]].at as Cell];
    const back = grid.offset(now.buildings?.[i].at as Cell, from);
    for (const cell of [...cells, ...walls.flatMap(({ beside }) => beside)])
      places.set(String(grid.step(cell, back)), cell);
  }
  return (cell) => (places.size > 0 && places.get(String(cell))) || cell;
}

export function recastGround(old: Snapshot, fresh: World, was: Shape, now: Shape, scenario: Scenario): Wreckage {
  const setup = compile(scenario);
  const { ground, terrain } = setup;
  const match = matchGround(was, now, scenario);
  const numbered = (flags: Flags, place: (cell: Cell) => Cell, keeps?: (number: number) => boolean): Flags => {
    const cells = newIn(flags).map((number) => place(cellNumbered(was, number)));
    const numbers = cells.filter((cell) => inArea(cell, terrain.area)).map((cell) => cellNumber(now, cell));
    return unlessSame(flags, keeps ? numbers.filter(keeps) : numbers);
  };
  const objects = match.objects.map((from, i) => {
    const [state, { at }] = [old.objects[from] ?? fresh.objects[i], fresh.objects[i]];
    // One that was thrown lies where it landed, unless it has been given another place.
    const stays =
      state.status === "toppled" && !ground.objects[i].rules.fixed && sameCell(at, was.objects?.[from].at ?? at);
    const isSame = state.id === fresh.objects[i].id && (stays || sameCell(state.at, at));
    return isSame ? state : { ...state, id: fresh.objects[i].id, at: stays ? state.at : at };
  });
  const firstObject = match.gates.length - (now.blocking?.length ?? 0);
  const broken = unlessSame(old.broken, [
    ...match.gates.flatMap((from, gate) => (gate < firstObject && old.broken[from] ? gate : [])),
    ...ground.objects.flatMap(({ gate, index }) => (objects[index].status === "toppled" ? (gate ?? []) : [])),
  ]);
  const place = whereNow(was, now, scenario);
  let canFall: Set<number> | undefined;
  const roofless = numbered(old.roofless, place, (number) => {
    canFall ??= new Set(ground.roofs.flatMap(({ cells }) => cells.map((cell) => cellNumber(now, cell))));
    return canFall.has(number);
  });
  return {
    broken,
    doused: numbered(old.doused, (cell) => cell),
    roofless,
    rubble: numbered(old.rubble, place),
    buildings: ground.buildings.map((building, i) => ({
      id: building.id,
      quality: old.buildings[match.buildings[i]]?.quality ?? null,
      ...lossesOf(building, { broken, roofless }, setup),
    })),
    objects,
  };
}

/** A set that has not changed stays shared with the worlds before it. */
function unlessSame(old: Flags, numbers: readonly number[]): Flags {
  const now = withFlags({}, numbers);
  return newIn(now, old).length + newIn(old, now).length === 0 ? old : now;
}

type Event = Immutable<FightEvent>;

/** Stands in for an event about something that is gone, so that the log's lines keep their places. */
const NOTHING: Event = { type: "edit", rule: "intervention" };

/** Past events, with the numbers and ids that their gates, buildings and objects have now. */
export function recastEvents(events: readonly Event[], was: Shape, now: Shape, scenario: Scenario): readonly Event[] {
  if (
    !events.some(
      (one) =>
        ["ruin", "topple", "wreck", "quality", "brace"].includes(one.type) ||
        "through" in one ||
        one.rule === "wreckage" ||
        one.rule === "fallen-on",
    )
  )
    return events;
  const match = matchGround(was, now, scenario);
  const gates = inverted(match.gates);
  const ids = new Map<string, string | undefined>();
  for (const list of ["buildings", "objects"] as const) {
    const places = inverted(match[list]);
    for (const [i, { id }] of (was[list] ?? []).entries()) ids.set(id, now[list]?.[places.get(i) ?? -1]?.id);
  }
  const place = whereNow(was, now, scenario);
  const parts = <Part extends { readonly gate: number }>(all: readonly Part[]): Part[] =>
    all.flatMap((part) => (gates.has(part.gate) ? [{ ...part, gate: gates.get(part.gate) as number }] : []));
  return events.map((event): Event => {
    switch (event.type) {
      case "ruin":
        if (event.building !== undefined && !ids.get(event.building)) return NOTHING;
        return {
          ...event,
          building: event.building && ids.get(event.building),
          openings: parts(event.openings),
          walls: parts(event.walls),
          roof: event.roof.map((one) => ({ ...one, at: place(one.at) })),
          rubble: event.rubble.map(place),
        };
      case "topple": {
        const object = ids.get(event.object);
        return object ? { ...event, object, gate: gates.get(event.gate ?? -1) } : NOTHING;
      }
      case "quality":
        return ids.get(event.of) ? { ...event, of: ids.get(event.of) as string } : NOTHING;
      case "brace":
        return event.object ? { ...event, object: ids.get(event.object) } : event;
      case "wreck":
        return { ...event, broken: parts(event.broken) };
      case "throw": {
        const through = event.through?.map((one) => ({
          ...one,
          gates: one.gates.flatMap((gate) => gates.get(gate) ?? []),
        }));
        return through ? { ...event, through } : event;
      }
      default:
        return "by" in event && event.by && ids.get(event.by) ? { ...event, by: ids.get(event.by) as string } : event;
    }
  });
}
