import { type Command, Option } from "commander";
import type { Step } from "../engine/snapshots.ts";
import { chatMessages, toldToPlayers } from "../exporters/chat.ts";
import { foundrySceneOf } from "../exporters/foundry.ts";
import { uvttOf } from "../exporters/uvtt.ts";
import { type LogLine, narrator } from "../narrate/log/log.ts";
import { run } from "../replay/fight.ts";
import { checkRecording, readRecording } from "../replay/recording.ts";
import { stepsOf } from "../replay/rerun.ts";
import { Findings } from "../scenario/problems.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { loadFile, readScenarioFile } from "./files.ts";
import { complain, print, printWarnings } from "./terminal.ts";

const MAPS = { foundry: foundrySceneOf, uvtt: uvttOf };

interface Options {
  readonly as: keyof typeof MAPS | "rolls";
  readonly round?: string;
  readonly seed?: string;
  readonly all?: boolean;
}

interface Round {
  readonly step: Step;
  lines(): readonly LogLine[];
}

/** Of a replay, it is the fight as it was saved, even if today's rules would play it otherwise. */
function roundsIn(file: string, seed: string | undefined): { scenario: Scenario; rounds: Round[] } {
  const text = readScenarioFile(file);
  const [saved, scenario] = [readRecording(text, file), loadFile(file, text)];
  if (saved && seed !== undefined) new Findings(file).refuse([], "a replay is one fight; --seed goes with a scenario");
  if (saved) checkRecording(saved, scenario);
  const tell = narrator(scenario);
  const rounds: Round[] = [];
  const { digest, warnings } = run(scenario, { seed }, (step) => rounds.push({ step, lines: () => tell(step.events) }));
  printWarnings(file, warnings);
  if (!saved || saved.digest === digest) return { scenario, rounds };
  const linesOf = (round: number): LogLine[] => saved.rounds[round].log.map((text) => ({ text, event: 0, rules: [] }));
  return { scenario, rounds: stepsOf(saved, scenario).map((step, round) => ({ step, lines: () => linesOf(round) })) };
}

function exportCommand(file: string, { as, round, seed, all }: Options): void {
  const { scenario, rounds } = roundsIn(file, seed);
  const last = rounds.length - 1;
  if (round !== undefined && !(/^\d+$/.test(round) && Number(round) <= last))
    new Findings(file).refuse(["--round"], `must be a whole number from 0 to ${last}, the fight's last round`);
  const chosen = rounds[round === undefined ? last : Number(round)];
  if (as !== "rolls") {
    print([JSON.stringify(MAPS[as](scenario, chosen.step.world))]);
    return;
  }
  const tell = all ? undefined : toldToPlayers(scenario);
  const messages = (round === undefined ? rounds : [chosen]).flatMap(({ step, lines }) =>
    chatMessages(step, lines(), tell),
  );
  if (messages.length === 0) complain("There are no rolls to tell.");
  else print(messages.join("\n\n").split("\n"));
}

export function addExportCommand(program: Command): void {
  program
    .command("export")
    .description("print the wrecked map for another tool, or each turn's rolls for its chat")
    .argument("<file>", "a scenario or a replay")
    .addOption(
      new Option("--as <format>", "a Foundry scene, a Universal VTT file, or text")
        .choices([...Object.keys(MAPS), "rolls"])
        .makeOptionMandatory(),
    )
    .option("--round <round>", "the map at the end of this round, where 0 is the start, or only this round's rolls")
    .option("--seed <seed>", "play with this seed, not the file's")
    .option("--all", "with rolls: also those that the players should not see")
    .action(exportCommand);
}
