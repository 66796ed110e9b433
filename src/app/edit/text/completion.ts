import {
  type Completion,
  type CompletionContext,
  type CompletionResult,
  insertCompletionText,
} from "@codemirror/autocomplete";
import { fold } from "../../../scenario/names.ts";
import type { Scenario } from "../../../scenario/scenario.ts";
import { placeOf } from "./place.ts";
import { scenarioWords } from "./scenario-words.ts";
import { type Schema, schemaWords } from "./schema-words.ts";

/** In characters. The text is parsed for each word, which past this would hold up typing. */
const LONGEST = { unasked: 100_000, asked: 2_000_000 };
const WORD = /^[\p{L}\p{N}_-]*$/u;

/** The keys and values that fit at the cursor. `scenario` is the last one that loaded. */
export function complete(context: CompletionContext, schema: Schema, scenario: Scenario): CompletionResult | null {
  const { state, pos, explicit } = context;
  const from = context.matchBefore(/\p{L}[\p{L}\p{N}_-]*/u)?.from ?? pos;
  // A phone has no key to ask with, so they also come by themselves wherever a value or an entry starts.
  if (!explicit && from === pos && !context.matchBefore(/[:-] |\{/)) return null;
  if (state.doc.length > LONGEST[explicit ? "asked" : "unasked"]) return null;
  const text = state.doc.toString();
  const to = pos + text.slice(pos).search(/[^\p{L}\p{N}_-]|$/u);
  const place = placeOf(text, from, to);
  if (!place) return null;

  const found = [schemaWords(schema, place.path), scenarioWords(scenario, place.path)];
  const present = new Set(place.siblings.map(fold));
  const keys = place.canBeKey ? found.flatMap(({ keys }) => keys).filter((key) => !present.has(fold(key))) : [];
  const values = place.canBeValue ? found.flatMap(({ values }) => values) : [];
  const isQuoted = /["']/.test(text.charAt(from - 1));
  const colon = isQuoted || /^ *:/.test(text.slice(to)) ? "" : ": ";
  const options = [
    ...[...new Set(values)].map(
      (label): Completion => ({ label, type: "enum", boost: 1, apply: isQuoted ? label : written(label) }),
    ),
    ...[...new Set(keys)].map((label): Completion => ({ label, type: "property", apply: label + colon })),
  ];
  // The whole word is replaced, but only what is before the cursor narrows the list.
  const rest = to - pos;
  return options.length > 0
    ? { from, options: rest > 0 ? options.map((one) => overRest(one, rest)) : options, validFor: WORD }
    : null;
}

function overRest(option: Completion, rest: number): Completion {
  const insert = String(option.apply);
  return {
    ...option,
    apply: (view, _, from, to) => view.dispatch(insertCompletionText(view.state, insert, from, to + rest)),
  };
}

/** A name of the user's own may hold what YAML would misread. */
function written(value: string): string {
  return /^[\p{L}\p{N}][\p{L}\p{N} ./_-]*$/u.test(value) ? value : JSON.stringify(value);
}
