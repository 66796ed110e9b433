import type { Advice } from "../../advice/party/advice.ts";
import type { Measure } from "../../advice/party/goals.ts";
import { capital } from "../../scenario/words.ts";
import { differenceWords, estimateWords, intervalWords } from "../figures.ts";

const NAMES: Partial<Record<Measure, string>> = {
  anyDead: "someone dies",
  anyDown: "someone goes down",
  damage: "damage",
  wins: "the party wins",
  winsAlive: "it wins, and nobody dies",
  bystandersAlive: "bystanders alive",
  bystandersSaved: "bystanders in shelter",
};

/** Each measure before and after, under a row of headings. */
export function adviceTable({ effects, gain }: Advice): string[][] {
  const names = {
    ...NAMES,
    ...(gain === "dead" && { dead: "deaths" }),
    ...(gain === "down" && { down: "number down" }),
  };
  const rows = Object.entries(effects).flatMap(([measure, { isChance, before, after, difference }]) => {
    const name = names[measure as Measure];
    const change = `${differenceWords(difference, isChance)} (${intervalWords(difference, isChance)})`;
    return name ? [[capital(name), estimateWords(before, isChance), estimateWords(after, isChance), change]] : [];
  });
  return [["", "Now", "Advised", "Change"], ...rows].map((row) => (gain ? row : row.slice(0, 2)));
}
