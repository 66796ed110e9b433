import { Container } from "pixi.js";
import type { Point } from "../../grid/cell.ts";
import { type Frame, viewOf } from "../frame.ts";
import { clamp, type Layout, lastStarted } from "../layout.ts";
import { ACCENT, PAPER } from "../palette.ts";
import type { Timeline } from "../playback/timeline.ts";
import type { Pen } from "./art.ts";
import { BEDS, REACH } from "./beds.ts";
import { type Knock, recoilOf } from "./blows.ts";
import { Covers } from "./covers.ts";
import { facingOf, firstMoveOf } from "./extents.ts";
import { artOf, bedOf } from "./looks.ts";
import { drawHeading, drawHeat, drawPull, drawTrailMarks, drawWarning, type MarkingPen } from "./marks.ts";
import { drawReach, flowOf, massOf } from "./mass.ts";
import { cellsOfRuns, columnOf, isRiver, placeIn, stepsIn } from "./places.ts";
import { bedStyle, lineStyle, ShapeView } from "./shape-view.ts";
import { type Flow, type Morph, still } from "./spots.ts";
import { UNMOVED } from "./tracks.ts";
import { shifted, windOf } from "./vectors.ts";

/** What is this far out of sight may still blow into it. */
const MARGIN = 5;
/** How plainly the editor shows one that is not there. */
const GHOST = 0.85;
/** Seconds for which a hot trail glows. */
const COOLS_IN = 7;

interface Showing {
  readonly morph: Morph;
  /** The same, but for a flood that has yet to come, all of its channel. */
  readonly whole: Morph;
  readonly facing: Point | undefined;
  /** How plainly its picture is drawn, and its lines. */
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
  private readonly covers: Covers;
  private readonly views = {
    reach: new ShapeView(),
    warning: new ShapeView(),
    bed: new ShapeView(),
    reachLine: new ShapeView(),
    end: new ShapeView(),
    line: new ShapeView(),
  };
  /** For a flood. */
  private readonly channel: Flow | undefined;
  /** As last drawn. */
  private shown: Morph | undefined;

  constructor(layout: Layout, index: number) {
    const { reach, warning, bed, reachLine, end, line } = this.views;
    this.layout = layout;
    this.index = index;
    this.covers = new Covers(layout, index);
    this.channel = layout.scenario.hazards[index].type === "flood" ? flowOf(layout, index, undefined) : undefined;
    this.ground.addChild(reach.root, warning.root, bed.root);
    this.lines.addChild(reachLine.root, end.root, line.root);
  }

  covering(point: Point): boolean {
    const { shown } = this;
    return shown?.[shown.share < 0.5 ? "from" : "to"].has(this.layout.grid.cellAt(point)) ?? false;
  }

  draw(frame: Frame, timeline: Timeline, pen: MarkingPen, knocks: readonly Knock[]): void {
    const funnel = frame.pose.funnels[this.index];
    const presence = frame.editing ? Math.max(funnel.presence, GHOST) : funnel.presence;
    const seen = Math.max(presence, funnel.warning);
    this.drawTrail(frame, timeline, pen);
    this.ground.visible = this.lines.visible = seen > 0;
    this.shown = undefined;
    if (seen === 0) return;
    const first = frame.editing ? firstMoveOf(timeline, frame.pose, this.index) : undefined;
    const morph = first?.covers ? still(this.covers.at(frame.pose, placeIn(first, 0))) : this.covers.body(frame.pose);
    const facing = facingOf(this.layout, frame.pose.world, this.index, first);
    this.shown = funnel.presence === 0 && this.channel && !frame.forPlayers ? this.covers.ahead(frame.pose) : morph;
    const showing = { morph, whole: this.shown, facing, presence, seen };
    this.drawReach(frame, pen, showing);
    this.drawBody(frame, timeline, pen, showing, knocks);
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
    knocks: readonly Knock[],
  ): void {
    const { layout, index } = this;
    const { pose, clock, calm } = frame;
    const [hazard, { form, point, pace }] = [layout.scenario.hazards[index], pose.funnels[index]];
    const art = presence > 0 && this.hasArt(frame) ? artOf(hazard, form) : undefined;
    const bed = art && bedOf(hazard, art);
    this.views.bed.draw(morph, bed && bedStyle(bed), presence);
    if (!art) return;
    const progress = tracks[index].at(frame.time);
    const heading = hazard.rules.speed > 0 && progress.heading ? progress.heading : facing;
    const motion = calm
      ? { ...UNMOVED, pace: 0, point }
      : { ...progress, pace, point: shifted(point, recoilOf(knocks, index), 1) };
    const [view, flow] = [viewOf(frame, MARGIN), this.channel ?? flowOf(layout, index, heading)];
    art.draw(
      pen,
      massOf(layout, index, art, {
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
    const reach = this.covers.reach(frame.pose, morph);
    views.reach.draw(reach, bedStyle(REACH), seen);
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
    views.warning.draw(whole, bedStyle(BEDS.hatched), alarm * (1 + 0.2 * Math.sin(frame.clock * 4)));
    const line = isSelected ? ([ACCENT, 3] as const) : isComing ? ([ACCENT, 2] as const) : ([PAPER, 1] as const);
    // The picture is loose, so a faint line says which cells count.
    const plainness = isSelected || isComing ? 1 : !this.hasArt(frame) ? 0 : editing ? 0.9 : 0.4 * (1 - pace);
    views.line.draw(whole, lineStyle(line[0], line[1], camera.scale, isComing), seen * plainness);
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
    const end = isOwn ? still(this.covers.at(pose, placeIn(event, stepsIn(event)))) : undefined;
    this.views.end.draw(end, lineStyle(ACCENT, 2, camera.scale, true), 0.8 * clamp(age / 0.25));
  }

  private drawTrail(frame: Frame, { trailChanges }: Timeline, pen: MarkingPen): void {
    const { layout, index } = this;
    const hazard = layout.scenario.hazards[index];
    const [art, trail] = [artOf(hazard), this.covers.trail(frame.pose)];
    this.trail.draw(trail, bedStyle(art.trail));
    if (!trail) return;
    for (let i = lastStarted(trailChanges, frame.time); art.isHot && i >= 0; i--) {
      const { start, duration, funnel, cells, fades } = trailChanges[i];
      const age = frame.time - start;
      if (age > COOLS_IN) break;
      if (funnel !== index || fades || duration === 0) continue;
      const points = cellsOfRuns(cells).flatMap((cell) => (trail.to.has(cell) ? [layout.grid.center(cell)] : []));
      drawHeat(pen.ground, points, clamp(age / duration) * (1 - age / COOLS_IN) ** 3);
    }
    const body = frame.pose.funnels[index].presence > 0 ? this.covers.body(frame.pose).from : undefined;
    const { slows, hides } = hazard.rules.trail ?? {};
    drawTrailMarks(pen, frame, { trail, body, haze: art.haze, slows, hides });
  }
}
