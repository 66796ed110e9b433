import { Cache } from "../cache/cache.ts";
import { newId } from "../cache/ids.ts";
import { keyed } from "../dice/luck.ts";
import { lengthOf } from "../engine/distance.ts";
import { channelThrough, FLOOD_DEPTH, waterLevels } from "../engine/hazards/channel.ts";
import type { HazardSpec } from "../engine/hazards/spec.ts";
import { compilePeril } from "../engine/perils/peril.ts";
import { compileEffect } from "../engine/perils/steps.ts";
import type { Rules } from "../engine/rules.ts";
import type { Flood, Funnel, Hazard, HazardBase, Setup } from "../engine/setup.ts";
import { type Area, type Cell, inArea, mapArea, packed, sameCell } from "../grid/cell.ts";
import { Footprint } from "../grid/footprint.ts";
import { frontOffsets, shortestVector } from "../grid/front.ts";
import { Grid } from "../grid/grid.ts";
import { PlaceTable } from "../grid/place-table.ts";
import { CellSweep } from "../grid/sweep.ts";
import type { Terrain } from "../grid/terrain.ts";
import { firstTouch, NEVER, trackThrough } from "../grid/track.ts";
import type { FunnelKind } from "../rules/ruleset.ts";
import { CompiledParts } from "./compiled-parts.ts";
import { devilOf } from "./devils.ts";
import { sameShape } from "./same-shape.ts";
import type { Scenario, ScenarioHazard, ScenarioMap } from "./scenario.ts";

type Hazards = Pick<Setup, "hazards" | "funnels" | "floods" | "trails" | "pulls" | "screens" | "warners" | "shelter">;
type Entry<Type> = Extract<ScenarioHazard, { type: Type }>;

const COVERS = { cellar: "cellars", roof: "roofs", nothing: undefined } as const;

const compiled = new CompiledParts<ScenarioHazard, Hazard>();

/** `searched` is the map and the margin around it. */
export function compileHazards(scenario: Scenario, terrain: Terrain, searched: Area): Hazards {
  const { settings } = scenario.book;
  const hazardOf = (hazard: ScenarioHazard, index: number): Hazard => {
    const { id, at, size, start, lasts, rules } = hazard;
    const footprint = new Footprint(terrain.grid, size);
    const base = {
      ...keyed(id),
      index,
      cacheId: newId(),
      at: packed(at),
      start,
      lasts,
      footprint,
      ...perilsOf(rules, settings),
    };
    return hazard.type === "flood"
      ? floodOf(hazard, base, scenario, terrain, searched)
      : funnelOf(hazard, base, scenario, terrain);
  };
  const hazards = scenario.hazards.map((hazard, index) =>
    compiled.of(hazard, [index, scenario.book, terrain], () => hazardOf(hazard, index)),
  );
  const funnels = hazards.filter((hazard) => hazard.type === "funnel");
  const shelters = funnels.length > 0 ? funnels.map(({ shelter }) => shelter) : [COVERS[settings.funnelShelter]];
  return {
    hazards,
    funnels,
    floods: hazards.filter((hazard) => hazard.type === "flood"),
    trails: hazards.filter(({ trail }) => trail),
    pulls: hazards.filter(({ pull }) => pull),
    screens: hazards.filter(({ rules }) => rules.blocksSight || rules.trail?.hides),
    warners: hazards.filter(({ rules }) => rules.warning),
    // A cellar has a roof too.
    shelter: (["cellars", "roofs"] as const).find((cover) => shelters.includes(cover)),
  };
}

function perilsOf(
  spec: HazardSpec,
  rules: Rules,
): Pick<HazardBase, "peril" | "trail" | "trailHarms" | "pull" | "isShaped"> {
  const { attack, against, check, dc, ignoresWind, sizePenalties, upTo, liftsUpTo } = spec;
  const roll = { attack, against, check, dc, ignoresWind, sizePenalties, upTo, liftsUpTo };
  const trail = spec.trail && compilePeril(spec.trail, rules);
  return {
    peril: compilePeril(spec, rules),
    trail,
    trailHarms: trail !== undefined && Object.values(trail.effects).some((effect) => effect.length > 0),
    // It counts as a lift, so that bracing helps against it.
    pull: spec.pull && spec.reach ? { ...compilePeril(roll, rules), lifts: true } : undefined,
    isShaped: Boolean(
      spec.across || spec.spreads || ("whenBlocked" in spec && spec.stopsAtWalls && spec.whenBlocked === "flow"),
    ),
  };
}

