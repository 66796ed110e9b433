import { houseRules } from "../narrate/briefing/briefing.ts";
import { type Listing, listingOf } from "../narrate/briefing/rulebook.ts";
import { RULESETS } from "../rules/index.ts";
import { lookUp, unknownName } from "../scenario/names.ts";
import { Findings } from "../scenario/problems.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { statBlockIn } from "../sheet/kinds.ts";
import { type Entry, statBlockLines } from "../sheet/model.ts";
import { OPTIONAL } from "../sheet/optional.ts";
import { loadSubject } from "./subject.ts";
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
