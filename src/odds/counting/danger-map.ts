import type { World } from "../../engine/world.ts";
import { type Cell, cellNumber } from "../../grid/cell.ts";
import type { Sweep } from "../../grid/shapes/sweep.ts";
import { type Cover, cellsOfLayer } from "../../grid/terrain/map-data.ts";
import type { Scenario } from "../../scenario/scenario.ts";

/** A danger map holds at most this many counts, so a long fight on a large map is counted a few rounds at a time. */
const MOST_COUNTS = 1_000_000;

/** By stage and then by cell in reading order: the fights in which it first happened there in that stage. */
export interface DangerCounts {
  readonly covered: Uint32Array;
  readonly landed: Uint32Array;
}

export interface DangerMap extends DangerCounts {
  readonly width: number;
  readonly height: number;
  readonly trials: number;
  /** The rounds in a stage: 1, unless the map and the fight are both large. */
  readonly stride: number;
}

export function strideOf({ map, rounds }: Scenario): number {
  return Math.max(1, Math.ceil(rounds / Math.max(1, Math.floor(MOST_COUNTS / (map.width * map.height)))));
}

export class DangerCounter {
  readonly counts: DangerCounts;
  private readonly map: Scenario["map"];
  private readonly width: number;
  private readonly height: number;
  private readonly stride: number;
  /** The last fight in which each cell was counted. */
  private readonly seen: DangerCounts;
  /** By cell: 1 where a hazard that this cover keeps off touches nobody, for as long as its roof lasts. */
  private readonly sheltered: Record<Cover, Uint8Array>;
  private fight = 0;

  constructor(scenario: Scenario) {
    const { width, height } = scenario.map;
    this.map = scenario.map;
    this.width = width;
    this.height = height;
    this.stride = strideOf(scenario);
    const pair = (length: number): DangerCounts => ({
      covered: new Uint32Array(length),
      landed: new Uint32Array(length),
    });
    this.counts = pair(width * height * Math.ceil(scenario.rounds / this.stride));
    this.seen = pair(width * height);
    const under = (cover: Cover): Uint8Array => {
      const cells = new Uint8Array(width * height);
      for (const [x, y] of cellsOfLayer(scenario.map, cover)) cells[y * width + x] = 1;
      return cells;
    };
    this.sheltered = { cellars: under("cellars"), roofs: under("roofs") };
  }

  nextFight(): void {
    this.fight++;
  }

  swept(sweep: Pick<Sweep, "forEachCell">, { round, roofless }: World, shelter: Cover | undefined): void {
    const stage = this.stageOf(round);
    const sheltered = shelter && this.sheltered[shelter];
    sweep.forEachCell((x, y) => {
      if (sheltered?.[y * this.width + x] === 1 && !roofless[cellNumber(this.map, [x, y])]) return;
      this.count(this.counts.covered, this.seen.covered, stage, x, y);
    });
  }

  landed([x, y]: Cell, round: number): void {
    this.count(this.counts.landed, this.seen.landed, this.stageOf(round), x, y);
  }

  private stageOf(round: number): number {
    return Math.floor((round - 1) / this.stride) * this.width * this.height;
  }

  private count(counts: Uint32Array, seen: Uint32Array, stage: number, x: number, y: number): void {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return;
    const cell = y * this.width + x;
    if (seen[cell] === this.fight) return;
    seen[cell] = this.fight;
    counts[stage + cell]++;
  }
}

/** For each cell in reading order: the chance that a hazard has covered it, or a victim landed on it, by that round. */
export function chancesBy(map: DangerMap, what: keyof DangerCounts, round: number): Float64Array {
  const chances = new Float64Array(map.width * map.height);
  const counted = map[what].subarray(0, Math.ceil(round / map.stride) * chances.length);
  for (let i = 0; i < counted.length; i++) chances[i % chances.length] += counted[i];
  return chances.map((fights) => fights / (map.trials || 1));
}
