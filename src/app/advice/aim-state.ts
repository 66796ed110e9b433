import { computed } from "@preact/signals";
import { distance, minus, plus } from "../../advice/aim/geometry.ts";
import { type Path, Paths } from "../../advice/aim/paths.ts";
import { distinctCells, type Point } from "../../grid/cell.ts";
import { outlines } from "../../view/drawing/outline.ts";
import type { Sketch } from "../../view/frame.ts";
import { encounter } from "../current.ts";
import { isVariantView } from "../odds/views.ts";
import { crew } from "../odds/workers.ts";
import { EncounterAim } from "./encounter-aim.ts";
import { forOpenEncounter } from "./for-encounter.ts";
import { adviceOnShow } from "./page.ts";

// The page reads the open encounter's search for a path from here.

export const openAim = forOpenEncounter("aim", (odds) => new EncounterAim(encounter(), odds.original, crew));

/** In cells. */
const ARROWHEAD = 0.8;

function arrowhead(from: Point, to: Point): Point[] {
  const [line, length] = [minus(to, from), distance(from, to)];
  const [back, across] = [plus(to, line, -ARROWHEAD / length), { x: -line.y / length, y: line.x / length }];
  return [plus(back, across, ARROWHEAD * 0.7), to, plus(back, across, -ARROWHEAD * 0.7)];
}

/** As text, so that an estimate with the same path draws nothing. */
const shownPath = computed(() => {
  const aiming = adviceOnShow.value === "Aim the hazard" ? openAim.value : undefined;
  const { hazard, path } = aiming?.question.answer.value ?? {};
  if (!aiming || !path) return undefined;
  const view = encounter().view.value;
  const isOtherFight = view && isVariantView(view) && !aiming.isOnShow.value;
  return isOtherFight ? undefined : JSON.stringify([hazard, [path.from, ...path.to]]);
});

/** The best path so far, with an arrowhead on each leg, and the ground that it covers if that is plain. */
export const aimedSketch = computed((): Sketch | undefined => {
  const scenario = shownPath.value && openAim.value?.scenario.value;
  if (!scenario) return undefined;
  const [hazard, path]: [string, Path] = JSON.parse(shownPath.value as string);
  const index = scenario.hazards.findIndex(({ id }) => id === hazard);
  // The answer is dropped a moment after its hazard is.
  if (index < 0) return undefined;
  const paths = new Paths(scenario, index, true);
  const { isShaped, footprint } = paths.hazard;
  const line = path.map((cell) => paths.middle(cell));
  const covered = isShaped ? [] : paths.cellsAlong(path).flatMap((at) => footprint.cells(at));
  const edges = outlines(paths.grid, distinctCells(covered));
  return {
    line,
    outlines: [...edges.map((loop) => [...loop, loop[0]]), ...line.slice(1).map((to, i) => arrowhead(line[i], to))],
  };
});
