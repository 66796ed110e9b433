import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { base64urlnopad } from "@scure/base";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { freeze } from "immer";
import type { Snapshot } from "../../engine/snapshots.ts";
import { LIMITS } from "../limits.ts";
import type { Findings } from "../problems.ts";
import { SHAPE_LISTS, withoutRuns, withRuns } from "./differences.ts";
import { type Flags, newIn, withFlags } from "./flags.ts";
import type { Game, GameStep, Shape } from "./game.ts";
import { gameSchema, type StoredStep } from "./schema.ts";
import { ADDED_KEYS } from "./upgrade.ts";

// A game as one word in a file: a checksum, a dot, and deflated JSON. Each step holds only what it changed.

const checksumOf = (bytes: Uint8Array): string => bytesToHex(sha256(bytes)).slice(0, 16);

export function encodeGame(game: Game): string {
  const steps = game.steps.map((step, i) => stored(step, game.steps[i - 1]));
  const bytes = deflateSync(strToU8(JSON.stringify({ ...game, steps })));
  return `${checksumOf(bytes)}.${base64urlnopad.encode(bytes)}`;
}

const WORLD_LISTS = ["buildings", "objects"] as const;
const WORLD_SETS = ["broken", "doused", "roofless", "rubble"] as const;

function stored({ world, shape, ...told }: GameStep, before: GameStep | undefined): object {
  if (!before) return { ...told, shape, world };
  const old = before.world;
  const isRecast = before.shape !== shape;
  const changed: Record<string, unknown> = Object.fromEntries(
    Object.entries(world).filter(([key, value]) => isRecast || value !== old[key as keyof Snapshot]),
  );
  if (!isRecast) changed.creatures = world.creatures.map((one, i) => (one === old.creatures[i] ? 0 : one));
  for (const key of WORLD_LISTS) if (changed[key]) changed[key] = withRuns<unknown>(world[key], old[key]);
  for (const key of WORLD_SETS)
    if (changed[key] && newIn(old[key] ?? {}, world[key]).length === 0) changed[key] = newIn(world[key], old[key]);
  if (!isRecast) return { ...told, world: changed };
  const lists = SHAPE_LISTS.map((key) => [key, shape[key] && withRuns<unknown>(shape[key], before.shape[key])]);
  return { ...told, shape: { ...shape, ...Object.fromEntries(lists) }, world: changed };
}

export function decodeGame(text: string, findings: Findings): Game {
  const damaged = (): never =>
    findings.refuse(["game", "record"], "the record of the game is damaged or was cut short");
  let value: unknown;
  try {
    const [checksum, packed] = text.replace(/\s/g, "").split(".");
    const bytes = base64urlnopad.decode(packed);
    // Whatever does not fit in the buffer is dropped, which bounds what a small file can unpack to.
    const out = new Uint8Array(Math.min(LIMITS.gameBytes, bytes.length * 1100));
    if (checksumOf(bytes) === checksum) value = JSON.parse(strFromU8(inflateSync(bytes, { out })));
  } catch {
    return damaged();
  }
  const game = gameSchema.safeParse(value).data ?? damaged();
  const steps: GameStep[] = [];
  const budget = { items: MOST_ITEMS };
  for (const step of game.steps) steps.push(restored(step, steps.at(-1), budget) ?? damaged());
  return freeze({ ...game, steps }, true);
}

/** What the lists and sets of all steps may add up to once they are written out, since a short difference can stand for a long one. */
const MOST_ITEMS = LIMITS.gameBytes / 4;

