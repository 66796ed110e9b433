import { playRound } from "../engine/round.ts";
import { firstStep, recordStep } from "../engine/snapshots.ts";
import type { Point } from "../grid/cell.ts";
import { compile } from "../scenario/compile/compile.ts";
import { channelOf } from "../scenario/compile/flood.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { type Brush, disc, fill, fillAll, glow, painted, placed, stroke } from "./drawing/canvas.ts";
import { strips } from "./drawing/outline.ts";
import { scatter } from "./drawing/scatter.ts";
import { SKY_STYLES, type SkyStyle } from "./effects/skies.ts";
import { facingOf, firstMoveOf } from "./hazards/extents.ts";
import { paintHazard } from "./hazards/paint-hazard.ts";
import { columnOf, isRiver } from "./hazards/places.ts";
import { Layout } from "./layout.ts";
import { floodedCells } from "./map/flooded-cells.ts";
import { paintFloor, paintStanding } from "./map/paint-map.ts";
import { OBJECT_ART } from "./map/paint-objects.ts";
import { roofPatches } from "./map/paint-roofs.ts";
import { wallPatches } from "./map/paint-walls.ts";
import { GROUND_COLOURS, PAPER, teamStyles } from "./palette.ts";
import { UNDAMAGED } from "./playback/damage.ts";
import { poseAt } from "./playback/pose.ts";
import { Timeline } from "./playback/timeline.ts";

/** The most rounds that are played to see how a front will lie. */
const MOST_ROUNDS = 3;

/** A scenario's start as a small picture that fills the given size. */
export function thumbnail(scenario: Scenario, width: number, height: number): HTMLCanvasElement {
  const layout = new Layout(scenario);
  const { extent, creatures, funnels } = layout;
  const scale = Math.min(width / extent.x, height / extent.y);
  const teams = teamStyles(scenario);
  return painted(width, height, (brush) => {
    brush.fillStyle = GROUND_COLOURS[scenario.map.ground].base;
    brush.fillRect(0, 0, width, height);
    brush.setTransform(scale, 0, 0, scale, (width - extent.x * scale) / 2, (height - extent.y * scale) / 2);
    for (const [i, hazard] of scenario.hazards.entries()) {
      if (!isRiver(hazard)) continue;
      stroke(
        brush,
        "#3f7f9c",
        funnels[i].radius * 2,
        channelOf(hazard, scenario.map).map((at) => funnels[i].middle(at)),
      );
      fillAll(brush, GROUND_COLOURS[scenario.map.ground].base, strips(layout.grid, floodedCells(layout, i).dry));
    }
    paintFloor(brush, layout);
    paintHazards(brush, layout);
    paintStanding(brush, layout);
    const scene = { layout, damage: UNDAMAGED, doors: scenario.map.doors.map(({ open }) => open), isDetailed: true };
    for (const patch of [...wallPatches(layout), ...roofPatches(layout)]) patch.paint(brush, scene);
    for (const [i, { at, rules }] of scenario.map.objects.entries())
      placed(brush, layout.objects[i].middle(at), 0, () => {
        const radius = layout.objects[i].radius * OBJECT_ART[rules.look].spread;
        brush.scale(radius, radius);
        OBJECT_ART[rules.look].standing(brush);
      });
    for (const { rules } of scenario.weather) paintSky(brush, SKY_STYLES[rules.look], extent);
    for (const [i, { at, arrives }] of scenario.creatures.entries()) {
      if (arrives !== undefined) continue;
      const { x, y } = creatures[i].middle(at);
      disc(brush, PAPER, x, y, creatures[i].radius + 0.12);
      disc(brush, teams[i].colour, x, y, creatures[i].radius - 0.04);
    }
    for (const [i, hazard] of scenario.hazards.entries()) {
      const style = columnOf(hazard);
      if (!style) continue;
      const { x, y } = funnels[i].middle(hazard.at);
      const { column, streaks, foot, crown, height: tall } = style;
      const { radius } = funnels[i];
      const side = (sign: number): Point[] =>
        [0, 0.25, 0.5, 0.75, 1].map((up) => ({
          x: x + sign * radius * (foot + (crown - foot) * up * up),
          y: y - up * tall * radius * 0.8,
        }));
      glow(brush, column[0], x, y, radius * 1.2);
      fill(brush, column[1], [...side(-1), ...side(1).reverse()]);
      for (let level = 1; level < 5; level++) stroke(brush, streaks, 0.16, [side(-1)[level], side(1)[level - 1]]);
    }
  });
}

/** The hazards that are drawn over their cells: all but funnels and rivers. */
function paintHazards(brush: Brush, layout: Layout): void {
  const { hazards, seed, pins } = layout.scenario;
  const shown = [...hazards.entries()].filter(([, one]) => !columnOf(one) && !isRiver(one));
  if (shown.length === 0) return;
  const [setup, timeline] = [compile(layout.scenario), new Timeline(layout)];
  let step = firstStep(setup, seed);
  timeline.add(step, []);
  const pose = poseAt(timeline, 0);
  for (const [i, { rules, start }] of shown) {
    // A front with no heading takes its shape when it moves. A pin can stop a fight with an error.
    const waits = rules.across && start <= MOST_ROUNDS && pins.length === 0 && !facingOf(layout, pose.world, i);
    while (waits && timeline.rounds.length <= start) {
      step = recordStep(setup, step.world, playRound);
      timeline.add(step, []);
    }
    paintHazard(brush, layout, pose, i, firstMoveOf(timeline, pose, i));
  }
}

function paintSky(brush: Brush, { haze, falls = [] }: SkyStyle, extent: Point): void {
  if (haze) {
    brush.globalAlpha = haze[1];
    brush.fillStyle = haze[0];
    brush.fillRect(-extent.x, -extent.y, 3 * extent.x, 3 * extent.y);
  }
  for (const { count, tint, shape, size, drop, blow, alpha } of falls) {
    const reach = (shape === "streak" ? size / 30 : 0.1) / Math.hypot(drop, blow);
    brush.globalAlpha = alpha;
    for (let i = 0; i < count / 3; i++) {
      const [x, y] = [scatter(i + count, 1) * extent.x, scatter(i + count, 2) * extent.y];
      stroke(brush, tint, shape === "streak" ? 0.07 : 0.2, [
        { x, y },
        { x: x + blow * reach, y: y + drop * reach },
      ]);
    }
  }
  brush.globalAlpha = 1;
}
