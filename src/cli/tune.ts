import { estimateWords } from "../narrate/figures.ts";
import { tuningSentence } from "../narrate/odds/odds.ts";
import { type Tuning, tune } from "../odds/tuning/tune.ts";
import { Findings } from "../scenario/problems.ts";
import { loadAndWarn } from "./files.ts";
import { assignment } from "./flags.ts";
import { printLevels, type TuneFlags } from "./levels.ts";
import { printAnswer, runSampling } from "./sampling.ts";
import { table } from "./table.ts";

export async function tuneCommand(file: string, flags: TuneFlags): Promise<void> {
  const scenario = loadAndWarn(file, flags.set);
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
