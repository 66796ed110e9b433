import type { ScenarioCreature } from "../../scenario/scenario.ts";
import { term } from "../../scenario/words.ts";
import { listed } from "../words.ts";

const MOST_NAMED = 6;
const HOW = { derived: "derived", guessed: "guessed", carried: "carried over from other rules" };

/** Says which imported numbers their files did not state. Creatures with the same marks share a line. */
export function estimatedNumbers(creatures: readonly ScenarioCreature[]): string[] {
  const groups = new Map<string, Set<string>>();
  for (const { name, estimates } of creatures) {
    const marks = Object.entries(HOW).flatMap(([kind, words]) => {
      const numbers = estimates.filter(([, how]) => how === kind).map(([number]) => term(number));
      return numbers.length > 0 ? [`${listed(numbers)} ${words}`] : [];
    });
    if (marks.length > 0) groups.set(marks.join("; "), (groups.get(marks.join("; ")) ?? new Set<string>()).add(name));
  }
  return [...groups].map(([marks, names]) => `Estimates for ${listed([...names])}: ${marks}.`);
}

/** Says which imported numbers may be wrong, and why. Creatures with the same doubt share a line. */
export function doubtedNumbers(creatures: readonly ScenarioCreature[]): string[] {
  const groups = new Map<string, Set<string>>();
  for (const { name, doubts } of creatures)
    for (const [number, why] of doubts) {
      const doubt = `${number} (${why})`;
      groups.set(doubt, (groups.get(doubt) ?? new Set<string>()).add(name));
    }
  return [...groups].map(([doubt, names]) => `In doubt for ${listed([...names])}: ${doubt}.`);
}

/** The same in short, for the odds. The log has the reasons. */
export function doubtSentences(creatures: readonly ScenarioCreature[]): string[] {
  const each = creatures.flatMap(({ name, doubts }) =>
    doubts.length > 0 ? `${name}'s ${listed(doubts.map(([number]) => number))}` : [],
  );
  const all = [...new Set(each)];
  const more = all.length > MOST_NAMED ? `; and those of ${all.length - MOST_NAMED} more` : "";
  return all.length > 0 ? [`Some imported numbers are in doubt: ${all.slice(0, MOST_NAMED).join("; ")}${more}.`] : [];
}
