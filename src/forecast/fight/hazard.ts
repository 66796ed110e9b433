import { isFloodSpec } from "../../engine/hazards/spec.ts";
import type { Cell } from "../../grid/cell.ts";
import { COLUMN_LOOKS, type Rulebook } from "../../rules/ruleset.ts";
import { valueAt, withKeys } from "../../scenario/keys.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import type { Day } from "../day.ts";

/** How far upwind of the creatures a funnel touches down, in cells. */
const UPWIND = 6;

/** The side of the funnel for which that leaves room. */
const USUAL_SIDE = 4;

export function hazardEntry(
  kind: string,
  { wind }: Day,
  { map, creatures, hazards, source }: Scenario,
  book: Rulebook,
): object {
  const { size } = book.hazards[kind];
  const flood = isFloodSpec(book.hazards[kind]);
  // Where the map has a hazard of this sort, its author has chosen the place.
  const existing = hazards.find(({ type, rules }) =>
    flood ? type === "flood" : type === "funnel" && COLUMN_LOOKS.some((look) => look === rules.look),
  );
  if (existing) {
    const entry = (valueAt(source, "hazards") as unknown[])[hazards.indexOf(existing)];
    const { at, course } = existing;
    const path = course.moves === "path" && { path: course.path, afterPath: valueAt(entry, "afterPath") };
    return withKeys({}, { kind, at, ...path });
  }
  const step = [
    /east/.test(wind) ? 1 : /west/.test(wind) ? -1 : 0,
    /south/.test(wind) ? 1 : /north/.test(wind) ? -1 : 0,
  ];
  const sides = [map.width, map.height];
  const isSquare = map.layout === "square";
  // On squares `at` is a corner, so a wide funnel has to start further north and west to be as far from them.
  const extra = isSquare && !flood ? Math.max(0, size.square - USUAL_SIDE) : 0;
  const margin = flood ? 0 : Math.min(size.square, USUAL_SIDE) - 1;
  const downwind = (cells: number): Cell => {
    const [x, y] = sides.map((side, axis) => {
      const middle =
        creatures.length > 0 ? creatures.reduce((sum, { at }) => sum + at[axis], 0) / creatures.length : side / 2;
      const near = Math.min(
        Math.round(middle) + step[axis] * cells - Math.floor((extra * (step[axis] + 1)) / 2),
        side - 1 - margin - extra,
      );
      return Math.max(near, Math.min(Math.max(0, margin - extra), Math.floor((side - 1) / 2)));
    });
    return [x, y];
  };
  if (!flood) return { kind, at: downwind(-UPWIND) };
  const [at, end] = [downwind(-Math.max(...sides)), downwind(Math.max(...sides))];
  return { kind, at, path: [end] };
}
