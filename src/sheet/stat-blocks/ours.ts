import type { HazardTraits, Kind, Rulebook } from "../../rules/ruleset.ts";
import { type Entry, type Maybe, marked, present } from "../model.ts";

// Says whose numbers a stat block has.

const WINDS = ["headwind", "flyers", "mph"];
const INVENTED = ["size", "speed", "mph"];

/** By ruleset and kind: the keys for which a game's own kind has a number that the game does not give, beside its `ourKeys`. */
export const OURS: Readonly<Record<string, Readonly<Record<string, readonly string[]>>>> = {
  "square-d20": { tornado: ["mph"], "fire-devil": ["mph"], "snow-devil": INVENTED, "dust-devil": INVENTED },
  "hex-pool": { tornado: ["mph"], "fire-devil": ["mph"], "snow-devil": ["mph"], "dust-devil": ["mph"] },
  pf1e: { "core-tornado": ["size", "ring", "dc"], "fire-devil": ["mph"], "snow-devil": ["mph"], "dust-devil": ["mph"] },
  "pf2e-kingmaker": {
    tornado: INVENTED,
    "tornado-17": INVENTED,
    "flash-flood": ["size", "speed"],
    windstorm: WINDS,
    blizzard: WINDS,
  },
  dnd5e: { whirlwind: ["speed", "mph"], "djinni-whirlwind": ["mph"] },
};

const ROLL = ["attack", "against", "check", "dc"];
const HARM = ["damage", "damageType", "nonlethal", "conditions", "throw"];

/** The keys whose numbers each entry of a stat block has. */
export const KEYS_OF: Readonly<Record<string, readonly string[]>> = {
  ...Object.fromEntries(["Attack", "Check", "Save", "Saving throw"].map((label) => [label, ROLL])),
  ...Object.fromEntries(["Hit", "Failure", "Effect", "Damage"].map((label) => [label, HARM])),
  ...Object.fromEntries(["Miss", "Success"].map((label) => [label, ["onMiss", "dodged"]])),
  ...Object.fromEntries(["Critical hit", "Critical failure"].map((label) => [label, ["onCritical"]])),
  Size: ["size", "across"],
  Speed: ["speed"],
  Initiative: ["initiative"],
  Warning: ["warning"],
  Lasts: ["lasts"],
  Wind: ["mph"],
  Ring: ["ring"],
  Pull: ["reach", "pull"],
  Trail: ["trail"],
  Sight: ["blocksSight"],
  Entering: ["rollsOnEntry"],
  Spares: ["height", "shelter", "gear"],
  Move: ["moves", "stopsAtWalls", "whenBlocked"],
  Spread: ["spreads", "spreadLimit", "steeredBy"],
  Headwind: ["headwind"],
  Flyers: ["flyers"],
};

/** Marks the entries that differ from those of the kind as it is written, and those that are ours. */
export function withMarks(entries: readonly Entry[], written: readonly Entry[], ours: readonly string[] = []): Entry[] {
  const isWritten = ({ label, text }: Entry): boolean =>
    written.some((one) => one.label === label && one.text === text);
  return present(...entries.map((one) => marked(isWritten(one) ? ours.includes(one.label) && "ours" : "house", one)));
}

/** The labels of a kind's entries that have a number of ours. */
export function oursIn(
  { id }: Rulebook,
  kind: string,
  { base, ourKeys = [] }: Pick<HazardTraits, "base" | "ourKeys">,
): string[] {
  const keys = [...ourKeys, ...(Object.hasOwn(OURS[id] ?? {}, base ?? kind) ? OURS[id][base ?? kind] : [])];
  return Object.keys(KEYS_OF).filter((label) => KEYS_OF[label].some((key) => keys.includes(key)));
}

/** `written` is the ruleset's kind that it is, or comes from. */
export function originWords(kind: Kind, written: Kind): Maybe<string> {
  if (kind.ours) return "Its numbers are Stormgrid's own.";
  return (
    kind.base && `A house rule, after the ${written.name}${written.ours ? ", whose numbers are Stormgrid's own" : ""}.`
  );
}

const RULINGS = [
  "Spotting",
  "Catching",
  "Carrying",
  "Ropes",
  "Bracing",
  "Climbing",
  "Wreckage",
  "Debris",
  "Buried",
  "Dazed",
  "Staggered",
  "Paralysis",
  "Illness",
];

/** By ruleset, beside those. */
const OUR_RULES: Readonly<Record<string, readonly string[]>> = {
  "square-d20": ["Falls", "Collapse", "Down", "On fire"],
  "hex-pool": ["Rolls", "Falls", "Collapse", "Down", "On fire"],
  "pf2e-kingmaker": ["Collapse", "On fire"],
};

/** The labels of the general rules whose numbers no game gives. */
export function ourRules({ id }: Rulebook, entries: readonly Entry[]): string[] {
  const ours = [...RULINGS, ...(OUR_RULES[id] ?? ["On fire"])];
  return entries.map(({ label }) => label).filter((label) => ours.includes(label.replace(/ of .*/, "")));
}
