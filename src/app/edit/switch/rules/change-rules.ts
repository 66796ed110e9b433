import { FALLBACK_RULES, ownRules } from "../../../../forecast/forecasters.ts";
import { type OwnGame, type RuleNumbers, someOf } from "../../../../importers/account.ts";
import { hazardName, listed } from "../../../../narrate/words.ts";
import { gameName } from "../../../../rules/game-names.ts";
import { rulesetOf } from "../../../../rules/index.ts";
import { valueAt, withKeys } from "../../../../scenario/keys.ts";
import { fold } from "../../../../scenario/names.ts";
import type { Scenario } from "../../../../scenario/scenario.ts";
import { isRecord } from "../../../../scenario/schema/fields.ts";
import type { Editable } from "../../../../scenario/text/editable.ts";
import { capital } from "../../../../scenario/words.ts";
import { isSameValue, writeDifferences } from "../../changes/differences.ts";
import { entriesAt, houseKinds, ownHouseRules } from "../../changes/entries.ts";
import { setGrid } from "../grid/change-grid.ts";
import { Overlay } from "../grid/overlay.ts";
import { moveHazard } from "../grid/places.ts";
import { bookUnderOwnRules, dropUnfitRulesFiles, loadLeavingOut } from "../repair.ts";
import { carryDesigns } from "./designs.ts";
import { type Books, carryCheckSetting, carryCreature, carryRolls } from "./numbers.ts";
import { carryChanges, carryHardness } from "./rolls.ts";
import { supplyKinds } from "./swaps.ts";
import { type Earlier, withEarlierNumbers } from "./switch-back.ts";

/** Has the file play by other rules, and returns the account of that. `ownGame` has some creatures' numbers for them. */
export function changeRules(
  file: Editable,
  scenario: Scenario,
  rules: string,
  ownGame?: OwnGame,
  earlier?: Earlier,
): string[] {
  const books = { from: rulesetOf(scenario.book.id), to: rulesetOf(rules) };
  const { layout } = scenario.map;
  // The map stays as it was drawn, whatever grid the new ruleset prefers.
  if (!file.get(["map", "grid"]) && books.from.grid !== books.to.grid) setGrid(file, layout);
  file.set(["rules"], rules);
  for (const { path } of ownHouseRules(file)) if (file.get([...path, "rules"])) file.set([...path, "rules"], rules);
  const unfit = dropUnfitRulesFiles(file, scenario);
  const creatures = carryCreatures(file, scenario, books, ownGame?.rules === rules ? ownGame : undefined, earlier);
  carrySettings(file, books);
  const changedRolls = carryChanges(file, scenario, books);
  const designs = carryDesigns(file, scenario, { ...books, to: bookUnderOwnRules(scenario, file.get([])) });
  const kinds = supplyKinds(file, scenario, books);
  const checked = loadLeavingOut(file, scenario, "kinds");
  const rolls = carryHardness(file, changedRolls, () => loadLeavingOut(file, scenario, "kinds").scenario.book);
  const hazards = keepHazardsInPlace(file, scenario, checked.scenario);
  const whole = loadLeavingOut(file, scenario);
  return [
    `Its ruleset is now ${gameName(rules)}.`,
    ...creatures,
    ...kinds,
    ...designs,
    ...rolls,
    ...hazards,
    ...(unfit.length > 0 ? [`Left out, as written for other rules: ${listed(unfit)}.`] : []),
    ...checked.account,
    ...whole.account,
    ...idleKeys(whole.scenario),
    ...keepForecast(file, books),
  ];
}

