import type { Day } from "../../forecast/day.ts";
import { fightIn } from "../../forecast/fight/fight.ts";
import { borrowedWords, clock, dayTitle } from "../../narrate/forecast/forecast.ts";
import { listed } from "../../narrate/words.ts";
import { valueAt, withKeys } from "../../scenario/keys.ts";
import { fold } from "../../scenario/names.ts";
import type { Path } from "../../scenario/problems.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { isRecord } from "../../scenario/schema/fields.ts";
import type { Editable } from "../../scenario/text/editable.ts";
import type { View } from "../encounter/showing.ts";
import { type Outlook, writeRulesAndSeed } from "./outlook.ts";

/** Changes only the values that differ, so that the comments and the layout of the rest stay. */
function writeChanges(file: Editable, path: Path, before: unknown, after: unknown): void {
  if (before === after) return;
  if (isRecord(before) && isRecord(after)) {
    const keys = new Map(Object.keys({ ...before, ...after }).map((key) => [fold(key), key]));
    for (const key of keys.values()) writeChanges(file, [...path, key], valueAt(before, key), valueAt(after, key));
  } else if (Array.isArray(before) && Array.isArray(after) && after.length > 0) {
    writeList(file, path, before, after);
  } else if (typeof before === "object" || typeof after === "object" || String(before) !== String(after))
    file.set(path, after);
}

/** An entry that is in both lists stays whole, with its comment. */
function writeList(file: Editable, path: Path, before: readonly unknown[], after: readonly unknown[]): void {
  const now = [...before];
  const splice = (start: number, removed: number, ...entries: unknown[]): void => {
    now.splice(start, removed, ...entries);
    file.splice(path, start, removed, ...entries);
  };
  for (const [i, entry] of after.entries()) {
    const found = now.indexOf(entry, i);
    if (found > i) splice(i, found - i);
    else if (found < 0 && (i === now.length || after.includes(now[i], i))) splice(i, 0, entry);
    else writeChanges(file, [...path, i], now[i], entry);
  }
  if (now.length > after.length) splice(after.length, now.length - after.length);
}

/** The scenario's own hazards, pins and interventions stay, and only the hazards that it lacks are added. */
function besideOwn(scenario: Scenario, source: Record<string, unknown>): Record<string, unknown> {
  const [own, brought] = [scenario.source, source].map((one) => (valueAt(one, "hazards") || []) as unknown[]);
  const kinds = scenario.hazards.map(({ kind }) => kind);
  const added = brought.filter((entry) => !own.includes(entry) && !kinds.includes(String(valueAt(entry, "kind"))));
  const kept = ["pins", "interventions", "whatIf"].map((key) => [key, valueAt(scenario.source, key)]);
  return withKeys(source, {
    ...Object.fromEntries(kept),
    hazards: added.length > 0 ? [...own, ...added] : valueAt(scenario.source, "hazards"),
  });
}

/** The encounter's map and creatures in one hour of its forecast. With a game, its hazards are in play and so stay. */
export function weatherView({ scenario, plan }: Outlook, day: Day, hour: number, rules: string, hasGame = false): View {
  const { source: alone, leftOut } = fightIn(scenario, plan, day, hour, rules);
  const ruleset = valueAt(alone, "rules");
  const isConverted = ruleset !== valueAt(scenario.source, "rules");
  const keepsOwn = hasGame && !isConverted;
  const source = keepsOwn ? besideOwn(scenario, alone) : alone;
  const [own, now] = [scenario.source, source].map((one) => (valueAt(one, "hazards") || []) as unknown[]);
  const gone = scenario.hazards.filter((_, i) => !now.includes(own[i])).map(({ rules }) => `map's own ${rules.name}`);
  const dropped = [
    ...new Set(gone),
    !keepsOwn && scenario.pins.length > 0 && "pinned rolls",
    !keepsOwn && scenario.interventions.length > 0 && "interventions",
    isConverted && valueAt(scenario.source, "houseRules") && "house rules",
  ].filter((one) => typeof one === "string");
  const label = [
    `the weather of ${dayTitle(day).replace("Day", "day")}, at ${clock(hour)}`,
    borrowedWords(plan).length > 0 && "from the table that we borrow",
    isConverted && `under ${ruleset}, with its typical attacks and defenses`,
    dropped.length > 0 && `without the ${listed(dropped)}`,
    leftOut.length > 0 && `without the ${leftOut.join(" or ")}, which these rules lack`,
  ];
  const change = (file: Editable): void => {
    // The description is the user's own words, so keeping the fight leaves it.
    const description = valueAt(scenario.source, "description");
    writeChanges(file, [], scenario.source, withKeys(source, { description }));
    if (isConverted) writeRulesAndSeed(file, plan);
  };
  return { label: `a variant: ${label.filter(Boolean).join(", ")}`, change, fromTheStart: true };
}
