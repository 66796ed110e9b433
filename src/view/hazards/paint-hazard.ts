import type { Brush } from "../drawing/canvas.ts";
import type { Layout } from "../layout.ts";
import type { Pose } from "../playback/pose.ts";
import { REACH } from "./beds.ts";
import { paintBed, putOn } from "./canvas-pen.ts";
import { Covers } from "./covers.ts";
import { facingOf } from "./extents.ts";
import { artOf, bedOf } from "./looks.ts";
import { drawReach, flowOf, massOf } from "./mass.ts";
import { type MoveEvent, placeIn } from "./places.ts";
import { still } from "./spots.ts";
import { UNMOVED } from "./tracks.ts";
import { windOf } from "./vectors.ts";

// Hazards on a plain canvas, as the stage draws them. The brush is scaled to cells.

export function paintTrail(brush: Brush, layout: Layout, pose: Pose, index: number): void {
  const trail = new Covers(layout, index).trail(pose);
  if (trail) paintBed(brush, artOf(layout.scenario.hazards[index]).trail, trail.to);
}

/** One that has yet to come is painted where it will be, lying as for its `first` move. */
export function paintHazard(brush: Brush, layout: Layout, pose: Pose, index: number, first?: MoveEvent): void {
  const [covers, funnel] = [new Covers(layout, index), pose.funnels[index]];
  const art = artOf(layout.scenario.hazards[index], funnel.form);
  const morph = first?.covers
    ? still(covers.at(pose, placeIn(first, 0)))
    : funnel.presence > 0
      ? covers.body(pose)
      : covers.ahead(pose);
  const reach = covers.reach(pose, morph);
  if (reach) paintBed(brush, REACH, reach.from);
  if (reach) drawReach(putOn(brush), layout, index, funnel.point, 0, 1);
  const bed = bedOf(layout.scenario.hazards[index], art);
  if (bed) paintBed(brush, bed, morph.from);
  const mass = massOf(layout, index, art, {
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
  art.draw({ ground: putOn(brush), air: putOn(brush) }, mass);
}
