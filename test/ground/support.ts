import { play } from "../support/table.ts";

export const RULESETS = ["square-d20", "hex-pool", "pf1e", "pf2e-kingmaker", "dnd5e"];
export const HUT = { id: "hut", build: "timber", from: [10, 10], to: [12, 12] };

/** A hut of 3 by 3 cells, with a door to the south and a window to the east. */
export const hutMap = (building = {}, more = {}) => ({
  grid: "square",
  width: 30,
  height: 24,
  walls: [
    [
      [11, 13],
      [10, 13],
      [10, 10],
      [13, 10],
      [13, 11],
    ],
    [
      [13, 12],
      [13, 13],
      [12, 13],
    ],
  ],
  windows: [
    [
      [13, 11],
      [13, 12],
    ],
  ],
  doors: [{ id: "door", from: [11, 13], to: [12, 13] }],
  roofs: [{ from: [10, 10], to: [12, 12] }],
  buildings: [{ ...HUT, ...building }],
  ...more,
});

/** A funnel that covers the whole hut and harms nobody by itself. Everything is of middling quality. */
export const storm = (mph, { map = hutMap(), t, dice, ...options } = {}) =>
  play(".", {
    rules: "dnd5e",
    t: { at: [8, 8], size: 7, speed: 0, mph, upTo: "fine", ...t },
    dice: { quality: 50, ...dice },
    ...options,
    map,
  });

export const last = (played) => played.replay.snapshots.at(-1);
export const report = (played) => played.replay.rounds.at(-1);
export const lostParts = (played) =>
  Object.entries(report(played).buildings[0]).flatMap(([part, lost]) => (lost === true ? [part] : []));
export const order = (what, details = {}, on = "a", round = 1) => ({ round, do: what, on, ...details });
