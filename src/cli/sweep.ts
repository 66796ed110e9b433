import { estimateWords, thousands, valueWords } from "../narrate/figures.ts";
import { type Sweep, sweep } from "../odds/tuning/sweep.ts";
import { variationWords } from "../scenario/variants/vary.ts";
import { loadAndWarn } from "./files.ts";
import { assignment } from "./flags.ts";
import { printAnswer, runSampling, type SamplingFlags } from "./sampling.ts";
import { table } from "./table.ts";

export async function sweepCommand(
  file: string,
  flags: SamplingFlags & { vary: string[]; metric?: string },
): Promise<void> {
  const scenario = loadAndWarn(file, flags.set);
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
