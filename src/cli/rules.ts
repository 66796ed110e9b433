import { existsSync } from "node:fs";
import { basename } from "node:path";
import { houseRules } from "../narrate/briefing/briefing.ts";
import { type Listing, listingOf } from "../narrate/briefing/rulebook.ts";
import { isRecording } from "../replay/recording.ts";
import { RULESETS } from "../rules/index.ts";

import { loadScenario } from "../scenario/load.ts";
import { lookUp, unknownName } from "../scenario/names.ts";
import { Findings } from "../scenario/problems.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { asRulesFile } from "../scenario/text/rules-file.ts";
import { statBlockIn } from "../sheet/kinds.ts";
import { type Entry, statBlockLines } from "../sheet/model.ts";
import { OPTIONAL } from "../sheet/optional.ts";
import { loadFile, readScenarioFile, rulesBeside } from "./files.ts";
import { print, printWarnings } from "./terminal.ts";

interface Options {
  readonly preset?: string;
  readonly rules?: string;
  readonly kind?: string;
  readonly json?: boolean;
}

export function rulesCommand(subject: string | undefined, { preset, rules, kind, json }: Options): void {
  if (subject === undefined) {
    const rulesets = RULESETS.map(({ id, game, presets }) => ({ id, game, presets: Object.keys(presets) }));
    print(json ? [JSON.stringify({ rulesets })] : rulesets.map(({ id, game }) => `${id.padEnd(16)}follows ${game}`));
    return;
  }
  const { scenario, isFight } = loadSubject(subject, { preset, rules });
  printWarnings(scenario.file, scenario.warnings);
  const { id, game } = scenario.book;
  const all = listingOf(scenario.book);
  const kinds = [...new Set(all.map((listing) => listing.kind ?? listing.section))];
  const wanted = kind && (lookUp(kind, kinds) ?? new Findings().refuse(["--kind"], unknownName("kind", kind, kinds)));
  const isHex = isFight ? scenario.map.layout !== "square" : undefined;
  const listings = all
    .filter((listing) => !wanted || (listing.kind ?? listing.section) === wanted)
    .map((listing) => ({
      ...listing,
      words: wordsOf(scenario, listing, isHex),
    }));
  const changed = houseRules(scenario);
  if (json) {
    print([JSON.stringify({ rules: id, game, houseRules: scenario.houseRules, changed, listings })]);
    return;
  }
  print([
    `${id}, which follows ${game}`,
    ...(scenario.houseRules.length > 0 ? [`With ${scenario.houseRules.join(", ")}`] : []),
    ...listings.flatMap(linesOf),
    ...(isFight
      ? ["", "What this scenario changes", ...(changed.length > 0 ? changed : ["Nothing."]).map((line) => `  ${line}`)]
      : []),
  ]);
}

/** A scenario's fight, or a ruleset or a rules file as a scenario with nothing in it. */
interface Subject {
  readonly scenario: Scenario;
  readonly isFight: boolean;
  readonly title?: string;
  readonly description?: string;
}

const NO_MAP = { width: 1, height: 1 };

export function loadSubject(subject: string, { preset, rules }: Pick<Options, "preset" | "rules">): Subject {
  const ids = RULESETS.map(({ id }) => id);
  const findings: Findings = new Findings(subject);
  const refuseRules = (): void => (rules ? findings.refuse(["--rules"], "goes with a rules file") : undefined);
  if (!/[./\\]/.test(subject) && (lookUp(subject, ids) || !existsSync(subject))) {
    refuseRules();
    return { scenario: loadScenario({ rules: subject, houseRules: preset, map: NO_MAP }), isFight: false };
  }
  if (preset) findings.refuse(["--preset"], 'goes with a ruleset; a scenario lists its own under "houseRules"');
  const text = readScenarioFile(subject);
  const file = isRecording(text) ? undefined : asRulesFile(text, subject);
  if (!file) {
    refuseRules();
    return { scenario: loadFile(subject, text), isFight: true };
  }
  const ruleset =
    rules ??
    file.rules ??
    findings.refuse([], `these house rules name no ruleset: give --rules, with one of ${ids.join(", ")}`);
  const name = basename(subject);
  const scenario = loadScenario(
    { rules: ruleset, houseRules: [name], map: NO_MAP },
    { readRules: rulesBeside(subject) },
  );
  const [title, description] = [file.name, file.description].map((words) =>
    words === undefined ? undefined : String(words),
  );
  return { scenario, isFight: false, title: title ?? name, description };
}

/** What needs an optional rule is among its `onlyShown`, with the reason. */
function wordsOf({ book }: Scenario, { section, kind, onlyShown = [] }: Listing, isHex: boolean | undefined): string[] {
  const block = statBlockIn(book, section, kind, isHex);
  const isShown = ({ label, text }: Entry): boolean =>
    label.startsWith(OPTIONAL) || (label === "Notes" && onlyShown.some((line) => line.startsWith(text)));
  return statBlockLines({ ...block, entries: block.entries.filter((one) => !isShown(one)) });
}

function linesOf({
  section,
  kind,
  ours,
  extends: base,
  numbers,
  onlyShown = [],
  words,
}: Listing & { words: string[] }): string[] {
  const marks = [base && `extends ${base}`, ours && "Stormgrid's own numbers"].filter(Boolean);
  const width = Math.max(...numbers.map(({ key }) => key.length)) + 2;
  return [
    "",
    `${section}${kind ? `: ${kind}` : ""}${marks.length > 0 ? ` (${marks.join("; ")})` : ""}`,
    ...words.map((line) => `  ${line}`),
    "",
    ...numbers.map(
      ({ key, value, written }) =>
        `  ${key.padEnd(width)}${value ?? "none"}${written === undefined ? "" : `   (written: ${written ?? "none"})`}`,
    ),
    ...onlyShown.map((line) => `  - ${line}`),
  ];
}
