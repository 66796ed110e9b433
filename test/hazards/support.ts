import { Grid } from "../../src/grid/grid.ts";
import { CellSet } from "../../src/grid/shapes/cell-set.ts";
import { play } from "../support/table.ts";

/** A hazard of one cell that always hits for 5, and does nothing else. */
export const PLAIN = { kind: "fire-devil", size: 1, damage: 5, fade: "none", dodged: false, mph: "none" };

/** Plays a drawing in which T is that hazard, with these keys. */
export const hazard = (drawing, t, { dice, ...options } = {}) =>
  play(drawing, { t: { ...PLAIN, ...t }, dice: { attack: 20, ...dice }, ...options });

export const open = (width, height) => Array(height).fill(".".repeat(width)).join("\n");

export const cellsIn = (runs, layout = "square") => CellSet.fromRuns(new Grid(layout), runs).cells();

/** What the hazard covered at the end of its last move, drawn with X. */
export function drawn(played, width, height) {
  const cells = cellsIn(played.all("funnel-move").at(-1).covers.at(-1)).map(String);
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (cells.includes(`${x},${y}`) ? "X" : ".")).join(""),
  );
  return rows.join("\n");
}

export const picture = (drawing) => drawing.trim().replace(/ /g, "");
export const lost = (...creatures) => creatures.map(({ hp }) => 200 - hp);
