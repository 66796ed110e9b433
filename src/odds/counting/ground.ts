import type { BuildingState, ObjectState, World } from "../../engine/world.ts";
import type { Scenario } from "../../scenario/scenario.ts";

// Counts what becomes of buildings and objects.

/** By outcome: the fights in which it happened, and the first of them. */
export interface Occurrences {
  readonly counts: number[];
  readonly firsts: number[];
}

export const hasLostRoof = ({ roofLost }: Pick<BuildingState, "roofLost">): boolean => roofLost > 0;
export const hasLostWalls = ({ wallsDown }: Pick<BuildingState, "wallsDown">): boolean => wallsDown > 0;
export const isToppled = ({ status }: Pick<ObjectState, "status">): boolean => status === "toppled";

export const GROUND_FATES = ["roofLost", "wallsDown", "toppled"] as const;

/** In each, an outcome is the index of a building or of an object. */
export type GroundCounts = Readonly<Record<(typeof GROUND_FATES)[number], Occurrences>>;

export function newGroundCounts({ map: { buildings, objects } }: Scenario): GroundCounts {
  const none = ({ length }: readonly unknown[]): Occurrences => ({
    counts: Array(length).fill(0),
    firsts: Array(length).fill(0),
  });
  return { roofLost: none(buildings), wallsDown: none(buildings), toppled: none(objects) };
}

/** `world` is the end of trial `k`. */
export function countGround(ground: GroundCounts, { buildings, objects }: World, k: number): void {
  for (let i = 0; i < buildings.length; i++) {
    if (hasLostRoof(buildings[i])) countOccurrence(ground.roofLost, i, k);
    if (hasLostWalls(buildings[i])) countOccurrence(ground.wallsDown, i, k);
  }
  for (let i = 0; i < objects.length; i++) if (isToppled(objects[i])) countOccurrence(ground.toppled, i, k);
}

export function countOccurrence({ counts, firsts }: Occurrences, outcome: number, k: number): void {
  if (counts[outcome]++ === 0) firsts[outcome] = k;
}

export function addOccurrences({ counts, firsts }: Occurrences, more: Occurrences): void {
  for (let outcome = 0; outcome < counts.length; outcome++) {
    if (more.counts[outcome] === 0) continue;
    if (counts[outcome] === 0 || more.firsts[outcome] < firsts[outcome]) firsts[outcome] = more.firsts[outcome];
    counts[outcome] += more.counts[outcome];
  }
}
