import { Cache } from "../../cache/cache.ts";
import { newId } from "../../cache/ids.ts";
import { type Area, type Cell, cellsIn, inArea } from "../cell.ts";
import type { Direction } from "../grid.ts";
import type { Gates } from "../terrain/map-data.ts";
import type { Passage } from "../terrain/passage.ts";
import type { Region } from "../terrain/region.ts";
import type { Terrain } from "../terrain/terrain.ts";

const UNKNOWN = -1;

/** A step between two rooms, which a gate may block. */
interface Doorway {
  readonly from: Cell;
  readonly direction: Direction;
  readonly rooms: readonly [number, number];
}

/** For a room that has been joined to another, that one. */
type Joins = ReadonlyMap<number, number>;

const joins = new Cache<Joins>({ keepsAll: true, bytesOf: ({ size }) => 200 + 40 * size });

/** The parts into which the walls divide an area for one footprint. Each is found when it is first asked about. */
export class Rooms {
  private readonly id = newId();
  private readonly terrain: Terrain;
  private readonly region: Region;
  private readonly area: Area;
  private readonly passage: Passage;
  private readonly gates: Gates | undefined;
  private readonly numbers: Int32Array;
  private readonly doorways = new Map<number, readonly Doorway[]>();

  /** With no `gates`, every one counts as gone. */
  constructor(terrain: Terrain, region: Region, area: Area, passage: Passage, gates?: Gates) {
    this.terrain = terrain;
    this.region = region;
    this.area = area;
    this.passage = passage;
    this.gates = gates;
    this.numbers = new Int32Array(region.length).fill(UNKNOWN);
  }

  /** The number of the room that holds a place of the area. A place with no room for the footprint is one to itself. */
  at(place: Cell): number {
    const { region, numbers, passage, gates, area } = this;
    const room = region.indexOf(place);
    if (numbers[room] !== UNKNOWN) return numbers[room];
    numbers[room] = room;
    const queue = passage.fits(place, gates) ? [place] : [];
    for (const at of queue) {
      const index = region.indexOf(at);
      for (const direction of region.grid.directions) {
        const next = index + region.stride(direction);
        if (numbers[next] !== UNKNOWN || !passage.canStep(at, direction, gates)) continue;
        const to = region.grid.step(at, direction);
        if (!inArea(to, area)) continue;
        numbers[next] = room;
        queue.push(to);
      }
    }
    return room;
  }

  /** The same once more gates are open or broken. `state` is a number that stands for them. */
  atNow(place: Cell, state: number, gatesNow: () => Gates): number {
    return rootOf(
      joins.recall([this.id, state], () => this.joinedBy(gatesNow())),
      this.at(place),
    );
  }

  private joinedBy(now: Gates): Joins {
    const joined = new Map<number, number>();
    const opened = now.doors.flatMap((isOpen, door) => (isOpen && !this.gates?.doors[door] ? [door] : []));
    for (const gate of [...opened, ...Object.keys(now.broken).map(Number)]) {
      for (const { from, direction, rooms } of this.doorwaysOf(gate)) {
        const a = rootOf(joined, rooms[0]);
        const b = rootOf(joined, rooms[1]);
        if (a !== b && this.passage.canStep(from, direction, now)) joined.set(Math.max(a, b), Math.min(a, b));
      }
    }
    return joined;
  }

  private doorwaysOf(gate: number): readonly Doorway[] {
    const { terrain, passage, area } = this;
    let doorways = this.doorways.get(gate);
    if (doorways) return doorways;
    const [[left, top], [right, bottom]] = terrain.cornersOfGate(gate);
    const margin = passage.reach;
    const near = cellsIn({ from: [left - margin, top - margin], to: [right + margin, bottom + margin] });
    doorways = near.flatMap((from) =>
      terrain.grid.directions.flatMap((direction): Doorway[] => {
        const to = terrain.grid.step(from, direction);
        if (!inArea(from, area) || !inArea(to, area) || !passage.fits(from) || !passage.canStep(from, direction))
          return [];
        return this.at(from) === this.at(to) ? [] : [{ from, direction, rooms: [this.at(from), this.at(to)] }];
      }),
    );
    this.doorways.set(gate, doorways);
    return doorways;
  }
}

function rootOf(joined: Joins, room: number): number {
  let root = room;
  for (let next = joined.get(root); next !== undefined; next = joined.get(root)) root = next;
  return root;
}