function carryCreatures(
  file: Editable,
  { creatures }: Scenario,
  books: Books,
  ownGame?: OwnGame,
  earlier?: Earlier,
): string[] {
  const [renamed, unused] = [new Set<string>(), new Set<string>()];
  const [carried, restored]: string[][] = [[], []];
  const sheets = entriesAt(file, ["creatures"]);
  for (const [i, { path, entry }] of [...sheets, ...houseKinds(file, "creatures")].entries()) {
    if (!isRecord(entry)) continue;
    const name = creatures[i]?.name ?? `the house rules' ${path.at(-1)}`;
    const own = ownGame?.creatures.find(
      (one) => fold(name).startsWith(fold(one.name)) && hasNumbers(entry, one.carried),
    );
    const result = carryCreature(entry, books);
    const asBefore = earlier && i < sheets.length ? withEarlierNumbers(entry, i, result.entry, earlier) : result.entry;
    writeDifferences(file, path, entry, own ? withKeys(asBefore, numbersOf(own.own)) : asBefore);
    const isBack = own || !isSameValue(result.entry, asBefore);
    if (isBack) restored.push(name);
    if (isBack || result.carried.length + result.unused.length === 0) continue;
    carried.push(name);
    for (const [old, now] of result.carried) renamed.add(old === now ? old : `${old} as ${now}`);
    for (const old of result.unused) unused.add(old);
  }
  const [was, is] = [books.from, books.to].map((book) => book.creatures.adventurer.hp);
  const hasOwnHp = sheets.some(({ entry }, i) => valueAt(entry, "hp") && !restored.includes(creatures[i].name));
  return [
    restored.length > 0 && `Their own game's numbers are back for ${someOf(restored)}.`,
    renamed.size > 0 &&
      `Carried for ${someOf(carried, 4)}, each as far from the typical adventurer's as before: ${listed([...renamed])}.`,
    unused.size > 0 && `Left out, as these rules do not use it: ${listed([...unused])}.`,
    hasOwnHp && `Hit points and damage stay as typed; the typical adventurer now has ${is} hp, not ${was}.`,
  ].filter((line) => line !== false);
}

function carrySettings(file: Editable, books: Books): void {
  for (const { path } of ownHouseRules(file)) {
    for (const key of ["firstAid", "catching", "climbing", "digging"] as const) {
      const at = [...path, "settings", key];
      writeDifferences(file, at, file.get(at), carryCheckSetting(file.get(at), key, books));
    }
    for (const key of ["collapse", "wreckage", "debris"]) {
      const at = [...path, "settings", key];
      writeDifferences(file, at, file.get(at), carryRolls(file.get(at), books));
    }
  }
}

/** The sentence on keys that the new rules do not use. They stay in the file, for a switch back. */
function idleKeys({ warnings }: Scenario): string[] {
  const keys = warnings
    .filter(({ path, message }) => path[0] === "creatures" && message.startsWith("does nothing"))
    .map(({ path }) => String(path.at(-1)));
  return keys.length > 0 ? [`Kept, though these rules do not use it: ${listed([...new Set(keys)])}.`] : [];
}

function numbersOf({ defenses, skills, attacks, multiattack, estimates, doubts }: RuleNumbers): object {
  return { defenses, skills, attacks, ...(multiattack && { multiattack }), estimates, doubts };
}

/** Whether the GM has left its imported numbers as they came. */
function hasNumbers(entry: object, { defenses, skills, attacks }: RuleNumbers): boolean {
  return Object.entries({ defenses, skills, attacks }).every(
    ([key, value]) => value === undefined || isSameValue(valueAt(entry, key), value),
  );
}

/** Each ruleset has its own size of tornado. Its middle follows the same way. */
function keepHazardsInPlace(file: Editable, before: Scenario, after: Scenario): string[] {
  const overlay = new Overlay(before.map, before.map);
  return before.hazards.flatMap((hazard, i) => {
    const [{ size }, name] = [after.hazards[i], capital(hazardName(before, hazard))];
    if (size === hazard.size) return [];
    const unit = overlay.grid.hex ? "hexes" : "squares a side";
    if (moveHazard(file, before, i, size, overlay)) return [`${name} is now ${size} ${unit}, not ${hazard.size}.`];
    file.set(["hazards", i, "size"], hazard.rules.size);
    return [`${name} keeps its size, for want of room.`];
  });
}

/** A forecast follows the scenario's rules unless it names its own, and the days that were rolled are not to change. */
function keepForecast(file: Editable, { from, to }: Books): string[] {
  const [was, is] = [from, to].map(({ id }) => ownRules(id, !!file.get(["forecast", "climate"])) ?? FALLBACK_RULES);
  if (!file.get(["forecast"]) || file.get(["forecast", "rules"]) || was === is) return [];
  file.set(["forecast", "rules"], was);
  return [`The forecast stays with ${was}.`];
}
