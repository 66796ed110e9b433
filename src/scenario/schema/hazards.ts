import { FOOTPRINTS } from "../../engine/creatures/size.ts";
import { FORMS } from "../../engine/ground/events.ts";
import {
  type CommonSpec,
  type FloodSpec,
  type FunnelSpec,
  SHELTERS,
  STEERS,
  type TrailSpec,
  WAYS,
  WHEN_BLOCKED,
} from "../../engine/hazards/spec.ts";
import type { PerilSpec } from "../../engine/perils/spec.ts";
import { GEAR } from "../../engine/weather/spec.ts";
import { type HazardTraits, type Kind, LOOKS } from "../../rules/ruleset.ts";
import { LIMITS } from "../limits.ts";
import { changes, either, flag, isRecord, isWord, modifier, notation, oneOf, several, text, whole } from "./fields.ts";
import { cells, check, effect, mph, PERIL, type Readers, rounds, size } from "./perils.ts";

// Every key of a kind of hazard.

const side = whole(1, LIMITS.funnelSide);
const footprint = either(
  isRecord,
  changes("a size, as {square: 4, hex: 9}", { square: side, hex: side }),
  either(
    isWord,
    size.transform((name) => FOOTPRINTS[name]),
    side.transform((n) => ({ square: n, hex: n })),
  ),
);

const height = whole(1, LIMITS.height);

const TRAIL = { lasts: rounds, slows: flag, hides: flag, height } satisfies Readers<TrailSpec, PerilSpec>;

export const SHAPE = {
  stopsAtWalls: flag,
  across: whole(1, LIMITS.across),
  spreads: whole(0, LIMITS.funnelSpeed),
  spreadLimit: whole(1, LIMITS.mapSide),
  steeredBy: several("things that steer it", oneOf("thing that steers", STEERS), STEERS.length),
  trail: changes("a trail, such as {damage: 2d6, lasts: 3}", { ...PERIL, ...TRAIL }),
  reach: whole(0, LIMITS.mapSide),
  pull: whole(0, LIMITS.funnelSpeed),
  blocksSight: flag,
  initiative: modifier,
  warning: flag,
} satisfies Readers<Omit<CommonSpec, "speed">, PerilSpec>;

export const FUNNEL = {
  moves: oneOf("way of moving", WAYS),
  whenBlocked: oneOf("thing to do at a wall", WHEN_BLOCKED),
  height,
  shelter: oneOf("shelter", SHELTERS),
  gear: oneOf("gear", GEAR),
  rollsOnEntry: flag,
  mph,
  forms: several("devils", oneOf("devil", FORMS), FORMS.length),
  dodged: flag,
  carries: flag,
  holds: notation,
  escapable: flag,
  whileHeld: effect,
  onlySmaller: flag,
  safeFor: rounds,
  clings: flag,
  recharge: whole(1, 6),
  fade: notation,
} satisfies Readers<FunnelSpec, FloodSpec>;

const FLOOD = {
  flood: changes("a flood's numbers", {
    initiative: modifier,
    notice: text(),
    washes: cells,
    depth: whole(1, LIMITS.height),
    holdOn: check,
    getOut: check,
  } satisfies Readers<FloodSpec["flood"]>),
} satisfies Readers<FloodSpec, FunnelSpec>;

const ANY_HAZARD = {
  look: oneOf("look", LOOKS),
  size: footprint,
  speed: whole(0, LIMITS.funnelSpeed),
  lasts: notation,
  ring: changes("a ring, as {weather: windstorm, reach: 20}", { weather: text(), reach: cells }),
} satisfies Readers<HazardTraits & Pick<FunnelSpec, "speed">, Kind & Pick<HazardTraits, "ourKeys">>;

export const HAZARD = { ...PERIL, ...ANY_HAZARD, ...SHAPE, ...FUNNEL, ...FLOOD };
