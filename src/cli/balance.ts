import {
  comparisonSentence,
  differenceWords,
  estimateWords,
  findsSentence,
  intervalWords,
  thousands,
  tuningSentence,
  valueWords,
} from "../narrate/odds/odds.ts";
import { type Comparison, compare } from "../odds/compare.ts";
import { type Finds, find } from "../odds/find.ts";
import { type Sweep, sweep } from "../odds/tuning/sweep.ts";
import { type Tuning, tune } from "../odds/tuning/tune.ts";
import { Findings } from "../scenario/problems.ts";
import { variationWords } from "../scenario/variants/vary.ts";
import { assignment, loadFile, loadVaried } from "./files.ts";
import { printLevels, type TuneFlags } from "./levels.ts";
import { printAnswer, runSampling, type SamplingFlags } from "./sampling.ts";
import { table } from "./table.ts";
import { printWarnings } from "./terminal.ts";

// The commands that balance an encounter: compare, sweep, tune and find.

interface Flags extends SamplingFlags {
  readonly set?: string[];
}

export async function compareCommand(
  fileA: string,
  fileB: string | undefined,
  flags: Flags & { metric?: string[] },
): Promise<void> {
  if (!fileB && !flags.set)
    new Findings(fileA).refuse([], "there is nothing to compare it with; give a second file, or --set PATH=VALUE");
  const [a, b] = [loadFile(fileA), loadVaried(fileB ?? fileA, flags.set)];
  printWarnings(fileA, a.warnings);
  // A changed copy of A has A's warnings too, without their lines.
  const inA = new Set(a.warnings.map(({ path, message }) => `${path}: ${message}`));
  printWarnings(
    b.file,
    b.warnings.filter(({ path, message }) => fileB || !inA.has(`${path}: ${message}`)),
  );
  const answer = await runSampling<Comparison>(
    flags,
    (sampling) => compare(a, b, { ...sampling, metrics: flags.metric }),
    comparisonSentence,
  );
  printAnswer(
    flags,
    answer,
    () =>
      answer.metrics.map(({ metric, a, b, difference: { value, lo, hi, example } }) => ({
        metric,
        a: a.value,
        b: b.value,
        difference: value,
        lo,
        hi,
        example,
      })),
    () =>
      answer.trials === 0
        ? [comparisonSentence(answer)]
        : [
            comparisonSentence(answer),
            `A is ${fileA}. B is ${[fileB ?? "the same", ...(flags.set ?? [])].join(", with ")}. Each played the same ${thousands(answer.trials)} seeds.`,
            "",
            ...table([
              ["", "A", "B", "B less A", "95% interval", "They differ on"],
              ...answer.metrics.map(({ metric, isChance, a, b, difference }) => [
                metric,
                valueWords(a.value, isChance),
                valueWords(b.value, isChance),
                differenceWords(difference, isChance),
                intervalWords(difference, isChance),
                difference.example ?? "",
              ]),
            ]),
          ],
  );
}

export async function sweepCommand(file: string, flags: Flags & { vary: string[]; metric?: string }): Promise<void> {
  const scenario = loadVaried(file, flags.set);
  printWarnings(file, scenario.warnings);
  const axes = flags.vary.map((typed) => assignment(typed, "--vary")).map(([path, values]) => ({ path, values }));
  const latest = ({ points, isChance }: Sweep): string =>
    points
      .slice(-1)
      .map((point) => `${variationWords(point.at)}: ${estimateWords(point, isChance)}`)
      .join("");
  const answer = await runSampling<Sweep>(
    flags,
    (sampling) => sweep(scenario, { ...sampling, vary: axes, metric: flags.metric }),
    latest,
  );
  const {
    points,
    isChance,
    metric,
    axes: [down, across],
  } = answer;
  const most = Math.max(...points.map(({ value }) => value)) || 1;
  const curve = (): string[] =>
    table([[down.path, metric], ...points.map((point) => [point.at[down.path], estimateWords(point, isChance)])]).map(
      (line, i) =>
        i === 0 ? line : `${line}   ${"█".repeat(Math.round((points[i - 1].value / most) * 30))}`.trimEnd(),
    );
  const grid = (): string[] =>
    table([
      [`${down.path} \\ ${across.path}`, ...across.values],
      ...down.values.map((value) => [
        value,
        ...points.filter(({ at }) => at[down.path] === value).map((point) => valueWords(point.value, isChance)),
      ]),
    ]);
  printAnswer(
    flags,
    answer,
    () => points.map(({ at, ...reading }) => ({ ...at, metric, ...reading, example: reading.example ?? "" })),
    () =>
      points.length === 0
        ? ["It was stopped before any value had been measured."]
        : [
            `"${metric}", on the same ${thousands(answer.trials)} seeds for each value`,
            "",
            ...(across ? grid() : curve()),
          ],
  );
}

export async function tuneCommand(file: string, flags: Flags & TuneFlags): Promise<void> {
  const scenario = loadVaried(file, flags.set);
  printWarnings(file, scenario.warnings);
  if (flags.levels !== undefined) return printLevels(scenario, flags);
  const findings = new Findings();
  for (const flag of ["avoided", "markdown"] as const)
    if (flags[flag] !== undefined) findings.refuse([`--${flag}`], "goes with --levels");
  const typed =
    flags.vary ?? findings.refuse(["--vary"], "is needed, such as twister.damage=1d4..10d10, unless --levels is given");
  const [path, values] = assignment(typed, "--vary");
  const [metric, target] = assignment(flags.target, "--target");
  const answer = await runSampling<Tuning>(
    flags,
    (sampling) => tune(scenario, { ...sampling, vary: { path, values }, metric, target }),
    tuningSentence,
  );
  printAnswer(
    flags,
    { ...answer, summary: tuningSentence(answer) },
    () =>
      answer.tried.map(({ at, value, lo, hi }) => ({
        [path]: at,
        value,
        lo,
        hi,
        chosen: String(at === answer.best?.value),
      })),
    () => [
      tuningSentence(answer),
      "",
      ...table([
        [`Tried for ${path}`, metric],
        ...answer.tried.map((one) => [one.at, estimateWords(one, answer.isChance)]),
      ]),
    ],
  );
}

export async function findCommand(file: string, flags: Flags & { where: string; count?: string }): Promise<void> {
  const scenario = loadVaried(file, flags.set);
  printWarnings(file, scenario.warnings);
  const answer = await runSampling<Finds>(
    flags,
    (sampling) => find(scenario, { ...sampling, where: flags.where, count: flags.count }),
    findsSentence,
  );
  printAnswer(
    flags,
    answer,
    () => answer.seeds.map((seed) => ({ seed })),
    () => [findsSentence(answer), ...answer.seeds],
  );
}
