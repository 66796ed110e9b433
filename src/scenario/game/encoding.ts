import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { base64urlnopad } from "@scure/base";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { freeze } from "immer";
import type { Snapshot } from "../../engine/snapshots.ts";
import { LIMITS } from "../limits.ts";
import type { Findings } from "../problems.ts";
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

function stored({ world, shape, ...told }: GameStep, before: GameStep | undefined): object {
  const old = before?.shape === shape ? before.world : undefined;
  if (!old) return { ...told, shape, world };
  const { creatures, ...rest } = world;
  const changed = Object.entries(rest).filter(([key, value]) => value !== old[key as keyof Snapshot]);
  return {
    ...told,
    world: {
      ...Object.fromEntries(changed),
      creatures: creatures.map((one, i) => (one === old.creatures[i] ? 0 : one)),
    },
  };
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
  for (const step of game.steps) steps.push(restored(step, steps.at(-1)) ?? damaged());
  return freeze({ ...game, steps }, true);
}

function restored(
  { world: changes, shape: own, ...told }: StoredStep,
  before: GameStep | undefined,
): GameStep | undefined {
  const old = own ? undefined : before?.world;
  const creatures = changes.creatures.map((one, i) => (one === 0 ? old?.creatures[i] : one));
  const world = { ...old, ...changes, creatures } as Snapshot;
  const shape = own ?? before?.shape;
  // A record that was cut down to where it stands starts in any round.
  const follows = !before || world.round === before.world.round || world.round === before.world.round + 1;
  return shape && follows && isWorldOf(world, shape) ? ({ ...told, world, shape } as GameStep) : undefined;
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
      const [load, carrier] = [carrying, carriedBy].map((link) => world.creatures.find((one) => one.id === link));
      return (
        (carrying === null || (load?.carriedBy === id && carriedBy === null)) &&
        (carriedBy === null || carrier?.carrying === id)
      );
    })
  );
}
