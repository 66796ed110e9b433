import type { JSX } from "preact";
import type { Point } from "../../grid/cell.ts";
import { Footprint } from "../../grid/shapes/footprint.ts";
import { Places } from "../../narrate/places.ts";
import { toScreen } from "../../view/camera.ts";
import type { Layout } from "../../view/layout.ts";
import { camera, screen } from "../board/viewpoint.ts";
import { IconButton } from "../controls/icon.tsx";
import { table } from "../current.ts";
import { tab } from "../mode.ts";
import type { Walk } from "./encounter-advice.ts";
import { markedMoves, openAdvice } from "./party-state.ts";

/** In pixels. */
const HEAD = 9;

const pointsOf = (points: readonly Point[]): string => points.map(({ x, y }) => `${x},${y}`).join(" ");

/** An arrow to a dashed outline of the creature, under its name. */
function Mark({ layout: { grid, scenario }, walk }: { layout: Layout; walk: Walk }): JSX.Element | null {
  const creature = scenario.creatures.find(({ id }) => id === walk.id);
  if (!creature) return null;
  const footprint = new Footprint(grid, creature.footprint);
  const pixel = (point: Point): Point => toScreen(camera.value, screen.value, point);
  const [from, to] = [walk.from, walk.to].map((at) => {
    const centres = footprint.cells(at).map((cell) => grid.center(cell));
    const mean = (axis: keyof Point): number => centres.reduce((sum, one) => sum + one[axis], 0) / centres.length;
    return pixel({ x: mean("x"), y: mean("y") });
  });
  const outlines = footprint.cells(walk.to).map((cell) => grid.corners(cell).map(pixel));
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const back = (along: number, aside = 0): Point => ({
    x: to.x - dx * along - dy * aside,
    y: to.y - dy * along + dx * aside,
  });
  const start = back(length - Math.min(length / 2, camera.value.scale * 0.45));
  const arrow = `M${pointsOf([start, to])} M${pointsOf([back(HEAD, HEAD / 1.6), to, back(HEAD, -HEAD / 1.6)])}`;
  const ys = outlines.flat().map(({ y }) => y);
  return (
    <g>
      {outlines.map((corners) => (
        <polygon key={pointsOf(corners)} points={pointsOf(corners)} />
      ))}
      <path class="edge" d={arrow} />
      <path d={arrow} />
      {/* On the side that the arrow does not come from. */}
      <text x={to.x} y={dy > 0 ? Math.max(...ys) + 14 : Math.min(...ys) - 5}>
        {creature.name}
      </text>
    </g>
  );
}

/** The advised moves, over the map. The tab tells all that it shows. */
export function AdviceMarks({ layout }: { layout: Layout }): JSX.Element | null {
  if (markedMoves.value.length === 0) return null;
  return (
    <svg class="advice-marks" aria-hidden="true">
      {markedMoves.value.map((walk) => (
        <Mark key={walk.id} layout={layout} walk={walk} />
      ))}
    </svg>
  );
}

/** At the table, the advised walk of the creature whose turn it is. */
export function DueWalk(): JSX.Element | null {
  const [open, scenario] = [openAdvice.value, table().scenario.value];
  const due = open?.due.value;
  const creature = scenario?.creatures.find(({ id }) => id === due?.id);
  if (!open || !due || !scenario || !creature) return null;
  const walk = (): void => {
    // Its rolls have to be seen.
    if (open.walk() && table().scenario.value?.game.pending) tab.value = "Table";
  };
  return (
    <div class="due-walk">
      <button type="button" class="primary worded" onClick={walk}>
        Move {creature.name} {new Places(scenario).way(due.from, due.to)}, as advised
        {open.isEditedSince.value && " before your edit"}
      </button>
      <IconButton icon="close" label="Stop following the advice" onClick={() => open.stopFollowing()} />
    </div>
  );
}
