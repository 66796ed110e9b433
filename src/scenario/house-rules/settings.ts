import type { Rules } from "../../engine/rules.ts";
import { HEX_SIZES } from "../../grid/shapes/footprint.ts";
import { needs, noteUnusedKeys, type Place, within } from "../resolve/place.ts";
import { isRecord } from "../schema/fields.ts";
import { type Patch, patched } from "./changes.ts";
import { GROUND_PERILS, idleInSettings } from "./idle-keys.ts";
import { withoutNegativeDice } from "./negative-dice.ts";
import { resolveCheck, resolvePerilSpec, skillNamed, withOneRoll } from "./perils.ts";

// Applies a file's changes to the settings, and checks the result.

const OPTIONAL_SETTINGS = [
  "pool",
  "snow",
  "wallHp",
  "dyingDc",
  "dyingLimit",
  "decisiveSaves",
  "criticalHits",
  "helplessSaves",
  "firstAid",
];

export function changeSettings(base: Rules, typed: Patch, place: Place): Rules {
  const { path, findings } = place;
  const patch = withoutNegativeDice(typed, place);
  const perils = GROUND_PERILS.flatMap((key) => (isRecord(patch[key]) ? [[key, withOneRoll(patch[key])]] : []));
  const settings = patched(base, { ...patch, ...Object.fromEntries(perils) });
  for (const key of Object.keys(base))
    if (!OPTIONAL_SETTINGS.includes(key) && settings[key as keyof Rules] === undefined)
      findings.refuse([...path, key], "cannot be taken away: the ruleset cannot do without it");
  const { pool, snow, immenseHexes, intensities } = settings;
  if (pool) needs(pool, ["sides", "successFrom"], within(place, "pool"));
  if (pool && pool.successFrom > pool.sides)
    findings.error([...path, "pool"], `a d${pool.sides} never shows ${pool.successFrom}`);
  if (snow) needs(snow, ["difficult", "deep"], within(place, "snow"));
  needs(settings.catching, ["margin"], within(place, "catching"));
  needs(settings.climbing, ["margin"], within(place, "climbing"));
  needs(settings.digging, ["alone"], within(place, "digging"));
  needs(settings.drop, ["damage", "per", "cap"], within(place, "drop"));
  needs(settings.spotting, ["sight", "hearing", "dc", "hazardDc", "earshot"], within(place, "spotting"));
  needs(settings.bracing, ["bonus"], within(place, "bracing"));
  if (intensities.length === 0) findings.error([...path, "intensities"], "needs at least one");
  if (!HEX_SIZES.includes(immenseHexes))
    findings.error([...path, "immenseHexes"], `must be one of ${HEX_SIZES.join(", ")}`);
  return noteUnusedKeys(base, settings, patch, idleInSettings(settings), place);
}

/** Ties the settings' rolls to the rulebook's skills. Call it once a house rule's creatures have brought in any new ones. */
export function withSkillsNamed(settings: Rules, place: Place): Rules {
  const checks = (["firstAid", "catching", "climbing", "digging"] as const).flatMap((key) => {
    const check = settings[key];
    return check ? [[key, resolveCheck(check, within(place, key))]] : [];
  });
  const perils = GROUND_PERILS.map((key) => [key, resolvePerilSpec(settings[key], within(place, key))]);
  const skill = (sense: "sight" | "hearing"): string =>
    skillNamed(settings.spotting[sense], within(place, "spotting", sense));
  const spotting = { ...settings.spotting, sight: skill("sight"), hearing: skill("hearing") };
  return { ...settings, spotting, ...Object.fromEntries([...checks, ...perils]) };
}
