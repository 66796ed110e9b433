import type { LevelRow, LevelTable } from "../../odds/levels/levels.ts";
import { capital, count, term } from "../../scenario/words.ts";
import { estimateWords, percent, thousands, valueWords } from "../figures.ts";
import { escaped, markdownTable } from "../markdown.ts";
import { listed, signed } from "../words.ts";

// A table of numbers by level, as words.

/** "1 to 3 and 7" */
function levelsWords(levels: readonly number[]): string {
  const runs = levels
    .filter((level) => !levels.includes(level - 1))
    .flatMap((first) => {
      const last = levels.find((level) => level >= first && !levels.includes(level + 1)) ?? first;
      return last > first + 1 ? [`${first} to ${last}`] : [...new Set([first, last])].map(String);
    });
  return `${levels.length > 1 ? "levels" : "level"} ${listed(runs)}`;
}

export function levelsHeadline({ name, metric, target, isChance, rows, levels, ended }: LevelTable): string {
  const goal = `"${metric}" at ${valueWords(target, isChance)}`;
  if (ended === "running") return `Tuning the ${name} for level ${levels[rows.length] ?? levels.at(-1)}…`;
  if (rows.length === 0) return "It was stopped before any level was finished.";
  if (rows.every(({ meetsNobody }) => meetsNobody))
    return `The ${name} meets nobody in the party that it could harm, in any fight, so no damage gives ${goal}. Move it, or change its heading or path.`;
  const reached = rows.filter(({ verdict }) => verdict === "reached").length;
  const where =
    reached === rows.length
      ? ""
      : reached === 0
        ? ", which no level meets"
        : `, met at ${reached} of ${count(rows.length, "level")}`;
  return `The ${name} by level, for ${goal}${where}.${ended === "cancelled" ? " It was stopped early." : ""}`;
}

export function difficultyWords({ roll }: LevelTable, { difficulty = 0 }: LevelRow): string {
  return roll?.check || difficulty < 0 ? signed(difficulty) : `+${difficulty}`;
}

export function rollHeading({ roll }: LevelTable): string {
  return roll?.check ? `${capital(roll.check)} DC` : `Attack against ${term(roll?.against ?? "")}`;
}

/** `onMiss.damage` is "On a miss, damage". */
export function keyHeading({ roll }: LevelTable, key: string): string {
  const words = key
    .replace("onMiss", roll?.check ? "on a success" : "on a miss")
    .replace("onCritical", "on a critical")
    .replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return capital(term(words.replaceAll(".", ", ")));
}

/** The JSON's names, such as `anyDown`, are outcomes too. */
export function outcomeHeading({ metric }: LevelTable): string {
  return capital(metric.replace(/\b(any|all)([A-Z])/, (_, word, letter) => `${word} ${letter.toLowerCase()}`));
}

const MISSES: Record<LevelRow["verdict"], string> = {
  reached: "",
  coarse: "nearest",
  "too-harsh": "too harsh",
  "too-mild": "too mild",
  "no-effect": "out of reach",
};

export function missWords({ verdict, meetsNobody }: LevelRow): string {
  return meetsNobody ? "meets nobody" : MISSES[verdict];
}

/** The headings, and then a row for each level. */
export function levelRows(table: LevelTable): string[][] {
  const { rows, roll, isChance } = table;
  const keys = Object.keys(rows[0]?.others ?? {});
  const hasMisses = rows.some(({ verdict }) => verdict !== "reached");
  return [
    [
      "Level",
      ...(roll ? [rollHeading(table), roll.check ? "Saves" : "Misses"] : []),
      "Damage",
      ...keys.map((key) => keyHeading(table, key)),
      outcomeHeading(table),
      ...(hasMisses ? ["Off target"] : []),
    ],
    ...rows.map((row) => [
      String(row.level),
      ...(roll ? [difficultyWords(table, row), percent(row.avoided ?? 0)] : []),
      /d/.test(row.damage) ? `${Math.floor(row.meanDamage)} (${row.damage})` : row.damage,
      ...keys.map((key) => String(row.others[key])),
      estimateWords(row.outcome, isChance),
      ...(hasMisses ? [missWords(row)] : []),
    ]),
  ];
}

export function levelNotes({ rows, target, isChance, standIns, fixed, trials }: LevelTable): string[] {
  if (rows.length === 0) return [];
  const goal = valueWords(target, isChance);
  const at = (verdict: LevelRow["verdict"], words: string): string[] => {
    const levels = rows.filter((row) => row.verdict === verdict && !row.meetsNobody).map(({ level }) => level);
    return levels.length > 0 ? [`At ${levelsWords(levels)}, ${words}`] : [];
  };
  return [
    ...at(
      "too-harsh",
      `${goal} is out of reach even with the least damage. Something else does the harm, such as a throw, a fall or a foe.`,
    ),
    ...at(
      "too-mild",
      `${goal} is out of reach even with the most damage, and the row has the least that does as much. A hazard that seldom catches anyone needs more speed or size, or a nearer start.`,
    ),
    ...at(
      "no-effect",
      `${goal} is out of reach, since the outcome is much the same with any damage. Either something else decides it, such as a throw, a fall or a foe, or too few are caught.`,
    ),
    ...at(
      "coarse",
      `no dice were found that come close to ${goal}, and the row has the nearest. More trials may find some.`,
    ),
    ...(standIns.length > 0
      ? [`This party has no levels, so the ready party plays in its places: ${listed(standIns)}.`]
      : []),
    ...(fixed.length > 0 ? [`The numbers that are written for ${listed(fixed)} are the same at every level.`] : []),
    `Each outcome is from ${thousands(trials)} fights that the search had not seen, with its 95% interval.`,
  ];
}

export function levelsMarkdown(table: LevelTable): string[] {
  const rows = table.rows.length > 0 ? ["", ...markdownTable(levelRows(table))] : [];
  return [escaped(levelsHeadline(table)), ...rows, ...levelNotes(table).flatMap((note) => ["", escaped(note)])];
}
