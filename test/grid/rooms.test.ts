import fc from "fast-check";
import { expect, test } from "vitest";
import { cellsIn } from "../../src/grid/cell.ts";
import { loadScenario } from "../../src/index.ts";
import { compile } from "../../src/scenario/compile/compile.ts";
import { anyMap, cellIn, check } from "../support/arbitrary.ts";

/** Every place that can be walked to, found the slow way. */
function reachedFrom(start, { grid }, area, passage, gates) {
  const open = new Set(cellsIn(area).map(String));
  const reached = [start];
  open.delete(String(start));
  for (const at of reached)
    for (const direction of grid.directions) {
      const to = grid.step(at, direction);
      if (passage.canStep(at, direction, gates) && open.delete(String(to))) reached.push(to);
    }
  return reached.map(String).sort();
}

test("two places are in one room just when the gates, as they stand, leave a way between them", () => {
  check(
    fc.property(anyMap, cellIn(0, 11), fc.array(fc.boolean(), { minLength: 40 }), (map, start, isGone) => {
      const doors = map.doors.map((door) => ({ ...door, open: false, locked: true }));
      const file = { rules: "square-d20", houseRules: { settings: { wallHp: 5 } }, map: { ...map, doors } };
      const { terrain, pathfinder } = compile(loadScenario(file));
      const gates = {
        doors: doors.map((_, door) => isGone[door]),
        broken: Object.fromEntries(
          terrain.map.sections.flatMap((_, i) => (isGone[i + 10] ? [[doors.length + i, true]] : [])),
        ),
      };
      const passage = terrain.narrowest;
      fc.pre(passage.fits(start, gates));
      const rooms = pathfinder.roomsFor(passage);
      const roomOf = (at) => rooms.atNow(at, 1, () => gates);
      const together = cellsIn(pathfinder.area).filter((at) => passage.fits(at, gates) && roomOf(at) === roomOf(start));
      expect(together.map(String).sort()).toEqual(reachedFrom(start, terrain, pathfinder.area, passage, gates));
    }),
    40,
  );
});
