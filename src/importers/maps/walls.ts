import type { Area, Point } from "../../grid/cell.ts";
import { lengthOf, pointAlong, type Segment } from "../../grid/segment.ts";
import { LIMITS } from "../../scenario/limits.ts";
import { count } from "../../scenario/words.ts";
import type { Account } from "../account.ts";
import { type DoorDraft, type MapDraft, type Pair, pairOf } from "../draft.ts";

type WallKind = "walls" | "lowWalls" | "windows";

/** An outer wall is often drawn a hair outside the picture. Dropping it would open the room. */
const NEAR_THE_EDGE = 0.25;

/** Gathers a map's walls and doors, cut off at its edges. Lengths are in cells. */
export class Walls {
  private readonly bounds: Area;
  private readonly account: Account;
  private readonly lines: Record<WallKind, Pair[][]> = { walls: [], lowWalls: [], windows: [] };
  private readonly doors: DoorDraft[] = [];
  private readonly tally = { walls: 0, lowWalls: 0, windows: 0, outside: 0, cut: 0, empty: 0, wide: 0 };

  constructor(bounds: Area, account: Account) {
    this.bounds = bounds;
    this.account = account;
  }

  add(kind: WallKind, segment: Segment): void {
    const ends = this.inside(segment);
    if (!ends) return;
    const { tally } = this;
    tally[kind]++;
    if (tally.walls + tally.lowWalls + tally.windows > LIMITS.wallSegments)
      this.account.refuse(`a map takes at most ${LIMITS.wallSegments} wall segments`);
    const last = this.lines[kind].at(-1);
    // Each window stays a line of its own, since it may become a door.
    if (last && kind !== "windows" && samePair(last[last.length - 1], ends[0])) last.push(ends[1]);
    else this.lines[kind].push(ends);
  }

  addDoor(segment: Segment, { open = false, locked = false }: Pick<DoorDraft, "open" | "locked">): void {
    if (lengthOf(segment) > LIMITS.doorLength) {
      this.tally.wide++;
      if (!open) this.add("walls", segment);
      return;
    }
    const ends = this.inside(segment);
    if (ends) this.doors.push({ from: ends[0], to: ends[1], ...(open && { open }), ...(locked && { locked }) });
  }

  /** Writes the account, and gives the lists that have anything in them. */
  finish(): Pick<MapDraft, WallKind | "doors"> {
    const { account, tally } = this;
    account.found(tally.walls, "wall segment");
    account.found(tally.lowWalls, "low wall segment");
    account.found(this.doors.length, "door");
    account.found(tally.windows, "window");
    account.leave(tally.outside, "wall or door segment", "outside the map");
    account.leave(tally.empty, "segment", "of no length");
    if (tally.cut > 0) account.notes.push(`${count(tally.cut, "segment was", "segments were")} clipped at the edge`);
    if (tally.wide > 0)
      account.notes.push(`${count(tally.wide, "door")} over ${LIMITS.doorLength} cells wide cannot open or close`);
    const { walls, ...others } = { ...this.lines, doors: this.doors };
    return { walls, ...Object.fromEntries(Object.entries(others).filter(([, list]) => list.length > 0)) };
  }

  private inside(segment: Segment): Pair[] | undefined {
    const { from: least, to: most } = this.bounds;
    const onto = ({ x, y }: Point): Point => ({
      x: Math.min(Math.max(x, least[0]), most[0]),
      y: Math.min(Math.max(y, least[1]), most[1]),
    });
    const isNear = (from: Point): boolean => lengthOf({ from, to: onto(from) }) <= NEAR_THE_EDGE;
    const whole = isNear(segment.from) && isNear(segment.to);
    const kept = whole ? segment : clip(segment, this.bounds);
    const ends = kept && [pairOf(onto(kept.from)), pairOf(onto(kept.to))];
    if (!ends || samePair(ends[0], ends[1])) {
      this.tally[lengthOf(segment) < 1e-4 ? "empty" : "outside"]++;
      return undefined;
    }
    if (!whole) this.tally.cut++;
    return ends;
  }
}

function samePair(a: Pair, b: Pair): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

/** Liang and Barsky's clipping. */
function clip(segment: Segment, bounds: Area): Segment | undefined {
  let [enters, leaves] = [0, 1];
  for (const [i, axis] of (["x", "y"] as const).entries()) {
    const start = segment.from[axis];
    const run = segment.to[axis] - start;
    if (run === 0) {
      if (start < bounds.from[i] || start > bounds.to[i]) return undefined;
      continue;
    }
    const shares = [(bounds.from[i] - start) / run, (bounds.to[i] - start) / run];
    enters = Math.max(enters, Math.min(...shares));
    leaves = Math.min(leaves, Math.max(...shares));
  }
  return enters < leaves ? { from: pointAlong(segment, enters), to: pointAlong(segment, leaves) } : undefined;
}

/** The whole cells that cover a length. A sliver left by rounded pixels does not get one of its own. */
export function cellsOver(length: number, account: Account): number {
  const cells = Math.max(1, Math.ceil(length - 0.05));
  if (cells > LIMITS.mapSide) account.refuse(`the map is ${cells} cells across; the limit is ${LIMITS.mapSide}`);
  return cells;
}
