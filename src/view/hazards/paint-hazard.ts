import type { Brush } from "../drawing/canvas.ts";
import { windOf } from "../drawing/vectors.ts";
import type { Layout } from "../layout.ts";
import type { Pose } from "../playback/pose.ts";
import { paintSurface, stampsOn } from "./art/canvas-pen.ts";
import { artOf, surfaceOf } from "./art/looks.ts";
import { REACH } from "./art/surfaces.ts";
import { facingOf } from "./extents.ts";
import { drawReach, flowOf, hazardFrameOf } from "./hazard-frame.ts";
import { HazardShapes } from "./hazard-shapes.ts";
import { type MoveEvent, placeIn } from "./places.ts";
import { still } from "./spots.ts";
import { UNMOVED } from "./tracks.ts";

// Hazards on a plain canvas, as the stage draws them. The brush is scaled to cells.

export function paintTrail(brush: Brush, layout: Layout, pose: Pose, index: number): void {
  const trail = new HazardShapes(layout, index).trail(pose);
  if (trail) paintSurface(brush, artOf(layout.scenario.hazards[index]).trail, trail.to);
}

/** One that has yet to come is painted where it will be, lying as for its `first` move. */
export function paintHazard(brush: Brush, layout: Layout, pose: Pose, index: number, first?: MoveEvent): void {
  const [shapes, funnel] = [new HazardShapes(layout, index), pose.funnels[index]];
  const art = artOf(layout.scenario.hazards[index], funnel.form);
  const morph = first?.covers
    ? still(shapes.at(pose, placeIn(first, 0)))
    : funnel.presence > 0
      ? shapes.body(pose)
      : shapes.ahead(pose);
  const reach = shapes.reach(pose, morph);
  if (reach) paintSurface(brush, REACH, reach.from);
  if (reach) drawReach(stampsOn(brush), layout, index, funnel.point, 0, 1);
  const surface = surfaceOf(layout.scenario.hazards[index], art);
  if (surface) paintSurface(brush, surface, morph.from);
  const frame = hazardFrameOf(layout, index, art, {
    ...UNMOVED,
    morph: { ...morph, share: 0 },
    flow: flowOf(layout, index, facingOf(layout, pose.world, index, first)),
    view: { x: -3, y: -3, width: layout.extent.x + 6, height: layout.extent.y + 6 },
    point: funnel.point,
    presence: 1,
    scale: brush.getTransform().a,
    clock: 0,
    pace: 0,
    wind: windOf(pose.wind),
  });
  art.draw({ ground: stampsOn(brush), air: stampsOn(brush) }, frame);
}
