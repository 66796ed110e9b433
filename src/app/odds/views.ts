import { difficultyWords, rollHeading } from "../../narrate/odds/levels.ts";
import type { LevelRow, LevelTable } from "../../odds/levels/levels.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { type Variation, variationWords } from "../../scenario/variants/vary.ts";
import { writeVariant } from "../edit/design/variants.ts";
import { type Change, Sources } from "../encounter/changes.ts";
import type { View } from "../encounter/showing.ts";

// The fights that the odds offer to show.

const MOST_NAMED = 3;

export function exampleView({ game }: Scenario): View {
  return { label: game ? "an example of how the game might go on" : "an example" };
}

export function variantView(variation: Variation): View {
  return {
    label: `a variant: ${variationWords(variation)}`,
    change: (file, scenario) => writeVariant(file, scenario, variation),
  };
}

export function levelView(table: LevelTable, row: LevelRow): View {
  const numbers = [
    ...(table.roll ? [`${rollHeading(table)} ${difficultyWords(table, row)}`] : []),
    `${row.damage} damage`,
  ];
  const party = table.standIns.length > 0 ? "against your own party" : "with the party at that level";
  return {
    ...variantView(row.variation),
    label: `the ${table.name} for level ${row.level} (${numbers.join(", ")}), ${party}`,
  };
}

/** The fight on show, made milder. `scenario` is that fight's, and `view` is set if that fight is itself a view. */
export function softenedView(view: View | undefined, scenario: Scenario, variation: Variation): View {
  const changes = Object.keys(variation).length;
  const words = changes > MOST_NAMED ? `${changes} numbers are lower` : variationWords(variation);
  const label = `${view && isVariantView(view) ? `${view.label},` : "a variant:"} tuned to be survivable (${words})`;
  const change: Change = (file, own) => {
    view?.change?.(file, own);
    writeVariant(file, scenario, variation);
  };
  return view?.source
    ? { ...view, label, source: new Sources().changed({ source: view.source }, change) }
    : { ...view, label, change };
}

/** Whether it is more than another seed of the encounter's own fight. */
export function isVariantView({ change, source, fromTheStart }: View): boolean {
  return Boolean(change || source || fromTheStart);
}
