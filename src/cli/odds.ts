import { oddsSentences } from "../narrate/odds/odds.ts";
import { chancesBy, type DangerMap } from "../odds/counting/danger-map.ts";
import { odds } from "../odds/odds.ts";
import type { Odds } from "../odds/results.ts";
import { Findings } from "../scenario/problems.ts";
import { whole } from "../scenario/schema/fields.ts";
import { parse } from "../scenario/schema/parse.ts";
import { loadAndWarn } from "./files.ts";
import { oddsReport } from "./odds-report.ts";
import { printAnswer, type Row, runSampling, type SamplingFlags } from "./sampling.ts";

interface Flags extends SamplingFlags {
  readonly precision?: string;
  readonly map?: string | true;
}

export async function oddsCommand(file: string, flags: Flags): Promise<void> {
  const scenario = loadAndWarn(file, flags.set);
  const upTo =
    typeof flags.map === "string"
      ? parse(whole(1, scenario.rounds), flags.map, ["map"], new Findings(file))
      : scenario.rounds;
  const options = { precision: flags.precision, danger: flags.map !== undefined };
  const { danger, ...answer } = await runSampling<Odds>(
    flags,
    (sampling) => odds(scenario, { ...sampling, ...options }),
    (soFar) => oddsSentences(scenario, soFar)[0],
  );
  if (answer.trials === 0) {
    const { seed, trials, ended } = answer;
    const summary = oddsSentences(scenario, answer);
    printAnswer(
      flags,
      { seed, trials, ended, summary },
      () => [],
      () => summary,
    );
    return;
  }
  const grids = danger && {
    round: upTo,
    covered: rowsOf(danger, "covered", upTo),
    landed: rowsOf(danger, "landed", upTo),
  };
  printAnswer(
    flags,
    { ...answer, summary: oddsSentences(scenario, answer), danger: grids },
    () =>
      grids
        ? grids.covered.flatMap((row, y) =>
            row.map((covered, x) => ({ column: x, row: y, covered, landed: grids.landed[y][x] })),
          )
        : csvRows(answer),
    () => [
      ...oddsReport(scenario, answer),
      ...(grids
        ? [
            ...chanceMapLines(`A hazard covers the cell by round ${upTo}`, grids.covered),
            ...chanceMapLines("Someone lands on it", grids.landed),
          ]
        : []),
    ],
  );
}

function rowsOf(map: DangerMap, what: "covered" | "landed", round: number): number[][] {
  const chances = chancesBy(map, what, round);
  return Array.from({ length: map.height }, (_, y) => [...chances.subarray(y * map.width, (y + 1) * map.width)]);
}

function chanceMapLines(title: string, rows: readonly number[][]): string[] {
  const mark = (chance: number): string =>
    chance === 0
      ? "."
      : chance < 0.01
        ? ","
        : chance < 0.1
          ? "o"
          : chance === 1
            ? "#"
            : String(Math.floor(chance * 10));
  return [
    "",
    `${title}:  . never   , under 1%   o under 10%   1-9 tens of percent   # always`,
    ...rows.map((row) => row.map(mark).join(" ")),
  ];
}

function csvRows({ creatures, teams, buildings, objects, trials }: Odds): Row[] {
  const flat = (subject: object, rename: (key: string) => string): Row =>
    Object.fromEntries(
      Object.entries(subject).flatMap(([key, value]) => {
        if (value?.p !== undefined)
          return ["p", "lo", "hi"].map((part) => [`${rename(key)}${part === "p" ? "" : `_${part}`}`, value[part]]);
        return key === "damage"
          ? ["mean", "sd", "p5", "median", "p95", "max"].map((part) => [`damage_${part}`, value[part]])
          : [];
      }),
    );
  const lower = (key: string): string => key.replace(/^any(.)/, (_, first: string) => first.toLowerCase());
  const rows: Row[] = [
    ...teams.map((team) => ({ type: "team", id: team.id, trials, ...flat(team, lower) })),
    ...creatures.map((creature) => ({ type: "creature", id: creature.id, trials, ...flat(creature, lower) })),
    ...buildings.map((building) => ({ type: "building", id: building.id, trials, ...flat(building, lower) })),
    ...objects.map((object) => ({ type: "object", id: object.id, trials, ...flat(object, lower) })),
  ];
  // The first row decides the columns.
  const columns = [...new Set(rows.flatMap(Object.keys))];
  return [Object.fromEntries(columns.map((column) => [column, rows[0][column] ?? ""])), ...rows.slice(1)];
}
