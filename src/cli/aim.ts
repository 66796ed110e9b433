import { type Aim, aim } from "../advice/aim/aim.ts";
import { aimHeadline, aimParagraphs, aimSentences, metWords, wantedWords } from "../narrate/advice/aim.ts";
import { vary, writeVariation } from "../scenario/variants/vary.ts";
import { selfContainedSource } from "./files.ts";
import { loadToChange, printChanged } from "./print-changed.ts";
import { paragraphs, printAnswer, runSampling, type SamplingFlags } from "./sampling.ts";

interface Flags extends SamplingFlags {
  readonly for: string;
  readonly hazard?: string;
  readonly keepStart?: boolean;
  readonly yaml?: boolean;
}

export async function aimCommand(file: string, flags: Flags): Promise<void> {
  const loaded = loadToChange(file, flags.set);
  const { scenario } = loaded;
  const { for: wish, hazard, keepStart } = flags;
  const answer = await runSampling<Aim>(
    flags,
    (sampling) => aim(scenario, { ...sampling, wish, hazard, keepStart }),
    (soFar) => aimHeadline(soFar, scenario),
  );
  const [{ variation, parts }, summary] = [answer, aimSentences(scenario, answer)];
  if (flags.yaml)
    return printChanged(loaded, (edited) => variation && writeVariation(edited, scenario, variation), summary);
  printAnswer(
    flags,
    flags.json
      ? { ...answer, summary, scenario: selfContainedSource(variation ? vary(scenario, variation) : scenario) }
      : {},
    () =>
      parts.map((part) => {
        const { outcome, before, after = before } = part;
        const figures = { before: before.value, after: after.value, lo: after.lo, hi: after.hi };
        return { outcome, wanted: wantedWords(part), ...figures, verdict: metWords(part) };
      }),
    () => paragraphs(aimParagraphs(answer, scenario)),
  );
}
