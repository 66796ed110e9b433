import type { Point } from "../../grid/cell.ts";
import type { Layout } from "../layout.ts";
import type { Flight } from "../playback/flight.ts";
import type { Timeline } from "../playback/timeline.ts";
import type { Shown } from "./shown.ts";

/** The same object but for some keys. It keeps the methods of its class. */
function withOther<Whole extends object>(whole: Whole, keys: Partial<Whole>): Whole {
  return Object.assign(Object.create(whole), keys);
}

// A stage builds its layers again for each new layout, so the players' is made once.
const layouts = new WeakMap<Layout, Layout>();

/** A timeline up to an instant, without the marks and the flying wreckage that would trace a hazard that is not shown. */
export function timelineFor(timeline: Timeline, time: number, { cover, hazards }: Shown): Timeline {
  const { layout, scars, wreckage } = timeline;
  const own = layouts.get(layout) ?? withOther(layout, { forPlayers: true });
  layouts.set(layout, own);
  const isInSight = (point: Point): boolean => cover.isInSight(layout.grid.cellAt(point));
  const canShow = ({ start, end, sweep, from }: Flight): boolean =>
    start <= time &&
    (time >= end || !sweep || hazards[sweep.funnel]) &&
    !cover.interiors.isHidden(layout.grid.cellAt(from));
  return withOther(timeline, {
    layout: own,
    scars: scars.filter(
      ({ start, funnel, at }) =>
        start <= time && !layout.scenario.hazards[funnel].hidden && (hazards[funnel] || isInSight(at)),
    ),
    wreckage: withOther(wreckage, {
      scraps: wreckage.scraps.filter(canShow),
      flights: new Map([...wreckage.flights].filter(([, flight]) => canShow(flight))),
    }),
  });
}
