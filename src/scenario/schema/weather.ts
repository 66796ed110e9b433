import type { PerilSpec } from "../../engine/perils/spec.ts";
import {
  type ChangeSpec,
  type ExposureSpec,
  GEAR,
  type GustSpec,
  type PitSpec,
  type RespiteSpec,
  type ShelterSpec,
  type StrikeSpec,
  TASKS,
  VISIONS,
  WEAPONS,
  WEATHER_CHANGES,
} from "../../engine/weather/spec.ts";
import { type Kind, SKIES, type WeatherKind } from "../../rules/ruleset.ts";
import { LIMITS } from "../limits.ts";
import { slug } from "../names.ts";
import {
  changes,
  either,
  flag,
  isRecord,
  keys,
  modifier,
  notation,
  oneOf,
  percent,
  several,
  text,
  whole,
} from "./fields.ts";
import { cells, each, mph, PERIL, peril, type Readers, rounds } from "./perils.ts";

// Every key of a kind of weather.

const GUST = { onFeet: flag } satisfies Readers<GustSpec, PerilSpec>;

const gust = changes("a gust", { ...PERIL, ...GUST });

const STRIKE = {
  every: notation,
  onAll: flag,
  flatCheck: changes("a flat check, as {dc: 6}", { dc: modifier, onSuccess: flag, tries: notation }),
} satisfies Readers<StrikeSpec, PerilSpec>;

const strike = changes("a strike", { ...PERIL, ...STRIKE });

const RESPITE = { perMinute: whole(0, 100), rounds } satisfies Readers<RespiteSpec, PerilSpec>;

const EXPOSURE = {
  first: rounds,
  every: rounds,
  perMinute: whole(0, 100),
  respite: changes("a respite", { ...PERIL, ...RESPITE }),
  relief: changes("a relief, as {layer: warmth}", { layer: oneOf("layer", ["warmth", "water"]), every: rounds }),
} satisfies Readers<ExposureSpec, PerilSpec>;

const exposure = changes("an exposure", { ...PERIL, ...EXPOSURE });

const OWN_WEATHER = {
  look: oneOf("look", SKIES),
  group: oneOf("group", ["cold", "heat", "wind", "fog"]),
  rank: modifier,
  mph,
  clearsFog: flag,
  gear: oneOf("gear", GEAR),
  ambient: flag,
  penalties: changes("penalties by task", each(TASKS, modifier.transform(Math.abs))),
  disadvantage: several("tasks", oneOf("task", TASKS), TASKS.length),
  prevents: several("weapons", oneOf("weapon", WEAPONS), WEAPONS.length),
  sight: either(
    isRecord,
    changes("ranges by vision", each(VISIONS, cells)),
    cells.transform((n) => Object.fromEntries(VISIONS.map((name) => [name, n]))),
  ),
  concealment: oneOf("concealment", ["partial", "total"]),
  concealsBeyond: cells,
  slowsWalkers: flag,
  slowsFlyers: flag,
  grounds: flag,
  gust,
  flyers: gust,
  climbers: gust,
  headwind: peril,
  flyersHeadwind: peril,
  exposure,
  strike,
  debris: strike,
  chill: strike,
  extremeChill: strike,
  douses: percent,
  snowfall: notation,
  snowHours: whole(1, 24),
  hours: notation,
  continuesOn: whole(2, 20),
  change: changes("a roll for the weather to change, as {hours, roll, results}", {
    hours: whole(1, 24),
    roll: notation,
    results: several(
      "results",
      keys("a result, as {on: 12, how: worsens, kind: blizzard}", {
        on: modifier,
        how: oneOf("change", WEATHER_CHANGES),
        kind: text().transform(slug),
      }),
      20,
    ),
  } satisfies Readers<ChangeSpec>),
  endedBy: several("kinds of weather", text().transform(slug), 20),
  leavesDrifts: flag,
  shelter: changes("what shelter does, such as {burns: 16}", {
    spares: oneOf("protection", ["prepared", "defending"]),
    strikesOn: modifier,
    useless: flag,
    burns: modifier,
  } satisfies Readers<ShelterSpec>),
  pit: changes("a pit, as {depth: 1d6, dc: 22}", {
    depth: notation,
    dc: modifier,
    slide: cells,
  } satisfies Readers<PitSpec>),
  notes: several("notes", text(LIMITS.textLength), 10),
} satisfies Readers<WeatherKind, Kind>;

/** A number of a gust, a strike or an exposure may also stand by itself, as it does for a hazard. */
export const WEATHER = { ...PERIL, ...OWN_WEATHER };
