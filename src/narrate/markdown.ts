import type { Scenario } from "../scenario/scenario.ts";
import { houseRules } from "./briefing/briefing.ts";
import { roundHeading } from "./words.ts";

/** Makes text mean only itself in Markdown, and keeps it on one line. */
export function escaped(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/[\\`*_[\]<>|~&#!@$]|(?<=\w):(?=\/)|(?<=www)\./gi, "\\$&")
    .replace(/^(\d*)([-+.)=])(?=[\s=-]|$)/, "$1\\$2");
}

const list = (lines: readonly string[]): string => lines.map((line) => `- ${escaped(line)}`).join("\n");

function markdownOf(scenario: Scenario, preface: readonly string[], logs: readonly (readonly string[])[]): string {
  const rounds = logs.flatMap((lines, round) => (lines.length > 0 ? [`## ${roundHeading(round)}`, list(lines)] : []));
  return `${[`# ${escaped(scenario.name)}`, ...preface, ...rounds].join("\n\n")}\n`;
}

/** `logs` has each round's lines, from round 0. */
export function markdownLog(
  scenario: Scenario,
  seed: string,
  digest: string,
  logs: readonly (readonly string[])[],
): string {
  const changed = houseRules(scenario);
  const preface = [
    escaped(`${scenario.book.id}, seed ${seed}, digest ${digest.slice(0, 8)}`),
    ...(changed.length > 0 ? ["## House rules", list(changed)] : []),
  ];
  return markdownOf(scenario, preface, logs);
}

/** The same for lines to read aloud. It has no seed and no house rules, which are the GM's own. */
export function markdownAloud(scenario: Scenario, logs: readonly (readonly string[])[]): string {
  return markdownOf(scenario, [], logs);
}

export function markdownTable([headings, ...rows]: readonly (readonly string[])[]): string[] {
  const line = (cells: readonly string[]): string => `| ${cells.join(" | ")} |`;
  return [line(headings.map(escaped)), line(headings.map(() => "---")), ...rows.map((row) => line(row.map(escaped)))];
}
