import { findsSentence } from "../narrate/odds/odds.ts";
import { type Finds, find } from "../odds/find.ts";
import { loadAndWarn } from "./files.ts";
import { printAnswer, runSampling, type SamplingFlags } from "./sampling.ts";

export async function findCommand(
  file: string,
  flags: SamplingFlags & { where: string; count?: string },
): Promise<void> {
  const scenario = loadAndWarn(file, flags.set);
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
