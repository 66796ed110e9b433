import { Cache, type Key } from "../../cache/cache.ts";
import type { Actor } from "../../engine/simulation.ts";
import type { Area, Cell } from "../../grid/cell.ts";
import { type Reached, standingAt, wayTo } from "../../grid/search/way.ts";

// Most searches repeat from fight to fight. A key stands for the ground, the hazards and the goal, but cannot hold where
// everyone is, or hardly any would come twice. So a search is kept with each question that it asked about a place, and
// its way is taken again whenever those get the same answers.

/** What a search can ask: whether a place is taken, and whether it meets the goal. The other two are its results. */
export const TAKEN = 0;
const MET = 1;
const WAY = 2;
const NO_WAY = 3;

export interface Answer {
  readonly topic: typeof TAKEN | typeof MET;
  readonly at: Cell;
  readonly isYes: boolean;
}

export interface Asker extends Actor {
  /** While it is set, each question is added to it with its answer. */
  asked: Answer[] | undefined;
  isTaken(at: Cell): boolean;
}

/**
 * All that is known for one key, as records in one array, which is much quicker to read than linked objects.
 * A question is its topic, column and row, and where the records begin that follow a no and a yes, or 0.
 * A way is `WAY`, the corners of the area that was searched, its length, and each step's direction and cost so far.
 */
type Tree = number[];
const COLUMN = 1;
const ROW = 2;
const IF_NO = 3;
const IF_YES = 4;
const LENGTH = 5;

const UNKNOWN = -1;
const NOWHERE: Area = { from: [0, 0], to: [0, 0] };

const trees = new Cache<Tree>();
const newTree = (): Tree => [];

type Test = (at: Cell) => boolean;

/**
 * A second key for a search, as if the ground were as at the start and there were no hazards. A way that is kept under
 * it serves any fight in which that still holds in the area that was searched.
 */
export interface Undisturbed {
  key(): Key;
  /** The area that the last search looked at. */
  searched(): Area;
  holdsIn(area: Area): boolean;
}

/** `find` has to depend on nothing but the key, `asker.isTaken` and the `isMet` that it is given. */
export function recallWay(
  key: Key,
  asker: Asker,
  isMet: Test,
  find: (isMet: Test) => Reached | undefined,
  undisturbed?: Undisturbed,
): Reached | undefined {
  const tree = trees.recallIfRepeated(key, newTree);
  const result = tree ? resultIn(tree, asker, isMet) : UNKNOWN;
  if (tree && result !== UNKNOWN) return readWay(tree, result, asker);
  const baseTree = undisturbed && trees.recallIfRepeated(undisturbed.key(), newTree);
  const baseResult = baseTree ? resultIn(baseTree, asker, isMet) : UNKNOWN;
  if (baseTree && baseResult !== UNKNOWN && undisturbed.holdsIn(readArea(baseTree, baseResult)))
    return readWay(baseTree, baseResult, asker);
  const isBaseWanted = baseTree !== undefined && baseResult === UNKNOWN;
  if (!tree && !isBaseWanted) return find(isMet);

  const asked: Answer[] = [];
  asker.asked = asked;
  const way = find((at) => {
    // Whatever the goal asks in turn is covered by its answer.
    asker.asked = undefined;
    const isYes = isMet(at);
    asker.asked = asked;
    asked.push({ topic: MET, at, isYes });
    return isYes;
  });
  asker.asked = undefined;
  const area = way && isBaseWanted ? undisturbed?.searched() : undefined;
  if (baseTree && area && undisturbed.holdsIn(area)) write(baseTree, asked, way, area);
  else if (tree) write(tree, asked, way, NOWHERE);
  return way;
}

/** Where the result begins that follows from the answers as they are now. */
function resultIn(tree: Tree, asker: Asker, isMet: Test): number {
  for (let record = 0; record < tree.length; ) {
    if (tree[record] === WAY || tree[record] === NO_WAY) return record;
    const at: Cell = [tree[record + COLUMN], tree[record + ROW]];
    record = tree[linkOf(record, tree[record] === TAKEN ? asker.isTaken(at) : isMet(at))] || tree.length;
  }
  return UNKNOWN;
}

function linkOf(record: number, isYes: boolean): number {
  return record + (isYes ? IF_YES : IF_NO);
}

function write(tree: Tree, asked: readonly Answer[], way: Reached | undefined, area: Area): void {
  const length = tree.length;
  let record = 0;
  for (const { topic, at, isYes } of asked) {
    if (record === tree.length) tree.push(topic, at[0], at[1], 0, 0);
    // Whether a search checks that it can succeed may depend on gates far away, and then it is not kept.
    else if (tree[record] !== topic || tree[record + COLUMN] !== at[0] || tree[record + ROW] !== at[1]) return;
    const link = linkOf(record, isYes);
    tree[link] ||= tree.length;
    record = tree[link];
  }
  if (record < tree.length) return;
  const steps = way ? wayTo(way).slice(1) : [];
  tree.push(way ? WAY : NO_WAY, ...area.from, ...area.to, steps.length);
  for (const { direction, cost } of steps) tree.push(direction?.index ?? 0, cost);
  trees.grow(12 * (tree.length - length));
}

function readArea(tree: Tree, record: number): Area {
  return { from: [tree[record + 1], tree[record + 2]], to: [tree[record + 3], tree[record + 4]] };
}

function readWay(tree: Tree, record: number, { sim, state }: Actor): Reached | undefined {
  if (tree[record] === NO_WAY) return undefined;
  const { grid } = sim.setup.terrain;
  let way = standingAt(state.at);
  for (let i = record + LENGTH + 1, end = i + 2 * tree[record + LENGTH]; i < end; i += 2) {
    const direction = grid.directions[tree[i]];
    way = { at: grid.step(way.at, direction), cost: tree[i + 1], previous: way, direction };
  }
  return way;
}
