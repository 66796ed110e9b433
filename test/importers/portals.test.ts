import { describe, expect, test } from "vitest";
import { imported, points, uvtt } from "../support/imports.ts";

describe("a Universal VTT's door in a frame", () => {
  const portal = (closed, ...ends) => ({ bounds: points(...ends), closed });

  test.each([undefined, "doors"])("is one door, with open portals as %s", (portals) => {
    const { map } = imported(
      { map: uvtt({ portals: [portal(false, 4, 2, 4, 3), portal(true, 4, 3, 4, 2)] }) },
      { portals },
    );
    expect([map.doors, map.windows, map.walls]).toEqual([[{ from: [4, 3], to: [4, 2] }], undefined, []]);
  });

  test("keeps the posts of a wider frame, and the window beside it", () => {
    const portals = [
      portal(false, 4, 1, 4, 5),
      portal(true, 4, 2, 4, 3),
      portal(true, 4, 3, 4, 4),
      portal(false, 4, 5, 4, 6),
    ];
    const { map } = imported({ map: uvtt({ portals }) });
    expect([map.doors.length, map.walls.flat(2), map.windows.flat(2)]).toEqual([
      2,
      [4, 1, 4, 2, 4, 4, 4, 5],
      [4, 5, 4, 6],
    ]);
  });
});
