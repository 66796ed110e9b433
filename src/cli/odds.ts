import { amount, chanceWords, percent, thousands } from "../narrate/figures.ts";
import { buildingRows, type Loss, objectRows, rowName, toppledWords } from "../narrate/odds/ground.ts";
import {
  causeName,
  fellerName,
  MANNER_WORDS,
  oddsParagraphs,
  oddsSentences,
  trialsWords,
} from "../narrate/odds/odds.ts";
import { isCutShort, unplayedPhrases } from "../narrate/odds/unplayed.ts";
import { chancesBy, type DangerMap } from "../odds/counting/danger-map.ts";
import { odds } from "../odds/odds.ts";
import type { Chances, Damage, Odds } from "../odds/results.ts";
import { isContest } from "../odds/sides.ts";
import { canThrow } from "../odds/throws.ts";
import { Findings } from "../scenario/problems.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { whole } from "../scenario/schema/fields.ts";
import { parse } from "../scenario/schema/parse.ts";
import { capital } from "../scenario/words.ts";
import { loadVaried } from "./files.ts";
import { printAnswer, type Row, runSampling, type SamplingFlags } from "./sampling.ts";
import { table } from "./table.ts";
import { printWarnings } from "./terminal.ts";

interface Flags extends SamplingFlags {
  readonly precision?: string;
  readonly set?: string[];
  readonly map?: string | true;
}

export async function oddsCommand(file: string, flags: Flags): Promise<void> {
  const scenario = loadVaried(file, flags.set);
  printWarnings(file, scenario.warnings);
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
      ...report(scenario, answer),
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

const spread = ({ mean, p5, p95 }: Damage): string[] => [amount(mean), `${p5} to ${p95}`];

function tables(scenario: Scenario, chances: Chances): string[] {
  const [contest, throws] = [isContest(scenario), canThrow(scenario)];
  return [
    ...table([
      ["", "Caught", "Down", "Dead", ...(throws ? ["Off the map"] : []), "Mean damage", "In 9 of 10"],
      ...chances.creatures.map(({ caught, down, dead, offMap, damage }, i) => [
        scenario.creatures[i].name,
        ...[caught, down, dead, ...(throws ? [offMap] : [])].map(chanceWords),
        ...spread(damage),
      ]),
    ]),
    "",
    ...table([
      ["", "Anyone down", "Anyone dead", "All down", ...(contest ? ["Wins"] : []), "Mean damage", "In 9 of 10"],
      ...chances.teams.map(({ id, anyDown, anyDead, allDown, wins, damage }) => [
        id,
        ...[anyDown, anyDead, allDown, ...(contest ? [wins] : [])].map(chanceWords),
        ...spread(damage),
      ]),
    ]),
  ];
}

function groundTables(scenario: Scenario, chances: Chances): string[] {
  const lossWords = (loss: Loss): string =>
    loss === "none" ? "no roof" : loss === "already" ? loss : chanceWords(loss);
  const buildings = buildingRows(scenario, chances).map((row) => [
    rowName(row),
    lossWords(row.roof),
    lossWords(row.walls),
  ]);
  const objects = objectRows(scenario, chances).map((row) => [
    rowName(row),
    "toppled" in row ? lossWords(row.toppled) : toppledWords(row),
  ]);
  return [
    ...(buildings.length > 0 ? ["", ...table([["", "Loses roof", "Loses walls"], ...buildings])] : []),
    ...(objects.length > 0 ? ["", ...table([["", "Toppled"], ...objects])] : []),
  ];
}

function report(scenario: Scenario, answer: Odds): string[] {
  const { whenCaught, party, seeds, trials } = answer;
  const { headline, assumptions, ...more } = oddsParagraphs(scenario, answer);
  const unplayed = unplayedPhrases(scenario, answer.unplayed);
  const played = scenario.game && answer.table ? answer.table.round - 1 : 0;
  const rounds = [
    ...new Set(Array.from({ length: 10 }, (_, i) => played + Math.ceil(((i + 1) * (scenario.rounds - played)) / 10))),
  ];
  const deaths = [
    ...party.felledBy.map((cause) => [`Felled by ${fellerName(scenario, cause)}`, percent(cause.share)]),
    ...party.deathsByManner.map(({ manner, share }) => [capital(MANNER_WORDS[manner]), percent(share)]),
  ];
  const causes = party.byCause.map((cause) => [
    capital(causeName(scenario, cause)),
    amount(cause.mean),
    percent(cause.share),
  ]);
  const examples = Object.entries({
    ...seeds,
    "a death": party.anyDead.example,
    "all down": party.allDown.example,
    "a wall hit": party.anyHitWall.example,
    "all saved": answer.neutrals?.allSaved.example,
  });
  return [
    headline.join(" "),
    ...assumptions,
    ...Object.values(more).flat(),
    trialsWords(answer),
    "",
    ...tables(scenario, answer),
    ...groundTables(scenario, answer),
    ...(whenCaught.trials > 0 && whenCaught.trials < trials
      ? [
          "",
          `In the ${thousands(whenCaught.trials)} fights in which a hazard catches someone`,
          ...tables(scenario, whenCaught),
        ]
      : []),
    ...(causes.length > 0 ? ["", ...table([["Damage to the party's living", "Mean", "Share"], ...causes])] : []),
    ...(deaths.length > 0 ? ["", ...table([["Deaths in the party", "Share"], ...deaths])] : []),
    ...(isCutShort(unplayed)
      ? ["", "Not played in any fight", ...unplayed.map((phrase) => `  ${capital(phrase)}`)]
      : []),
    "",
    ...table([
      ["Not yet down after round", ...rounds.map(String)],
      ...answer.creatures.map(({ survival }, i) => [
        scenario.creatures[i].name,
        ...rounds.map((round) => percent(survival.up[round])),
      ]),
    ]),
    "",
    "To watch one, give run its --seed",
    ...examples.flatMap(([name, seed]) => (seed ? [`  ${name.padEnd(12)}${seed}`] : [])),
  ];
}
