import { totalRange } from "../../dice/dice.ts";
import { isFloodSpec } from "../../engine/hazards/spec.ts";
import type { PerilSpec } from "../../engine/perils/spec.ts";
import { PERIL_PARTS, STRIKE_PARTS, type WeatherSpec } from "../../engine/weather/spec.ts";
import { HEX_SIZES } from "../../grid/shapes/footprint.ts";
import type { FloodKind, FunnelKind, HazardKind, WeatherKind } from "../../rules/ruleset.ts";
import { LIMITS } from "../limits.ts";
import type { Path } from "../problems.ts";
import { needs, noteUnusedKeys, type Place, within } from "../resolve/place.ts";
import { isRecord } from "../schema/fields.ts";
import { FUNNEL } from "../schema/hazards.ts";
import { PERIL } from "../schema/perils.ts";
import { numbersOf, type Patch, patched } from "./changes.ts";
import { idleInHazard, idleInWeather } from "./idle-keys.ts";
import { withoutNegativeDice } from "./negative-dice.ts";
import { resolveCheck, resolveEffectSpec, resolvePerilSpec, skillNamed, warnOfNotes, withOneRoll } from "./perils.ts";

// Applies a file's changes to a kind of hazard or of weather, and checks the result.

export function changeHazard(base: HazardKind, typed: Patch, place: Place): HazardKind {
  const { book, hex, path, findings } = place;
  const patch = withoutNegativeDice(typed, place);
  const kind = patched(base, {
    ...withOneRoll(patch),
    ...(isRecord(patch.trail) && { trail: withOneRoll(patch.trail) }),
  });
  needs(kind, ["name", "look", "size", "speed"], place);
  needs(kind.size, ["square", "hex"], within(place, "size"));
  if (hex && !HEX_SIZES.includes(kind.size.hex)) {
    findings.error([...path, "size"], `on hexes a funnel covers ${HEX_SIZES.join(", ")} cells, not ${kind.size.hex}`);
  }
  if (kind.lasts && totalRange(kind.lasts).max < 1)
    findings.error([...path, "lasts"], "a funnel lasts at least 1 round");
  const { ring, trail, steeredBy } = kind;
  if (steeredBy?.includes("uphill") && steeredBy.includes("downhill"))
    findings.error([...path, "steeredBy"], 'cannot have both "uphill" and "downhill"');
  if (ring) needs(ring, ["weather", "reach"], within(place, "ring"));
  const common = {
    ...resolvePerilSpec(kind, place),
    trail: trail && resolvePerilSpec(trail, within(place, "trail")),
    ring: ring && {
      ...ring,
      weather: findings.pick([...path, "ring", "weather"], "weather", ring.weather, Object.keys(book.weather)),
    },
  };
  const changed = isFloodSpec(common) ? resolveFlood(common, place) : resolveFunnel(common, place);
  warnOfNotes(patch, place);
  return noteUnusedKeys(base, changed, patch, idleInHazard(changed, book.settings), place);
}

function resolveFunnel(kind: FunnelKind, place: Place): FunnelKind {
  const { escapable, check, whileHeld } = kind;
  if (escapable && !check) place.findings.error([...place.path, "escapable"], 'needs a "check" to escape with');
  return { ...kind, whileHeld: whileHeld && resolveEffectSpec(whileHeld, within(place, "whileHeld")) };
}

/** A flood that extends a funnel keeps none of a funnel's keys. */
function resolveFlood(kind: FloodKind, place: Place): FloodKind {
  const { flood } = kind;
  needs(flood, ["initiative", "notice", "washes", "holdOn", "getOut"], within(place, "flood"));
  return {
    ...patched(kind, Object.fromEntries(Object.keys(FUNNEL).map((key) => [key, null]))),
    flood: {
      ...flood,
      notice: skillNamed(flood.notice, within(place, "flood", "notice")),
      holdOn: resolveCheck(flood.holdOn, within(place, "flood", "holdOn")),
      getOut: resolveCheck(flood.getOut, within(place, "flood", "getOut")),
    },
  };
}

