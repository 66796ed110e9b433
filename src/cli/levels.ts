import { levelNotes, levelRows, levelsHeadline, levelsMarkdown } from "../narrate/odds/levels.ts";
import { type LevelTable, tuneByLevel } from "../odds/levels/levels.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { assignment } from "./flags.ts";
import { printAnswer, runSampling, type SamplingFlags } from "./sampling.ts";
import { table } from "./table.ts";

export interface TuneFlags extends SamplingFlags {
  readonly vary?: string;
  readonly target: string;
  readonly levels?: string;
  readonly avoided?: string;
  readonly markdown?: boolean;
}

/** `tune --levels`. Here `--vary` may be a path with no range. */
export async function printLevels(scenario: Scenario, flags: TuneFlags): Promise<void> {
  const { levels, avoided } = flags;
  const [metric, target] = assignment(flags.target, "--target");
  const [path, values] = flags.vary?.includes("=") ? assignment(flags.vary, "--vary") : [flags.vary];
  const vary = path === undefined ? undefined : { path, values };
  const answer = await runSampling<LevelTable>(
    flags,
    (sampling) => tuneByLevel(scenario, { ...sampling, levels, avoided, metric, target, vary }),
    levelsHeadline,
  );
  const [headline, notes] = [levelsHeadline(answer), levelNotes(answer)];
  const rows = answer.rows.length > 0 ? ["", ...table(levelRows(answer)), ""] : [];
  printAnswer(
    flags,
    { ...answer, summary: [headline, ...notes].join(" ") },
    () =>
      answer.rows.map(({ others, outcome: { value, lo, hi }, verdict, variation: _, meetsNobody: __, ...numbers }) => ({
        ...numbers,
        ...others,
        ...{ value, lo, hi, verdict },
      })),
    () => (flags.markdown ? levelsMarkdown(answer) : [headline, ...rows, ...notes]),
  );
}