function restored(
  { world: changes, shape: own, ...told }: StoredStep,
  before: GameStep | undefined,
  budget: { items: number },
): GameStep | undefined {
  const whole = <Key extends string>(
    keys: readonly Key[],
    stored: object,
    base: Partial<Record<Key, unknown>> = {},
  ): object =>
    Object.fromEntries(
      Object.entries(stored).map(([key, value]) => {
        if (!keys.includes(key as Key) || !Array.isArray(value)) return [key, value];
        const old = base[key as Key];
        const full = WORLD_SETS.some((set) => set === key)
          ? withFlags((old ?? {}) as Flags, value)
          : withoutRuns(value, old as unknown[] | undefined, budget.items);
        if (full !== old)
          budget.items -= !full ? Infinity : Array.isArray(full) ? full.length : Object.keys(full).length;
        return [key, full];
      }),
    );
  const old = own ? undefined : before?.world;
  const creatures = changes.creatures.map((one, i) => (one === 0 ? old?.creatures[i] : one));
  const world = { ...old, ...whole([...WORLD_LISTS, ...WORLD_SETS], changes, before?.world), creatures } as Snapshot;
  const shape = own ? (whole(SHAPE_LISTS, own, before?.shape) as Shape) : before?.shape;
  // A record that was cut down to where it stands starts in any round.
  const follows = !before || world.round === before.world.round || world.round === before.world.round + 1;
  return shape && follows && budget.items >= 0 && isWorldOf(world, shape) && isGroundOf(world, shape, old)
    ? ({ ...told, world, shape } as GameStep)
    : undefined;
}

/** `old` is the world before, if that has the same shape. Whatever it shares has been checked. */
function isGroundOf(world: Snapshot, shape: Shape, old: Snapshot | undefined): boolean {
  const { doors, sections, buildings = [], objects = [], parts = [], solids = [], blocking = [] } = shape;
  const gates = doors.length + sections.length + solids.length + blocking.length;
  const isSame = (...keys: (keyof Snapshot)[]): boolean => keys.every((key) => old && old[key] === world[key]);
  const hasIds = (states: readonly { id: string }[] = [], things: readonly { id: string }[]): boolean =>
    states.length === things.length && states.every(({ id }, i) => id === things[i].id);
  const isCell = (number: number): boolean => number >= 1 && number <= shape.width * LIMITS.mapSide;
  const isCleared = (object: number, i: number): boolean =>
    (world.objects[object]?.status === "toppled") === Boolean(world.broken[gates - blocking.length + i]);
  return (
    (old !== undefined ||
      (parts.length === buildings.length &&
        parts.reduce((sum, own) => sum + own.length, 0) <= gates &&
        parts.every((own) => own.every(([gate]) => gate < gates)) &&
        blocking.every((object) => object < objects.length))) &&
    (isSame("buildings") || hasIds(world.buildings, buildings)) &&
    (isSame("objects", "broken") ||
      (hasIds(world.objects, objects) &&
        blocking.every(isCleared) &&
        newIn(world.broken).every((gate) => gate < gates))) &&
    (["roofless", "rubble"] as const).every((key) => isSame(key) || newIn(world[key] ?? {}).every(isCell))
  );
}

function isWorldOf(world: Snapshot, shape: Shape): boolean {
  const ids = (all: readonly ({ id: string } | undefined)[] | undefined): string => String(all?.map((one) => one?.id));
  return (
    Object.keys(gameSchema.shape.steps.element.shape.world.shape).every(
      (key) => key in world || ADDED_KEYS.includes(key),
    ) &&
    ids(world.creatures) === ids(shape.creatures) &&
    ids(world.funnels) === ids(shape.hazards) &&
    world.doors.length === shape.doors.length &&
    world.weather.length === shape.weather.length &&
    world.turn <= shape.order.length &&
    (!world.acting || world.acting.id === shape.order[world.turn]) &&
    world.creatures.every(({ held }) => !held || held.funnel < shape.hazards.length) &&
    world.creatures.every(({ id, carrying = null, carriedBy = null }) => {
      const [load, carrier] = [carrying, carriedBy].map((link) =>
        link === null ? undefined : world.creatures.find((one) => one.id === link),
      );
      return (
        (carrying === null || (load?.carriedBy === id && carriedBy === null)) &&
        (carriedBy === null || carrier?.carrying === id)
      );
    })
  );
}
