import { NONE, type SafetyCells } from "./cells.ts";

/**
 * The map in blocks of 2, 4, 8… cells a side. In each block one cell of each zone, near the middle, stands for the others
 * until they have fights of their own. So no estimate crosses from a cellar to the room above, or into a closed room.
 */
export class SafetyBlocks {
  /** The cells that have room, each after the one that stands for it. */
  readonly order: Int32Array;
  /** By cell: the one that stands for it, or `NONE` for the first of a zone. */
  readonly parents: Int32Array;
  /** By cell: how many it stands for, with itself. */
  readonly areas: Int32Array;

  constructor({ width, height, zones, covers }: SafetyCells) {
    this.parents = new Int32Array(zones.length).fill(NONE);
    this.areas = new Int32Array(zones.length).fill(1);
    let left = [...zones.keys()].filter((cell) => zones[cell] !== NONE);
    const finestFirst: number[] = [];
    for (let side = 2; side < 2 * Math.max(width, height); side *= 2) {
      const blockOf = (cell: number): number =>
        (Math.floor(cell / width / side) * width + Math.floor((cell % width) / side)) * covers.length + zones[cell];
      const offCentre = (cell: number): number =>
        Math.abs(2 * ((cell % width) % side) + 1 - side) + Math.abs(2 * (Math.floor(cell / width) % side) + 1 - side);
      const chosen = new Map<number, number>();
      for (const cell of left) {
        const other = chosen.get(blockOf(cell));
        if (other === undefined || offCentre(cell) < offCentre(other)) chosen.set(blockOf(cell), cell);
      }
      for (const cell of left) {
        const parent = chosen.get(blockOf(cell)) as number;
        if (parent === cell) continue;
        this.parents[cell] = parent;
        this.areas[parent] += this.areas[cell];
        finestFirst.push(cell);
      }
      left = [...chosen.values()];
    }
    this.order = Int32Array.from(finestFirst.concat(left)).reverse();
  }

  /** By cell: the one whose figures it shows, which is itself once it has any, or `NONE`. */
  sources(fights: Uint32Array, obstacles: Int8Array): Int32Array {
    const { order, parents } = this;
    const sources = new Int32Array(parents.length).fill(NONE);
    for (let i = 0; i < order.length; i++) {
      const cell = order[i];
      if (obstacles[cell] !== NONE) continue;
      sources[cell] = fights[cell] > 0 ? cell : parents[cell] === NONE ? NONE : sources[parents[cell]];
    }
    return sources;
  }
}
