import { Container } from "pixi.js";
import type { Point } from "../../grid/cell.ts";
import { shifted, windOf } from "../drawing/vectors.ts";
import { type Frame, viewOf } from "../frame.ts";
import { clamp, type Layout, lastStarted } from "../layout.ts";
import { ACCENT, PAPER } from "../palette.ts";
import type { Timeline } from "../playback/timeline.ts";
import type { Pen } from "./art/art.ts";
import { artOf, surfaceOf } from "./art/looks.ts";
import { REACH, SURFACES } from "./art/surfaces.ts";
import { facingOf, firstMoveOf } from "./extents.ts";
import { drawReach, flowOf, hazardFrameOf } from "./hazard-frame.ts";
import { HazardShapes } from "./hazard-shapes.ts";
import { type Impact, recoilOf } from "./impacts.ts";
import { drawHeading, drawHeat, drawPull, drawTrailMarks, drawWarning, type MarkingPen } from "./marks.ts";
import { cellsOfRuns, columnOf, isRiver, placeIn, stepsIn } from "./places.ts";
import { lineStyle, ShapeView, surfaceStyle } from "./shape-view.ts";
import { type Flow, type Morph, still } from "./spots.ts";
import { UNMOVED } from "./tracks.ts";

/** In cells. Particles that start this far off the screen may still blow onto it. */
const MARGIN = 5;
/** How opaque the editor draws a hazard that has yet to come or has gone. */
const EDITOR_PRESENCE = 0.85;
/** Seconds for which a hot trail glows. */
const COOLS_IN = 7;

interface Showing {
  readonly morph: Morph;
  /** The same, but for a flood that has yet to come, all of its channel. */
  readonly whole: Morph;
  readonly facing: Point | undefined;
  /** From 0 to 1: how opaque its art is, and how opaque its outlines are, which a warning also shows. */
  readonly presence: number;
  readonly seen: number;
}

/** One hazard's cells, its trail and its reach. A funnel's column is not among them. Its lengths are in cells. */
export class HazardView {
  readonly trail = new ShapeView();
  readonly ground = new Container();
  readonly lines = new Container();
  private readonly layout: Layout;
  private readonly index: number;
  private readonly shapes: HazardShapes;
  private readonly views = {
    reach: new ShapeView(),
    warning: new ShapeView(),
    surface: new ShapeView(),
    reachLine: new ShapeView(),
    end: new ShapeView(),
    line: new ShapeView(),
  };
  /** The way that a flood flows along its channel. */
  private readonly channel: Flow | undefined;
  /** As last drawn. */
  private shown: Morph | undefined;

  constructor(layout: Layout, index: number) {
    const { reach, warning, surface, reachLine, end, line } = this.views;
    this.layout = layout;
    this.index = index;
    this.shapes = new HazardShapes(layout, index);
    this.channel = layout.scenario.hazards[index].type === "flood" ? flowOf(layout, index, undefined) : undefined;
    this.ground.addChild(reach.root, warning.root, surface.root);
    this.lines.addChild(reachLine.root, end.root, line.root);
  }

  covering(point: Point): boolean {
    const { shown } = this;
    return shown?.[shown.share < 0.5 ? "from" : "to"].has(this.layout.grid.cellAt(point)) ?? false;
  }

  draw(frame: Frame, timeline: Timeline, pen: MarkingPen, impacts: readonly Impact[]): void {
    const funnel = frame.pose.funnels[this.index];
    const presence = frame.editing ? Math.max(funnel.presence, EDITOR_PRESENCE) : funnel.presence;
    const seen = Math.max(presence, funnel.warning);
    this.drawTrail(frame, timeline, pen);
    this.ground.visible = this.lines.visible = seen > 0;
    this.shown = undefined;
    if (seen === 0) return;
    const first = frame.editing ? firstMoveOf(timeline, frame.pose, this.index) : undefined;
    const morph = first?.covers ? still(this.shapes.at(frame.pose, placeIn(first, 0))) : this.shapes.body(frame.pose);
    const facing = facingOf(this.layout, frame.pose.world, this.index, first);
    this.shown = funnel.presence === 0 && this.channel && !frame.forPlayers ? this.shapes.ahead(frame.pose) : morph;
    const showing = { morph, whole: this.shown, facing, presence, seen };
    this.drawReach(frame, pen, showing);
    this.drawBody(frame, timeline, pen, showing, impacts);
    this.drawSigns(frame, pen, showing);
    this.drawEnd(frame);
  }

  /** A funnel has its column, and a river its band of water. */
  private hasArt({ pose }: Frame): boolean {
    const [hazard, { front, share }] = [this.layout.scenario.hazards[this.index], pose.funnels[this.index]];
    return !columnOf(hazard) && !(isRiver(hazard) && front + share > 0);
  }

