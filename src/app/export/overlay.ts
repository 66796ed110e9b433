import type { Point } from "../../grid/cell.ts";
import { type Brush, disc, painted, stroke } from "../../view/drawing/canvas.ts";
import { paintHazard, paintTrail } from "../../view/hazards/paint-hazard.ts";
import { columnOf } from "../../view/hazards/places.ts";
import { FONT, INK, PAPER, teamStyles } from "../../view/palette.ts";
import { poseAt } from "../../view/playback/pose.ts";
import type { Timeline } from "../../view/playback/timeline.ts";
import { fail } from "../current.ts";
import { download, fileStem } from "./download.ts";

const PIXELS_A_CELL = 100;
/** Past these a browser makes no canvas. The overlay then keeps its shape, at a smaller size. */
const MOST = { side: 16_384, pixels: 120_000_000 };

/**
 * Saves a transparent PNG of the hazards, their paths and trails, and where everyone is at `time`. It has the frame of
 * the map's original picture.
 */
export function saveOverlay(timeline: Timeline, time: number): void {
  const { scenario, extent } = timeline.layout;
  const { from, to, pixels } = scenario.map.picture ?? { from: { x: 0, y: 0 }, to: extent };
  const cells = [to.x - from.x, to.y - from.y];
  const full = pixels ?? cells.map((length) => length * Math.min(PIXELS_A_CELL, 4096 / Math.max(...cells)));
  const scale = Math.min(1, MOST.side / Math.max(...full), Math.sqrt(MOST.pixels / (full[0] * full[1])));
  const [width, height] = full.map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = painted(width, height, (brush) => {
    brush.scale(width / cells[0], height / cells[1]);
    brush.translate(-from.x, -from.y);
    brush.lineCap = brush.lineJoin = "round";
    paintPaths(brush, timeline, time);
    paintCreatures(brush, timeline, time);
  });
  canvas.toBlob((blob) => {
    if (blob) download(`${fileStem(scenario.name)}-overlay.png`, blob, "image/png");
    else fail(`This browser cannot make a picture of ${width} by ${height} pixels.`);
  });
}

function paintPaths(brush: Brush, timeline: Timeline, time: number): void {
  const { layout, rounds } = timeline;
  const travels = rounds.flatMap(({ beats }) =>
    beats.flatMap(({ act, start }) => (act.type === "travel" && start <= time ? [act] : [])),
  );
  const pose = poseAt(timeline, time);
  for (const i of layout.funnels.keys()) paintTrail(brush, layout, pose, i);
  for (const [i, hazard] of layout.scenario.hazards.entries()) {
    const { id, at } = hazard;
    const body = layout.funnels[i];
    const cells = travels.flatMap(({ move, from, to }) => (move.by === id ? move.path.slice(from, to + 1) : []));
    const path: Point[] = [cells[0] ?? at, ...cells].map((cell) => body.middle(cell));
    const isColumn = columnOf(hazard) !== undefined;
    if (isColumn) stroke(brush, "#7a2e1459", 2 * body.radius, path);
    stroke(brush, INK, 0.2, path);
    stroke(brush, PAPER, 0.1, path);
    const { x, y } = path[path.length - 1];
    if (isColumn) disc(brush, "#2a2f3899", x, y, body.radius);
    else if (pose.funnels[i].presence > 0 || pose.world.funnels[i].phase === "coming")
      paintHazard(brush, layout, pose, i);
  }
}

function paintCreatures(brush: Brush, timeline: Timeline, time: number): void {
  const { scenario, creatures: bodies } = timeline.layout;
  const styles = teamStyles(scenario);
  for (const [i, { at, status }] of poseAt(timeline, time).creatures.entries()) {
    if (status === "absent") continue;
    const { radius } = bodies[i];
    const { x, y } = bodies[i].middle(at);
    disc(brush, PAPER, x, y, radius * 0.9);
    disc(brush, status === "up" ? styles[i].colour : "#4a4f57", x, y, radius * 0.9 - 0.06);
    const lines = [scenario.creatures[i].name, ...(status === "up" ? [] : [status])];
    brush.save();
    // Browsers round a font's size, so the text is set large and scaled down.
    brush.translate(x, y + 0.08);
    brush.scale(0.01, 0.01);
    Object.assign(brush, {
      font: `bold 24px ${FONT}`,
      textAlign: "center",
      lineWidth: 5,
      strokeStyle: INK,
      fillStyle: PAPER,
    });
    // No wider than the token, so that neighbours' names do not run together.
    for (const [row, line] of lines.entries()) {
      brush.strokeText(line, 0, 28 * row, 190 * radius);
      brush.fillText(line, 0, 28 * row, 190 * radius);
    }
    brush.restore();
  }
}
