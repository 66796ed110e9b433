import type { Advice } from "../advice/party/advice.ts";
import { advise } from "../advice/party/advise.ts";
import { writeAdvice } from "../advice/party/apply.ts";
import { AdviceWords, adviceSentences } from "../narrate/advice/advice.ts";
import { adviceTable } from "../narrate/advice/table.ts";
import { Places } from "../narrate/places.ts";
import { selfContainedSource } from "./files.ts";
import { loadToChange, printChanged } from "./print-changed.ts";
import { paragraphs, printAnswer, runSampling, type SamplingFlags } from "./sampling.ts";
import { table } from "./table.ts";

interface Flags extends SamplingFlags {
  readonly within?: string;
  readonly goal?: string;
  readonly keep?: string[];
  readonly keepTactics?: boolean;
  readonly yaml?: boolean;
}

export async function adviseCommand(file: string, flags: Flags): Promise<void> {
  const loaded = loadToChange(file, flags.set);
  const { scenario } = loaded;
  const { within, goal, keepTactics } = flags;
  const places = new Places(scenario);
  const { scenario: advised, ...advice } = (await runSampling<Advice>(
    flags,
    (sampling) => advise(scenario, { ...sampling, within, goal, keep: flags.keep, keepTactics }),
    (soFar) => (soFar.trials > 0 ? new AdviceWords(scenario, soFar, places).headline() : ""),
  )) as Awaited<ReturnType<typeof advise>>;
  const words = new AdviceWords(scenario, advice, places);
  const opening = [words.headline(), ...words.tradeOffs(), ...words.alternative()];
  if (flags.yaml) return printChanged(loaded, (edited) => writeAdvice(edited, scenario, advice.arrangement), opening);
  const { arrangement: _, ...found } = advice;
  printAnswer(
    flags,
    flags.json ? { ...found, summary: adviceSentences(scenario, advice), scenario: selfContainedSource(advised) } : {},
    () =>
      Object.entries(advice.effects).map(([measure, { before, after, difference }]) => ({
        measure,
        before: before.value,
        after: after.value,
        difference: difference.value,
        lo: difference.lo,
        hi: difference.hi,
      })),
    () => paragraphs([opening, words.moves(), advice.trials > 0 ? table(adviceTable(advice)) : [], words.notes()]),
  );
}