function funnelOf(hazard: Entry<"funnel">, base: HazardBase, { book }: Scenario, terrain: Terrain): Funnel {
  const { course, within, heading } = hazard;
  const edge = terrain.walled ? [{ area: terrain.area, name: "edge" } as const] : [];
  const keepsHeading = [course.moves, course.moves === "path" && hazard.rules.moves].some(
    (way) => way === "straight" || way === "downhill",
  );
  const withRules = (rules: FunnelKind, forms: Funnel["forms"]): Funnel => ({
    type: "funnel",
    ...base,
    cacheId: newId(),
    ...perilsOf(rules, book.settings),
    rules: sameShape.funnel(rules),
    forms,
    whileHeld: compileEffect(rules.whileHeld ?? {}),
    course: course.moves === "path" ? { ...course, path: course.path.map(packed) } : course,
    heading,
    isPlain: !base.isShaped && !rules.stopsAtWalls && !keepsHeading,
    shelter: COVERS[rules.shelter ?? book.settings.funnelShelter],
    bounds: within ? [...edge, { area: within, name: "area" }] : edge,
  });
  const forms = (hazard.rules.forms ?? []).map((form) => ({
    form,
    funnel: withRules(devilOf(hazard.rules, form, book), []),
  }));
  return withRules(hazard.rules, forms);
}

/** The water washes creatures far past the map, where there is no table. */
const farSteps = new Cache<number>();

function floodOf(
  hazard: Entry<"flood">,
  base: HazardBase,
  scenario: Scenario,
  terrain: Terrain,
  searched: Area,
): Flood {
  const { rules } = hazard;
  const { footprint } = base;
  const { grid, heights } = terrain;
  const channel = channelOf(hazard, scenario.map);
  const track = trackThrough(grid, channel);
  const levels = waterLevels(channel, footprint, heights, rules.flood.depth ?? FLOOD_DEPTH);
  const isWet =
    (step: number) =>
    (cell: Cell): boolean =>
      inArea(cell, searched) && heights.at(cell) < levels[step];
  let bed: Cell[][] | undefined;
  const bedOf = (): Cell[][] => {
    bed ??= cellsAlong(hazard, channel, footprint, { terrain, rules: scenario.book.settings }).map((cells, step) =>
      cells.filter(isWet(step)),
    );
    return bed;
  };
  const wide = new CellSweep();
  if (rules.across) for (const [step, cells] of bedOf().entries()) wide.add(cells, step);
  const stepOver: Flood["stepOver"] = (body, at) => {
    const step =
      rules.across && inArea(at, searched) ? wide.stepOver(body, at) : firstTouch(track, footprint, body, at);
    return step !== NEVER && !heights.isFlat && heights.under(body, at) >= levels[step] ? NEVER : step;
  };
  const steps = new PlaceTable(terrain.region, stepOver, (body, at) =>
    farSteps.recall([base.cacheId, body.size, at[0], at[1]], () => stepOver(body, at)),
  );
  return {
    type: "flood",
    ...base,
    rules,
    channel,
    track,
    levels,
    bed: bedOf,
    stepOver: (body, at) => steps.at(body, at),
  };
}

/** A front faces along each stretch of its path in turn, and the last stretch goes on to the channel's end. */
function cellsAlong(
  hazard: Entry<"flood">,
  channel: readonly Cell[],
  footprint: Footprint,
  measure: Pick<Setup, "terrain" | "rules">,
): Cell[][] {
  const { grid } = footprint;
  const { across } = hazard.rules;
  const goals = hazard.course.moves === "path" ? [...hazard.course.path] : [];
  let offsets = footprint.offsets;
  return channel.map((at, step) => {
    if (step === 0) goals.unshift(at);
    let hasTurned = false;
    while (goals.length > 1 && sameCell(goals[0], at)) hasTurned = goals.shift() !== undefined;
    if (across && hasTurned && !sameCell(goals[0], at))
      offsets = frontOffsets(footprint, across, shortestVector(grid.offset(at, goals[0])), (line) =>
        lengthOf(measure, line),
      );
    return offsets.map((offset) => grid.step(at, offset));
  });
}

/** Every cell that a flood's front passes. Any other hazard has none. */
export function channelOf({ type, at, size, course }: ScenarioHazard, map: ScenarioMap): Cell[] {
  if (type !== "flood" || course.moves !== "path") return [];
  const footprint = new Footprint(new Grid(map.layout), size);
  return channelThrough([at, ...course.path].map(packed), footprint, map.edge === "open" ? mapArea(map) : undefined);
}
