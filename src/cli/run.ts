import type { Snapshot, Step } from "../engine/snapshots.ts";
import { aloudLogs } from "../narrate/aloud/index.ts";
import { borrowedNumbers, houseRules, standings } from "../narrate/briefing/briefing.ts";
import { groundStandings } from "../narrate/briefing/ground-standings.ts";
import { narrator } from "../narrate/log/log.ts";
import { REASONS } from "../narrate/log/reasons.ts";
import { markdownAloud, markdownLog } from "../narrate/markdown.ts";
import { roundHeading } from "../narrate/words.ts";
import { type Replay, run } from "../replay/fight.ts";
import { selfContained } from "../replay/pack.ts";
import { checkRecording, type Recording, readRecording, recordingOf } from "../replay/recording.ts";
import { stepsOf } from "../replay/rerun.ts";
import { placeOf } from "../scenario/game/game.ts";
import { LIMITS } from "../scenario/limits.ts";
import type { RunOptions } from "../scenario/load.ts";
import { embedPicture, liftPicture } from "../scenario/picture.ts";
import { Findings } from "../scenario/problems.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { Editable } from "../scenario/text/editable.ts";
import { checkFileSize } from "../scenario/text/read.ts";
import { count } from "../scenario/words.ts";
import { loadFile, loadRecorded, readScenarioFile, varied } from "./files.ts";
import { complain, print, printable, printWarnings } from "./terminal.ts";

interface Options extends RunOptions {
  readonly set?: string[];
  readonly json?: boolean;
  readonly markdown?: boolean;
  readonly replay?: boolean;
  readonly explain?: boolean;
  readonly aloud?: boolean;
}

/** A fight as it is printed: each round's lines, and the world at its end. */
interface PrintedFight {
  readonly seed: string;
  readonly digest: string;
  readonly logs: string[][];
  readonly snapshots: readonly Snapshot[];
}

export function runCommand(file: string, options: Options): void {
  const text = readScenarioFile(file);
  const saved = readRecording(text, file);
  if (saved) {
    runRecording(file, saved, options);
    return;
  }
  const scenario = varied(loadFile(file, text), options.set);
  const replay = run(scenario, options);
  const { seed, digest, rounds, snapshots, warnings } = replay;
  printWarnings(file, warnings);
  const tell = narrator(scenario);
  const logs = (): string[][] =>
    rounds.map(({ events }) =>
      tell(events).flatMap((line) => [
        line.text,
        ...(options.explain ? line.rules.map((rule) => `    ${REASONS[rule]}`) : []),
      ]),
    );
  if (options.json) print([JSON.stringify({ seed, digest, rounds })]);
  else if (options.aloud) printAloud(scenario, stepsIn(replay), options);
  else if (options.replay) {
    if ((scenario.table || scenario.game) && seed !== scenario.seed)
      new Findings(file).refuse(["seed"], "a replay of a game at the table is of what was played; leave out --seed");
    const whole = selfContained(textAsRun(text, scenario, options), scenario, seed);
    printReplay(file, recordingOf(whole, snapshots, logs()));
  } else printLog(scenario, { seed, digest, logs: logs(), snapshots }, options);
}

/** It is read back first, so that a replay past a limit is refused now, and not on the day that it is wanted. */
function printReplay(file: string, recording: Recording): void {
  const name = `the replay of ${file}`;
  // A far larger log could not even be joined into one string.
  const logged = recording.rounds.flatMap(({ log }) => log).reduce((sum, line) => sum + line.length, 0);
  checkFileSize(logged, name, LIMITS.replayBytes);
  const text = printable(JSON.stringify(recording));
  checkFileSize(Buffer.byteLength(`${text}\n`), name, LIMITS.replayBytes);
  readRecording(text, name);
  checkRecording(recording, loadRecorded(name, recording));
  print([text]);
}

function textAsRun(text: string, scenario: Scenario, { set, rounds }: Options): string {
  if (!set && rounds === undefined) return text;
  const file = new Editable(set ? JSON.stringify(scenario.source) : text);
  if (rounds !== undefined) file.set(["rounds"], rounds);
  // The scenario's source holds only its picture's key.
  const { image } = liftPicture(text);
  return image ? embedPicture(file.toString(), image.dataUrl) : file.toString();
}

