import type { Comparison } from "../../odds/compare.ts";
import { formatProblem } from "../../scenario/problems.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { vary } from "../../scenario/variants/vary.ts";
import { holdsGame, liftGame } from "../encounter/lift-game.ts";
import type { View } from "../encounter/showing.ts";
import { type Source, scenarioOf, scenarioSource } from "../encounter/source.ts";
import { exampleView, variantView } from "./views.ts";

// The two fights of a comparison.

/** A comparison carries its two fights, since it stays on show for a moment after the slider has moved on. */
export interface Compared extends Comparison {
  readonly viewOfA: View;
  readonly viewOfB: View;
  /** Those of another file. */
  readonly warnings: readonly string[];
}

type Pair = Omit<Compared, keyof Comparison> & { readonly a: Scenario; readonly b: Scenario };

export function withNumber(a: Scenario, path: string, value: string): Pair {
  const variation = { [path]: value };
  return { a, b: vary(a, variation), viewOfA: exampleView(a), viewOfB: variantView(variation), warnings: [] };
}

/** Two files have no game in common, so both are played from round 1. */
export function withFile(own: Scenario, original: Scenario, file: Source): Pair {
  const loaded = scenarioOf(file);
  const source = holdsGame(loaded) ? liftGame({ source: file }, loaded).content.source : scenarioSource(file);
  return {
    a: own,
    b: holdsGame(loaded) ? scenarioOf(source) : loaded,
    viewOfA: original.game ? { label: "an example, from round 1", fromTheStart: true } : exampleView(own),
    viewOfB: { label: `another file: ${loaded.name}`, source },
    warnings: loaded.warnings.map((warning) => formatProblem(file.file, warning)),
  };
}
