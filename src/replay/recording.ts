import * as z from "zod";
import { FORMS } from "../engine/ground/events.ts";
import type { Snapshot } from "../engine/snapshots.ts";
import { COMPASS } from "../grid/compass.ts";
import { newIn } from "../scenario/game/flags.ts";
import { runs } from "../scenario/game/schema.ts";
import { LIMITS } from "../scenario/limits.ts";
import { Findings } from "../scenario/problems.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { FORMAT_VERSION, list } from "../scenario/schema/fields.ts";
import { checkWork } from "../scenario/work.ts";
import { digestOfOutcomes } from "./digest.ts";
import { parseJson } from "./json.ts";
import { outcomeOf } from "./report.ts";

// A replay file holds only what `run --json` promises, and the log as text, so that no later engine can outgrow it.

/** A scenario's ids have their accents composed, and an editor may have taken them apart. */
const id = z.string().normalize();
const at = z.tuple([z.int(), z.int()]).readonly();
const indexes = (most: number): z.ZodType<number[]> => list("numbers", z.int().nonnegative(), most);
const condition = z.object({ id, intensity: id.optional() });

const CELLS = LIMITS.mapSide * LIMITS.mapSide;

/** What it takes to draw the ground, beside the outcome. A round has only the keys for which it has something. */
const scenery = z
  .object({
    /** These three hold what is new in this round. */
    roofless: indexes(CELLS),
    rubble: indexes(CELLS),
    toppled: list(
      "objects",
      z.object({ id, heading: z.enum(COMPASS).nullable(), smashed: z.boolean() }),
      LIMITS.objects,
    ),
    aloft: list("creatures", z.object({ id, altitude: z.int().nonnegative() }), LIMITS.creatures),
    devils: list("hazards", z.object({ id, form: z.enum(FORMS) }), LIMITS.hazards),
    shapes: list(
      "hazards",
      z.object({ id, cells: runs.nullable(), trail: list("patches", runs, LIMITS.rounds) }),
      LIMITS.hazards,
    ),
  })
  .partial();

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
  buildings: list(
    "buildings",
    z.object({ id, openingsLost: z.boolean(), roofLost: z.boolean(), wallsDown: z.boolean() }),
    LIMITS.buildings,
  )
    .readonly()
    .optional(),
  objects: list("objects", z.object({ id, at, status: z.enum(["standing", "toppled"]) }), LIMITS.objects)
    .readonly()
    .optional(),
  /** The doors that are open, the gates that are broken, and the fires that went out in this round. */
  open: indexes(LIMITS.doors),
  broken: indexes(LIMITS.doors + LIMITS.wallSegments + CELLS + LIMITS.objects),
  doused: indexes(CELLS),
  ...scenery.shape,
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
  const rounds = snapshots.map((world, i) => ({
    ...outcomeOf(world),
    open: world.doors.flatMap((open, door) => (open ? [door] : [])),
    broken: newIn(world.broken),
    doused: newIn(world.doused, snapshots[i - 1]?.doused),
    ...sceneryOf(world, snapshots[i - 1]),
    log: logs[i],
  }));
  return { stormgrid: "replay", version: FORMAT_VERSION, scenario, digest: digestOfOutcomes(rounds), rounds };
}

function sceneryOf(world: Snapshot, before: Snapshot | undefined): z.output<typeof scenery> {
  const all = {
    roofless: newIn(world.roofless, before?.roofless),
    rubble: newIn(world.rubble, before?.rubble),
    toppled: world.objects
      .filter((one, i) => one.status === "toppled" && one !== before?.objects[i])
      .map(({ id, heading, smashed }) => ({ id, heading, smashed })),
    aloft: world.creatures.flatMap(({ id, altitude }) => (altitude > 0 ? [{ id, altitude }] : [])),
    devils: world.funnels.flatMap(({ id, form }) => (form ? [{ id, form }] : [])),
    shapes: world.funnels.flatMap(({ id, cells, trail }) =>
      cells || trail.length > 0 ? [{ id, cells, trail: trail.map((patch) => patch.cells) }] : [],
    ),
  };
  return Object.fromEntries(Object.entries(all).filter(([, some]) => some.length > 0));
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

/** Checks that a recording is of this scenario's cast and map. */
export function checkRecording({ rounds }: Recording, scenario: Scenario): void {
  const { creatures, hazards, map, file } = scenario;
  checkWork(scenario, rounds.length - 1, new Findings(file));
  // Showing it copies all of such cells whenever there is one more.
  const changes = { doused: "fires go out", roofless: "roofs are lost", rubble: "rubble falls" };
  for (const key of ["doused", "roofless", "rubble"] as const) {
    const counts = rounds.map((one) => one[key]?.length ?? 0).filter(Boolean);
    if (counts.length * counts.reduce((sum, cells) => sum + cells, 0) > LIMITS.work)
      new Findings(file).refuse(["rounds"], `the replay is damaged: more ${changes[key]} than a fight has time for`);
  }
  // A game's cast and map can have changed as it went.
  if (scenario.game) return;
  const gates = map.doors.length + map.sections.length + map.blocks.length;
  const ids = (cast: readonly { id: string }[] = []): string => JSON.stringify(cast.map(({ id }) => id));
  const [buildings, objects] = [ids(map.buildings), ids(map.objects)];
  const isOffMap = (cell: number): boolean => cell < 1 || cell > map.width * map.height;
  const bad = rounds.findIndex(
    (one, round) =>
      ids(one.creatures) !== ids(creatures.filter(({ arrives = 0 }) => arrives <= round)) ||
      one.hazards.some(({ id }) => !hazards.some((hazard) => hazard.id === id)) ||
      ids(one.buildings) !== buildings ||
      ids(one.objects) !== objects ||
      [one.roofless, one.rubble].some((cells) => cells?.some(isOffMap)) ||
      one.broken.some((gate) => gate >= gates),
  );
  if (bad >= 0) new Findings(file).refuse(["rounds", bad], "the replay is damaged: this round is not of its scenario");
}
