import { Cache, type Key } from "../cache/cache.ts";
import type { Actor } from "../engine/simulation.ts";
import type { Cell } from "../grid/cell.ts";
import { type Reached, standingAt, wayTo } from "../grid/way.ts";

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
 * A way is `WAY`, its length, and each step's direction and cost so far.
 */
type Tree = number[];
const COLUMN = 1;
const ROW = 2;
const IF_NO = 3;
const IF_YES = 4;

const trees = new Cache<Tree>();

/** `find` has to depend on nothing but the key, `asker.isTaken` and the `isMet` that it is given. */
export function recallWay(
  key: Key,
  asker: Asker,
  isMet: (at: Cell) => boolean,
  find: (isMet: (at: Cell) => boolean) => Reached | undefined,
): Reached | undefined {
  const tree = trees.recallIfRepeated(key, () => []);
  if (!tree) return find(isMet);
  let [record, known, link] = [0, 0, 0];
  while (record < tree.length) {
    if (tree[record] === NO_WAY) return undefined;
    if (tree[record] === WAY) return readWay(tree, record, asker);
    const at: Cell = [tree[record + COLUMN], tree[record + ROW]];
    link = record + ((tree[record] === TAKEN ? asker.isTaken(at) : isMet(at)) ? IF_YES : IF_NO);
    record = tree[link] || tree.length;
    known++;
  }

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
  if (link > 0) tree[link] = record;
  write(tree, asked.slice(known), way);
  trees.grow(12 * (tree.length - record));
  return way;
}

function write(tree: Tree, asked: readonly Answer[], way: Reached | undefined): void {
  for (const { topic, at, isYes } of asked) {
    const next = tree.length + IF_YES + 1;
    tree.push(topic, at[0], at[1], isYes ? 0 : next, isYes ? next : 0);
  }
  const steps = way ? wayTo(way).slice(1) : [];
  tree.push(way ? WAY : NO_WAY, steps.length);
  for (const { direction, cost } of steps) tree.push(direction?.index ?? 0, cost);
}

function readWay(tree: Tree, record: number, { sim, state }: Actor): Reached {
  const { grid } = sim.setup.terrain;
  let way = standingAt(state.at);
  for (let i = record + 2, end = i + 2 * tree[record + 1]; i < end; i += 2) {
    const direction = grid.directions[tree[i]];
    way = { at: grid.step(way.at, direction), cost: tree[i + 1], previous: way, direction };
  }
  return way;
}
