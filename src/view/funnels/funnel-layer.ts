import { Container, Graphics } from "pixi.js";
import type { Form } from "../../engine/ground/events.ts";
import type { Cell, Point } from "../../grid/cell.ts";
import { outlines } from "../drawing/outline.ts";
import { flat } from "../drawing/pixi.ts";
import type { Stencils } from "../drawing/textures.ts";
import type { Frame } from "../frame.ts";
import { columnOf } from "../hazards/places.ts";
import { clamp, type Layout } from "../layout.ts";
import { pathAhead } from "../overlays/courses.ts";
import { ACCENT, FORM_LOOKS, FUNNEL_STYLES, INK, PAPER } from "../palette.ts";
import type { MoveEvent } from "../playback/timeline.ts";
import { Column } from "./column.ts";

/** The funnels, the cells that each covers, and the sweep of the one that is moving. It is drawn in pixels. */
export class FunnelLayer {
  readonly root = new Container();
  private readonly layout: Layout;
  private readonly marks = new Graphics();
  private readonly columns: (Column | undefined)[];
  private readonly stencils: Stencils;
  /** By a funnel's index and a form. Each is made when it is first needed. */
  private readonly devils = new Map<string, Column>();
  /** Each footprint's outline around its middle. */
  private readonly rims: Point[][];
  private sweep: { event: MoveEvent; loops: Point[][] } | undefined;

  constructor(layout: Layout, stencils: Stencils) {
    this.layout = layout;
    this.stencils = stencils;
    this.columns = layout.scenario.hazards.map((hazard, i) => {
      const style = columnOf(hazard);
      return style && new Column(style, stencils, i);
    });
    this.rims = layout.funnels.map((body) => {
      const middle = body.middle([0, 0]);
      return outlines(layout.grid, body.footprint.cells([0, 0]))[0].map(({ x, y }) => ({
        x: x - middle.x,
        y: y - middle.y,
      }));
    });
    this.root.addChild(this.marks, ...this.columns.flatMap((column) => column?.root ?? []));
  }

  draw(frame: Frame): void {
    const { layout, marks } = this;
    marks.clear();
    this.drawSweep(frame);
    for (const { root } of this.devils.values()) root.visible = false;
    for (const [i, { point, presence: real, form, formed }] of frame.pose.funnels.entries()) {
      const presence = frame.editing ? Math.max(real, 0.45) : real;
      const selected = frame.selected === layout.scenario.hazards[i].id;
      if (presence > 0 && (selected || frame.editing)) this.drawCourse(frame, i);
      const column = this.columns[i];
      if (!column) continue;
      const { root } = column;
      root.visible = presence > 0;
      if (!root.visible) continue;
      const rim = flat(this.rims[i].map(({ x, y }) => frame.toScreen({ x: x + point.x, y: y + point.y })));
      marks.poly(rim).fill({ color: INK, alpha: 0.16 * presence });
      marks.poly(rim).stroke({ color: selected ? ACCENT : PAPER, width: selected ? 3 : 1.5, alpha: 0.8 * presence });
      root.position.copyFrom(frame.toScreen(point));
      root.scale.set(Math.max(9, layout.funnels[i].radius * frame.camera.scale));
      column.draw(frame.clock, presence);
      if (!form) continue;
      const devil = this.devilOf(i, form);
      devil.draw(frame.clock, presence);
      Object.assign(devil.root, {
        visible: true,
        position: root.position,
        scale: root.scale,
        alpha: root.alpha * formed,
      });
      root.alpha *= 1 - formed;
    }
  }

  private devilOf(index: number, form: Form): Column {
    const key = `${index} ${form}`;
    const devil = this.devils.get(key) ?? new Column(FUNNEL_STYLES[FORM_LOOKS[form]], this.stencils, index);
    if (!this.devils.has(key)) this.root.addChild(devil.root);
    this.devils.set(key, devil);
    return devil;
  }

  /** The funnel whose footprint or column is at this pixel. */
  pick({ x, y }: Point): string | undefined {
    const { hazards } = this.layout.scenario;
    const index = this.columns.findLastIndex((column, i) => {
      if (!column) return false;
      const { root } = column;
      const [across, up] = [(x - root.x) / root.scale.x, (root.y - y) / root.scale.x];
      return root.visible && Math.abs(across) <= 1 && up >= -1 && up <= (columnOf(hazards[i])?.height ?? 0);
    });
    return hazards[index]?.id;
  }

  private drawSweep({ pose, toScreen }: Frame): void {
    if (!pose.move || pose.move.event.rule === "flood-move" || pose.move.event.covers) return;
    const { event, age } = pose.move;
    if (this.sweep?.event !== event) {
      const { footprint } = this.layout.funnels[this.layout.indexOf(event.by)];
      const cells = new Map(event.path.flatMap((at) => footprint.cells(at)).map((cell) => [cell.join(), cell]));
      this.sweep = { event, loops: outlines(this.layout.grid, [...cells.values()]) };
    }
    const alpha = clamp((age - 0.35) / 0.25);
    const index = this.layout.indexOf(event.by);
    // The tint would wash out what it is wrecking.
    const tint = pose.funnels[index].hasDebris ? alpha * 0.3 : alpha;
    // Bold lines would hide a hazard that lies low.
    if (!this.columns[index]) {
      for (const loop of this.sweep.loops) this.marks.poly(flat(loop.map(toScreen)));
      this.marks.stroke({ color: ACCENT, width: 1.5, alpha: 0.55 * alpha });
      return;
    }
    for (const [i, loop] of this.sweep.loops.entries()) {
      this.marks.poly(flat(loop.map(toScreen)));
      if (i === 0) this.marks.fill({ color: ACCENT, alpha: 0.17 * tint });
      this.marks.stroke({ color: INK, width: 4.5, alpha: 0.5 * alpha });
      this.marks.poly(flat(loop.map(toScreen))).stroke({ color: ACCENT, width: 2, alpha: 0.85 * alpha });
    }
    // The log tells a whole move before whoever it meets on the way, so the place where it ends is marked.
    const end = this.layout.funnels[index].middle(event.path[event.path.length - 1]);
    const rim = flat(this.rims[index].map(({ x, y }) => toScreen({ x: x + end.x, y: y + end.y })));
    this.marks
      .poly(rim)
      .fill({ color: ACCENT, alpha: 0.25 * tint })
      .stroke({ color: ACCENT, width: 3, alpha });
  }

  /** The path that the scenario draws for a funnel, and the area that it is kept in. */
  private drawCourse({ pose, editing, toScreen }: Frame, index: number): void {
    const { grid, scenario } = this.layout;
    const { within } = scenario.hazards[index];
    const pen = { color: PAPER, width: 2, alpha: 0.7 };
    const points = pathAhead(this.layout, editing ? pose : undefined, index).map(toScreen);
    if (points.length > 1) {
      this.marks.poly(flat(points), false).stroke(pen);
      for (const { x, y } of points) this.marks.circle(x, y, 4).fill(PAPER);
    }
    if (within) {
      const corner = (cell: Cell, out: number): Point =>
        toScreen({ x: grid.center(cell).x + out, y: grid.center(cell).y + out });
      const [from, to] = [corner(within.from, -0.5), corner(within.to, 0.5)];
      this.marks.rect(from.x, from.y, to.x - from.x, to.y - from.y).stroke(pen);
    }
  }
}
