import * as z from "zod";
import type { Snapshot } from "../engine/snapshots.ts";
import { LIMITS } from "../scenario/limits.ts";
import { Findings } from "../scenario/problems.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { FORMAT_VERSION, list } from "../scenario/schema/fields.ts";
import { checkWork } from "../scenario/work.ts";
import { digestOfOutcomes } from "./digest.ts";
import { outcomeOf } from "./report.ts";

// A replay file holds only what `run --json` promises, and the log as text, so that no later engine can outgrow it.

/** A scenario's ids have their accents composed, and an editor may have taken them apart. */
const id = z.string().normalize();
const at = z.tuple([z.int(), z.int()]).readonly();
const indexes = (most: number): z.ZodType<number[]> => list("numbers", z.int().nonnegative(), most);
const condition = z.object({ id, intensity: id.optional() });

const round = z.object({
  creatures: list(
    "creatures",
    z.object({
      id,
      at,
      hp: z.int(),
      status: z.enum(["up", "down", "dead"]),
      conditions: list("conditions", condition, LIMITS.values).readonly(),
    }),
    LIMITS.creatures,
  ).readonly(),
  hazards: list("hazards", z.object({ id, at }), LIMITS.hazards).readonly(),
  /** The doors that are open, the gates that are broken, and the fires that went out in this round. */
  open: indexes(LIMITS.doors),
  broken: indexes(LIMITS.doors + LIMITS.wallSegments),
  doused: indexes(LIMITS.mapSide * LIMITS.mapSide),
  log: list("lines", z.string(), LIMITS.values),
});

const recording = z.object({
  stormgrid: z.literal("replay"),
  version: z.int().max(FORMAT_VERSION, `needs a later Stormgrid; this one reads up to version ${FORMAT_VERSION}`),
  /** Its text, with the seed and any rules files in it. */
  scenario: z.string(),
  digest: z.string(),
  /** Where it opens, in rounds played: 2.5 is halfway through round 3. */
  moment: z.number().nonnegative().optional(),
  rounds: list("rounds", round, LIMITS.rounds + 1).refine((all) => all.length > 0, "it has no rounds"),
});

export type Recording = z.output<typeof recording>;

export function recordingOf(scenario: string, snapshots: readonly Snapshot[], logs: readonly string[][]): Recording {
  const numbers = (record: object): number[] => Object.keys(record).map(Number);
  const rounds = snapshots.map((world, i) => ({
    ...outcomeOf(world),
    open: world.doors.flatMap((open, door) => (open ? [door] : [])),
    broken: numbers(world.broken),
    doused:
      world.doused === snapshots[i - 1]?.doused
        ? []
        : numbers(world.doused).filter((fire) => !snapshots[i - 1]?.doused[fire]),
    log: logs[i],
  }));
  return { stormgrid: "replay", version: FORMAT_VERSION, scenario, digest: digestOfOutcomes(rounds), rounds };
}

export function isRecording(text: string): boolean {
  // A formatter may have sorted the keys. Inside a string, these quotes would have backslashes.
  return /^\s*\{/.test(text) && /"stormgrid"\s*:\s*"replay"/.test(text);
}

/** The recording that a file holds, or nothing if it is some other kind of file. */
export function readRecording(text: string, file: string | undefined): Recording | undefined {
  if (!isRecording(text)) return undefined;
  const findings = new Findings(file);
  const result = recording.safeParse(parseJson(text, findings));
  if (!result.success)
    return findings.refuse(
      result.error.issues[0].path as string[],
      `the replay cannot be read: ${result.error.issues[0].message}`,
    );
  if (digestOfOutcomes(result.data.rounds) !== result.data.digest)
    findings.refuse(["digest"], "the replay is damaged: its rounds do not give its digest");
  return result.data;
}

export function parseJson(text: string, findings: Findings): unknown {
  checkMarks(text, findings);
  try {
    return JSON.parse(text);
  } catch (error) {
    return findings.refuse([], `it is damaged or cut short: ${(error as Error).message}`);
  }
}

/** `JSON.parse` cannot be stopped, and a file of brackets takes twenty times its size in memory. */
function checkMarks(text: string, findings: Findings): void {
  let [marks, depth, isQuoted] = [0, 0, false];
  for (let i = 0; i < text.length; i++) {
    const char = text[i];
    if (char === '"') isQuoted = !isQuoted;
    else if (isQuoted) i += Number(char === "\\");
    else if (char === "]" || char === "}") depth--;
    else if (char === "[" || char === "{" || char === ",") {
      if (char !== "," && ++depth > LIMITS.nesting)
        findings.refuse([], `it is nested more than ${LIMITS.nesting} deep`);
      if (++marks > LIMITS.replayMarks)
        findings.refuse([], `it is too large; the limit is ${LIMITS.replayMarks} commas and opening brackets`);
    }
  }
}

/** Checks that a recording is of this scenario's cast and map. */
export function checkRecording({ rounds }: Recording, scenario: Scenario): void {
  const { creatures, hazards, map, file } = scenario;
  checkWork(scenario, rounds.length - 1, new Findings(file));
  // Showing it copies the fires that are out whenever one more goes out.
  const dousings = rounds.map(({ doused }) => doused.length).filter(Boolean);
  if (dousings.length * dousings.reduce((sum, fires) => sum + fires, 0) > LIMITS.work)
    new Findings(file).refuse(["rounds"], "the replay is damaged: more fires go out than a fight has time for");
  // A game's cast and map can have changed as it went.
  if (scenario.game) return;
  const gates = map.doors.length + map.sections.length;
  const ids = (cast: readonly { id: string }[]): string => JSON.stringify(cast.map(({ id }) => id));
  const bad = rounds.findIndex(
    (one, round) =>
      ids(one.creatures) !== ids(creatures.filter(({ arrives = 0 }) => arrives <= round)) ||
      one.hazards.some(({ id }) => !hazards.some((hazard) => hazard.id === id)) ||
      one.broken.some((gate) => gate >= gates),
  );
  if (bad >= 0) new Findings(file).refuse(["rounds", bad], "the replay is damaged: this round is not of its scenario");
}
