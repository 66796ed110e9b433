import { rulesetOf } from "../../rules/index.ts";
import { whyOnlyShown } from "../../rules/notes.ts";
import type { Kind, Rulebook, WeatherKind } from "../../rules/ruleset.ts";
import { numbersOf } from "../../scenario/house-rules/changes.ts";
import { hindersSight } from "../../scenario/resolve/optional-rules.ts";
import { noteWords, optionalWords } from "./optional-rules.ts";

const SECTIONS = ["hazards", "weather", "creatures", "builds", "objects"] as const;

export interface Listing {
  readonly section: "settings" | (typeof SECTIONS)[number];
  /** Absent for the settings. */
  readonly kind?: string;
  readonly ours: boolean;
  /** For a house rule's own kind, the one that it comes from. */
  readonly extends?: string;
  /** `written` is there only for a number that was changed, and is null if the ruleset has no such number. */
  readonly numbers: readonly {
    readonly key: string;
    readonly value: string | null;
    readonly written?: string | null;
  }[];
  /** For weather: its rules that a fight does not play, or plays only if asked to, each with the reason. */
  readonly onlyShown?: readonly string[];
}

function onlyShownIn(book: Rulebook, kind: WeatherKind): string[] {
  return [
    ...optionalWords(book, kind).map(([rule, words]) => `${words} It needs the optional rule "${rule}".`),
    ...(hindersSight(kind) ? ['Its penalties to Sight and Hearing need the optional rule "spotting".'] : []),
    ...(kind.notes ?? []).filter(whyOnlyShown).map(noteWords),
  ];
}

/** All of a rulebook's numbers, each changed one beside the ruleset's own. */
export function listingOf(book: Rulebook): Listing[] {
  const written = rulesetOf(book.id);
  const compare = (
    original: object,
    { name: _, ours: __, base: ___, ...changed }: Partial<Kind>,
  ): Listing["numbers"] => {
    const [before, after] = [new Map(numbersOf(original)), new Map(numbersOf(changed))];
    const keys = new Set([...after.keys(), ...[...before.keys()].filter((key) => key !== "name" && key !== "ours")]);
    return [...keys].map((key) => ({
      key,
      value: after.get(key) ?? null,
      ...(before.get(key) !== after.get(key) && { written: before.get(key) ?? null }),
    }));
  };
  const kinds = SECTIONS.flatMap((section) =>
    Object.entries<Kind>(book[section]).map(([kind, numbers]) => ({
      section,
      kind,
      ours: numbers.ours === true,
      extends: numbers.base,
      numbers: compare(written[section][numbers.base ?? kind], numbers),
      ...(section === "weather" && { onlyShown: onlyShownIn(book, book.weather[kind]) }),
    })),
  );
  return [{ section: "settings", ours: false, numbers: compare(written.settings, book.settings as object) }, ...kinds];
}
