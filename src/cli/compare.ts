import { differenceWords, intervalWords, thousands, valueWords } from "../narrate/figures.ts";
import { comparisonSentence } from "../narrate/odds/odds.ts";
import { type Comparison, compare } from "../odds/compare.ts";
import { Findings } from "../scenario/problems.ts";
import { loadFile, loadVaried } from "./files.ts";
import { printAnswer, runSampling, type SamplingFlags } from "./sampling.ts";
import { table } from "./table.ts";
import { printWarnings } from "./terminal.ts";

export async function compareCommand(
  fileA: string,
  fileB: string | undefined,
  flags: SamplingFlags & { metric?: string[] },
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
