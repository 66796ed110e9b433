import { listed } from "../../../narrate/words.ts";
import { gameName } from "../../../rules/game-names.ts";
import { RULESETS, rulesetOf } from "../../../rules/index.ts";
import type { HazardKind, Rulebook } from "../../../rules/ruleset.ts";
import { valueAt } from "../../../scenario/keys.ts";
import { loadScenario } from "../../../scenario/load.ts";
import { fold, lookUp, slug } from "../../../scenario/names.ts";
import { ScenarioError } from "../../../scenario/problems.ts";
import type { Scenario } from "../../../scenario/scenario.ts";
import { FORMAT_VERSION } from "../../../scenario/schema/fields.ts";
import { Editable } from "../../../scenario/text/editable.ts";
import { asRulesFile } from "../../../scenario/text/rules-file.ts";
import { isSameValue } from "../changes/differences.ts";
import { asList } from "../changes/entries.ts";
import { carriedDesign } from "../switch/rules/designs.ts";
import { definitionOf, newKindId, writeDesign } from "./designs.ts";
import { changesBetween, numbersIn, withoutIdleKeys } from "./numbers.ts";

// A design as a rules file of its own, and back.

export interface RulesFile {
  readonly file: string;
  readonly text: string;
}

/** The ruleset with this file alone applied. Throws what is wrong with it. */
function bookWith({ file, text }: RulesFile, rules: string): Rulebook {
  const name = /^[^:\\/]+\.(ya?ml|json)$/i.test(file) ? file : "rules.yaml";
  const source = { rules, houseRules: [name], map: { grid: "square", width: 1, height: 1 } };
  return loadScenario(source, { file, readRules: (path) => (path === name ? text : undefined) }).book;
}

/** The hazard at `index` as it plays, with whatever tuning has changed. */
export function rulesFileOf({ book, hazards }: Scenario, index: number): RulesFile {
  const { kind, rules } = hazards[index];
  const ruleset = rulesetOf(book.id);
  const id = newKindId(rules.name, Object.keys(ruleset.hazards));
  const file = `${id}.yaml`;
  const head = `# A hazard for Stormgrid. Open this file in the app, or name it in a scenario's houseRules.\nversion: ${FORMAT_VERSION}\n`;
  const saved = new Editable(head);
  saved.set(["name"], rules.name);
  saved.set(["rules"], book.id);
  saved.set(["hazards", id], definitionOf(withoutIdleKeys(numbersIn(rules), book), rules.base ?? kind, ruleset));
  const text = saved.toString();
  try {
    bookWith({ file, text }, book.id);
  } catch (error) {
    if (!(error instanceof ScenarioError)) throw error;
    throw new Error(
      `It needs others of your house rules, so share the scenario file instead. By itself: ${error.problems[0].message}`,
    );
  }
  return { file, text };
}

export function isRulesFile({ text, file }: RulesFile): boolean {
  return asRulesFile(text, file) !== undefined;
}

export interface AddedRules {
  /** The ids that its hazards have here. */
  readonly kinds: readonly string[];
  readonly account: string;
}

const isSame = (a: HazardKind, b: HazardKind): boolean =>
  Object.keys(changesBetween(numbersIn(a), numbersIn(b))).length === 0;

/** New hazards become designs, under this scenario's rules and ids that change none of its own. Any other file becomes a block of house rules. */
export function addRulesFile(file: Editable, { book }: Scenario, opened: RulesFile): AddedRules {
  const contents = asRulesFile(opened.text, opened.file) ?? {};
  const written = lookUp(
    String(valueAt(contents, "rules")),
    RULESETS.map(({ id }) => id),
  );
  const from = rulesetOf(written ?? book.id);
  const names = Object.keys(valueAt(contents, "hazards") || {});
  const isOnlyNewHazards =
    names.every((name) => !lookUp(name, Object.keys(from.hazards))) &&
    Object.keys(contents).every((key) => ["version", "name", "description", "rules", "hazards"].includes(fold(key)));
  // This also gives any mistake its line in that file.
  const theirs = bookWith(opened, from.id);
  if (!isOnlyNewHazards) {
    const isThere = asList(file.get(["houseRules"])).some((block) => isSameValue(block, contents));
    if (!isThere) file.push(["houseRules"], contents);
    return {
      kinds: [],
      account: `The house rules in ${opened.file} are ${isThere ? "already" : "now"} this encounter's.`,
    };
  }
  const taken = Object.keys(book.hazards);
  const kinds = names.map((name) => {
    const kind = theirs.hazards[slug(name)];
    const twin = from.id === book.id && taken.find((id) => book.hazards[id] && isSame(book.hazards[id], kind));
    if (twin) return twin;
    const id = lookUp(name, taken) ? newKindId(kind.name, taken) : slug(name);
    taken.push(id);
    writeDesign(file, id, carriedDesign(kind, { from, to: book }));
    return id;
  });
  const what = listed(names.map((name) => `the ${theirs.hazards[slug(name)].name}`));
  const carried = `It was written for ${gameName(from.id)}: its rolls are as hard in ${gameName(book.id)}, and its damage is as written.`;
  return {
    kinds,
    account: `The Hazard tool now has ${what}. Click the map to place one.${from.id === book.id ? "" : ` ${carried}`}`,
  };
}
