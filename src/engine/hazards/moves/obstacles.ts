import { totalRange } from "../../../dice/dice.ts";
import type { Cell } from "../../../grid/cell.ts";
import type { Direction } from "../../../grid/grid.ts";
import { CLIFF } from "../../../grid/terrain/heights.ts";
import type { Gates } from "../../../grid/terrain/map-data.ts";
import type { Passage } from "../../../grid/terrain/passage.ts";
import type { Hazard, Setup } from "../../setup.ts";

export function mostWallDamage({ rules: { damage, nonlethal } }: Hazard): number {
  return damage && !nonlethal ? totalRange(damage).max : 0;
}

/** What is in the way of one move of a hazard that stops at walls. It changes nothing, and lists what would break. */
export class Obstacles {
  readonly broken: { gate: number; step: number }[] = [];
  /** As they are with those broken. */
  gates: Gates;
  /** What the last "wall" that stopped a step was, if it was no plain one. */
  lastMet: "door" | "object" | undefined;
  private readonly setup: Setup;
  private readonly blow: () => number;

  /** `blow` is its damage to walls. It is asked for only when a wall that can break is in the way. */
  constructor(setup: Setup, { doors, broken }: Gates, blow: () => number) {
    this.setup = setup;
    this.gates = { doors, broken };
    this.blow = blow;
  }

  /** What stops a step. With `breaks`, a wall that the blow would break does not. */
  stops(passage: Passage, from: Cell, direction: Direction, breaks = true): "wall" | "cliff" | undefined {
    const { grid, heights, gates, map } = this.setup.terrain;
    const { footprint } = passage;
    if (
      !heights.isFlat &&
      heights.under(footprint, grid.step(from, direction)) - heights.under(footprint, from) >= CLIFF
    )
      return "cliff";
    if (passage.canStep(from, direction, this.gates)) return undefined;
    const across = passage.canStep(from, direction) ? passage.gatesAcross(from, direction, this.gates) : [];
    const hp = across.length > 0 ? Math.max(...across.map((gate) => gates[gate]?.hp ?? Infinity)) : Infinity;
    if (breaks && hp < Infinity && hp <= this.blow()) return undefined;
    const isObject = (gate: number): boolean => map.blocks[gate - gates.length]?.object !== undefined;
    if (breaks)
      this.lastMet = across.some((gate) => gate < map.doors.length)
        ? "door"
        : across.some(isObject)
          ? "object"
          : undefined;
    return "wall";
  }

  /** Takes a step that nothing stops. */
  pass(passage: Passage, from: Cell, direction: Direction, step: number): void {
    if (passage.canStep(from, direction, this.gates)) return;
    const broken = { ...this.gates.broken };
    for (const gate of passage.gatesAcross(from, direction, this.gates)) {
      broken[gate] = true;
      this.broken.push({ gate, step });
    }
    this.gates = { doors: this.gates.doors, broken };
  }
}