/** Prints the fight that was saved, and says whether today's rules still give it. */
function runRecording(file: string, saved: Recording, options: Options): void {
  if (options.seed ?? options.rounds ?? options.set ?? options.replay) {
    new Findings(file).refuse([], "a replay is one fight; --seed, --rounds, --set and --replay go with a scenario");
  }
  const scenario = loadRecorded(file, saved);
  checkRecording(saved, scenario);
  const today = run(scenario);
  printWarnings(file, scenario.warnings);
  const { seed } = today;
  const { digest } = saved;
  const matches = today.digest === digest;
  if (options.json) {
    const rounds = matches
      ? today.rounds
      : saved.rounds.map(({ creatures, hazards, buildings, objects, log }, round) => ({
          round,
          events: [],
          creatures,
          hazards,
          buildings,
          objects,
          log,
        }));
    print([JSON.stringify({ seed, digest, rounds, replay: { matches, digestToday: today.digest } })]);
  } else if (options.aloud) printAloud(scenario, matches ? stepsIn(today) : stepsOf(saved, scenario), options);
  else {
    const snapshots = matches ? today.snapshots : stepsOf(saved, scenario).map(({ world }) => world);
    printLog(scenario, { seed, digest, logs: saved.rounds.map(({ log }) => log), snapshots }, options);
  }
  const verdict = matches
    ? "Today's rules still give this result."
    : `Today's rules give another result, with digest ${today.digest.slice(0, 8)}. This is the fight as it was saved.`;
  if (options.json || options.markdown || options.aloud) complain(verdict);
  else print([verdict]);
}

function branchWords({ table: script, game, whatIf, seed: own }: Scenario, seed: string): string {
  const table = game ? placeOf(game) : script;
  if (!table) return whatIf ? ", with its what-if changes" : "";
  return seed === own ? ", as played at the table" : `, played on by tactics from round ${table.round} at the table`;
}

function stepsIn({ rounds, snapshots }: Replay): Pick<Step, "world" | "events">[] {
  return rounds.map(({ events }, round) => ({ events, world: snapshots[round] }));
}

function printAloud(scenario: Scenario, steps: Pick<Step, "world" | "events">[], { markdown }: Options): void {
  const logs = aloudLogs(scenario, steps);
  print(markdown ? markdownAloud(scenario, logs).trimEnd().split("\n") : [scenario.name, ...underRounds(logs)]);
}

/** Each round's lines under its heading. Empty rounds in a row share one. */
function underRounds(logs: readonly string[][]): string[] {
  let quiet = 0;
  return logs.flatMap((log, round) => {
    if (log.length > 0) return ["", roundHeading(round), ...log.map((line) => `  ${line}`)];
    if (round === 0) return [];
    quiet = round > 1 && logs[round - 1].length === 0 ? quiet + 1 : 1;
    if (logs[round + 1]?.length === 0) return [];
    return ["", quiet > 1 ? `Rounds ${round - quiet + 1} to ${round}` : `Round ${round}`, "  Nothing happens."];
  });
}

function printLog(scenario: Scenario, { seed, digest, logs, snapshots }: PrintedFight, { markdown }: Options): void {
  if (markdown) {
    print(markdownLog(scenario, seed, digest, logs).trimEnd().split("\n"));
    return;
  }
  const changed = houseRules(scenario);
  const lines = [
    scenario.name,
    `${scenario.book.id}, seed ${seed}, ${count(logs.length - 1, "round")}${branchWords(scenario, seed)}`,
    ...(changed.length > 0 ? changed.map((rule) => `House rule: ${rule}`) : ["No house rules."]),
    ...borrowedNumbers(scenario),
    ...underRounds(logs),
  ];
  const last = snapshots[snapshots.length - 1];
  const ending = [...standings(scenario, last), ...groundStandings(scenario, last)].map((line) => `  ${line}`);
  print([...lines, ...(ending.length > 0 ? ["", "At the end", ...ending] : []), "", `Digest ${digest}`]);
}
