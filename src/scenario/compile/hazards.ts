import { newId } from "../../cache/ids.ts";
import { keyed } from "../../dice/luck.ts";
import type { HazardSpec } from "../../engine/hazards/spec.ts";
import { compilePeril } from "../../engine/perils/peril.ts";
import { compileEffect } from "../../engine/perils/steps.ts";
import type { Rules } from "../../engine/rules.ts";
import type { Funnel, Hazard, HazardBase, Setup } from "../../engine/setup.ts";
import { type Area, packed } from "../../grid/cell.ts";
import { Footprint } from "../../grid/shapes/footprint.ts";
import type { Terrain } from "../../grid/terrain/terrain.ts";
import type { FunnelKind } from "../../rules/ruleset.ts";
import type { HazardOfType, Scenario, ScenarioHazard } from "../scenario.ts";
import { devilOf } from "./devils.ts";
import { floodOf } from "./flood.ts";
import { CompiledParts } from "./parts.ts";
import { sameShape } from "./same-shape.ts";

type Hazards = Pick<Setup, "hazards" | "funnels" | "floods" | "trails" | "pulls" | "screens" | "warners" | "shelter">;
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

function funnelOf(hazard: HazardOfType<"funnel">, base: HazardBase, { book }: Scenario, terrain: Terrain): Funnel {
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