  private drawBody(
    frame: Frame,
    { tracks }: Timeline,
    pen: Pen,
    { morph, facing, presence }: Showing,
    impacts: readonly Impact[],
  ): void {
    const { layout, index } = this;
    const { pose, clock, calm } = frame;
    const [hazard, { form, point, pace }] = [layout.scenario.hazards[index], pose.funnels[index]];
    const art = presence > 0 && this.hasArt(frame) ? artOf(hazard, form) : undefined;
    const surface = art && surfaceOf(hazard, art);
    this.views.surface.draw(morph, surface && surfaceStyle(surface), presence);
    if (!art) return;
    const progress = tracks[index].at(frame.time);
    const heading = hazard.rules.speed > 0 && progress.heading ? progress.heading : facing;
    const motion = calm
      ? { ...UNMOVED, pace: 0, point }
      : { ...progress, pace, point: shifted(point, recoilOf(impacts, index), 1) };
    const [view, flow] = [viewOf(frame, MARGIN), this.channel ?? flowOf(layout, index, heading)];
    art.draw(
      pen,
      hazardFrameOf(layout, index, art, {
        ...motion,
        morph,
        view,
        flow,
        clock,
        presence,
        scale: frame.camera.scale,
        wind: windOf(pose.wind),
      }),
    );
  }

  private drawReach(frame: Frame, pen: Pen, { morph, presence, seen }: Showing): void {
    const { layout, index, views } = this;
    const { point } = frame.pose.funnels[index];
    const reach = this.shapes.reach(frame.pose, morph);
    views.reach.draw(reach, surfaceStyle(REACH), seen);
    views.reachLine.draw(reach, lineStyle(PAPER, 2, frame.camera.scale, true), seen * 0.85);
    if (!reach) return;
    drawReach(pen.ground, layout, index, point, frame.clock, presence);
    drawPull(pen.ground, frame, { reach, morph, point: this.channel ? undefined : point, presence: seen });
  }

  private drawSigns(frame: Frame, { mark }: MarkingPen, { morph, whole, facing, presence, seen }: Showing): void {
    const { layout, index, views } = this;
    const { pose, camera, editing } = frame;
    const [{ id, rules }, { warning, point, pace }] = [layout.scenario.hazards[index], pose.funnels[index]];
    const [isSelected, isComing] = [frame.selected === id, warning > presence];
    const alarm = warning * (1 - presence);
    views.warning.draw(whole, surfaceStyle(SURFACES.hatched), alarm * (1 + 0.2 * Math.sin(frame.clock * 4)));
    const line = isSelected ? ([ACCENT, 3] as const) : isComing ? ([ACCENT, 2] as const) : ([PAPER, 1] as const);
    // The art does not keep to the cells, so a faint line says which of them count.
    const lineAlpha = isSelected || isComing ? 1 : !this.hasArt(frame) ? 0 : editing ? 0.9 : 0.4 * (1 - pace);
    views.line.draw(whole, lineStyle(line[0], line[1], camera.scale, isComing), seen * lineAlpha);
    if (!editing && !isComing) return;
    const [heading, middle] = this.channel ? [this.channel(point), point] : [facing, whole.from.middle];
    if (heading && rules.speed > 0 && !frame.forPlayers) drawHeading(mark, frame, morph.from, middle, heading, seen);
    drawWarning(mark, frame, middle, alarm);
  }

  /** The log tells a whole move before whoever it meets on the way, so the place where it ends is marked. */
  private drawEnd({ pose, camera }: Frame): void {
    const hazard = this.layout.scenario.hazards[this.index];
    const { event, age = 0 } = pose.move ?? {};
    const isOwn = event?.by === hazard.id && hazard.type === "funnel" && !columnOf(hazard) && stepsIn(event) > 0;
    const end = isOwn ? still(this.shapes.at(pose, placeIn(event, stepsIn(event)))) : undefined;
    this.views.end.draw(end, lineStyle(ACCENT, 2, camera.scale, true), 0.8 * clamp(age / 0.25));
  }

  private drawTrail(frame: Frame, { trailChanges }: Timeline, pen: MarkingPen): void {
    const { layout, index } = this;
    const hazard = layout.scenario.hazards[index];
    const [art, trail] = [artOf(hazard), this.shapes.trail(frame.pose)];
    this.trail.draw(trail, surfaceStyle(art.trail));
    if (!trail) return;
    for (let i = lastStarted(trailChanges, frame.time); art.isHot && i >= 0; i--) {
      const { start, duration, funnel, cells, fades } = trailChanges[i];
      const age = frame.time - start;
      if (age > COOLS_IN) break;
      if (funnel !== index || fades || duration === 0) continue;
      const points = cellsOfRuns(cells).flatMap((cell) => (trail.to.has(cell) ? [layout.grid.center(cell)] : []));
      drawHeat(pen.ground, points, clamp(age / duration) * (1 - age / COOLS_IN) ** 3);
    }
    const body = frame.pose.funnels[index].presence > 0 ? this.shapes.body(frame.pose).from : undefined;
    const { slows, hides } = hazard.rules.trail ?? {};
    drawTrailMarks(pen, frame, { trail, body, haze: art.haze, slows, hides });
  }
}