export function changeWeather(base: WeatherKind, typed: Patch, place: Place): WeatherKind {
  const written = withoutNegativeDice(typed, place);
  const own = Object.fromEntries(Object.entries(written).filter(([key]) => !(key in PERIL)));
  const withOwn = patched(base, withOneRollEach(own));
  const loose = inTheirParts(written, withOwn, place);
  const changed = resolveWeatherKind(patched(withOwn, withOneRollEach(loose)), place);
  warnOfNotes(written, place);
  const typedAt = ([part, ...rest]: Path): Path => (part in loose && rest[0] in written ? rest : [part, ...rest]);
  const patch = {
    ...own,
    ...Object.fromEntries(Object.entries(loose).map(([part, keys]) => [part, { ...(own[part] as object), ...keys }])),
  };
  return noteUnusedKeys(base, changed, patch, idleInWeather(changed, place.book.settings), place, typedAt);
}

function withOneRollEach(patch: Patch): Patch {
  const isPeril = (key: string): boolean => (PERIL_PARTS as readonly string[]).includes(key);
  return Object.fromEntries(
    Object.entries(patch).map(([key, value]) => [key, isPeril(key) && isRecord(value) ? withOneRoll(value) : value]),
  );
}

/** The keys of a peril that stand by themselves, each put under the parts that it is meant for. */
function inTheirParts(patch: Patch, kind: WeatherSpec, place: Place): Record<string, Patch> {
  const parts: Record<string, Patch> = {};
  for (const [key, value] of Object.entries(patch)) {
    if (key in PERIL) for (const part of partsFor(kind, key, place)) parts[part] = { ...parts[part], [key]: value };
  }
  return parts;
}

/** A key that stands by itself goes to the first part that has it, and to flyers too if they share its value. */
function partsFor(kind: WeatherSpec, key: string, { path, findings }: Place): string[] {
  const parts = (["gust", "flyers", "strike", "exposure", "debris", "chill", "headwind"] as const).filter(
    (part) => kind[part],
  );
  const numberIn = (part: (typeof parts)[number]): string =>
    String(numbersOf({ value: kind[part]?.[key as keyof PerilSpec] }));
  const first = parts.find(numberIn) ?? parts[0];
  if (!first)
    findings.refuse([...path, key], 'this weather does no harm to change; put it under "gust", "exposure" or "strike"');
  return first === "gust" && kind.flyers && numberIn("gust") && numberIn("flyers") === numberIn("gust")
    ? ["gust", "flyers"]
    : [first];
}

const MOST_HOURS = 1000;

function resolveWeatherKind(given: WeatherKind, place: Place): WeatherKind {
  needs(given, ["name", "look"], place);
  const parts = PERIL_PARTS.flatMap((part) =>
    given[part] ? [[part, resolvePerilSpec(given[part], within(place, part))]] : [],
  );
  const kind: WeatherKind = { ...given, ...Object.fromEntries(parts) };
  const { exposure, hours, change, pit } = kind;
  if (hours && totalRange(hours).max > MOST_HOURS)
    place.findings.error([...place.path, "hours"], `is at most ${MOST_HOURS}`);
  if (change) needs(change, ["hours", "roll", "results"], within(place, "change"));
  if (pit) needs(pit, ["depth", "dc"], within(place, "pit"));
  if (pit && totalRange(pit.depth).max > LIMITS.height)
    place.findings.error([...place.path, "pit", "depth"], `is at most ${LIMITS.height}`);
  if (exposure?.relief) needs(exposure.relief, ["layer"], within(place, "exposure", "relief"));
  for (const part of STRIKE_PARTS) {
    const flatCheck = kind[part]?.flatCheck;
    if (flatCheck) needs(flatCheck, ["dc"], within(place, part, "flatCheck"));
    if (flatCheck?.tries && totalRange(flatCheck.tries).max > LIMITS.attacks)
      place.findings.error([...place.path, part, "flatCheck", "tries"], `is at most ${LIMITS.attacks}`);
  }
  if (!exposure?.respite) return kind;
  const inner = within(place, "exposure", "respite");
  needs(exposure.respite, ["rounds"], inner);
  return { ...kind, exposure: { ...exposure, respite: resolvePerilSpec(exposure.respite, inner) } };
}
