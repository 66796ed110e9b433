import { alreadyIn } from "../../odds/sides.ts";
import { checkSampling, type Execution, inBatches, type SamplingOptions } from "../../odds/workers/batches.ts";
import { lookUp, unknownName } from "../../scenario/names.ts";
import { Findings } from "../../scenario/problems.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { checkBudget } from "../budget.ts";
import { checkingSeed } from "../sampler.ts";
import { SafetyBlocks } from "./blocks.ts";
import { NONE, OBSTACLES, SafetyCells } from "./cells.ts";
import { addFight, harmOf, heavyDamage, metricsFor, newCounts, type SafetyCounts, scoreOf } from "./counts.ts";
import type { SafePlace, SafetyMap } from "./map.ts";
import { MOST_PLACES, type Patch, safestPatches } from "./places.ts";
import { nextPass, type Task } from "./plan.ts";

export interface SafetyOptions extends SamplingOptions<SafetyMap> {
  /** The id of a creature. It can be left out if there is only one. */
  readonly for?: string;
}

/** The default budget is so many fights for each cell, up to a limit, and is cut to fit the work. */
const DEFAULT = { perCell: 200, most: 50_000 };
/** The check of the safest places has this share of the budget, within these bounds for each place. */
const CHECK = { share: 0.1, least: 20, most: 1000 };

/** The harm that a creature can expect from starting on each cell, from real fights on shared seeds. `trials` is the budget for them all. */
export async function safetyMap(scenario: Scenario, options: SafetyOptions = {}): Promise<SafetyMap> {
  return new SafetyMapper(scenario, options).run(options);
}

function indexOfCreature(scenario: Scenario, typed: string | undefined): number {
  const ids = scenario.creatures.map(({ id }) => id);
  const refuse = (message: string): never => new Findings(scenario.file).refuse(["for"], message);
  // Such a file holds only the start and the moves, so another start would change what was played.
  if (scenario.table && !scenario.game)
    new Findings(scenario.file).refuse(["table"], "this game is in the older form; open it in the app and save it");
  if (ids.length === 0) refuse("a safety map is for a creature, and this scenario has none");
  if (typed === undefined && ids.length > 1) refuse(`is missing: name a creature, such as ${ids[0]}`);
  const name = String(typed ?? ids[0]);
  const index = ids.indexOf(lookUp(name, ids) ?? refuse(unknownName("creature", name, ids)));
  if (alreadyIn(scenario, "dead").includes(index)) refuse(`${ids[index]} is dead where the game stands`);
  if ((scenario.creatures[index].arrives ?? 0) > scenario.rounds) refuse(`${ids[index]} arrives after the last round`);
  return index;
}

/** A safety map in the making. It can be stopped and run on, and comes to the same as one run with the last budget. */
export class SafetyMapper {
  private readonly scenario: Scenario;
  private readonly index: number;
  private readonly seed: string;
  private readonly cells: SafetyCells;
  private readonly blocks: SafetyBlocks;
  private readonly counts: SafetyCounts;
  /** What is left of the pass in hand. */
  private pass: readonly Task[] = [];
  private played = 0;

  constructor(scenario: Scenario, options: Pick<SafetyOptions, "for" | "seed" | "trials">) {
    this.scenario = scenario;
    this.index = indexOfCreature(scenario, options.for);
    this.seed = checkSampling([scenario], options, 1).seed;
    this.cells = new SafetyCells(scenario, this.index);
    this.blocks = new SafetyBlocks(this.cells);
    this.counts = newCounts(this.cells.zones.length);
    if (this.blocks.order.length === 0)
      new Findings(scenario.file).refuse(["for"], `${this.id} has no room anywhere on the map`);
  }

  /** `trials` counts the fights of earlier runs too. Only one run may be going at a time. */
  async run(options: Omit<SafetyOptions, "for" | "seed">): Promise<SafetyMap> {
    const usual = Math.min(this.blocks.order.length * DEFAULT.perCell, DEFAULT.most);
    const { budget } = checkBudget(this.scenario, { trials: options.trials }, usual);
    const forEach = Math.min(CHECK.most, Math.floor((budget * CHECK.share) / MOST_PLACES));
    const forCheck = forEach < CHECK.least ? 0 : forEach * MOST_PLACES;
    let checked = 0;
    const answer = (ended: SafetyMap["ended"]): SafetyMap => this.answer(budget, checked, ended);
    const report = (): void => options.onProgress?.((this.played + checked) / budget, () => answer("running"));
    await this.measureCells(budget - forCheck, options, report);
    const patches = this.patches();
    const fresh = newCounts(patches.length);
    const tasks = patches.map(({ cell }) => ({ cell, from: 0, to: Math.floor(forCheck / patches.length) }));
    await this.play(tasks, checkingSeed(this.seed), Infinity, options, report, (task, values) => {
      if (!Number.isNaN(values[0])) addFight(fresh, task, values);
      checked++;
    });
    if (options.signal?.aborted) return answer("cancelled");
    const safest = fresh.fights.every(Boolean) ? this.placesOf(patches, fresh) : undefined;
    return { ...answer("budget"), ...(safest && { safest }) };
  }

  private get id(): string {
    return this.scenario.creatures[this.index].id;
  }

  private get heavy(): number {
    return heavyDamage(this.counts, this.scenario.creatures[this.index].hp);
  }

  private async measureCells(fights: number, execution: Execution, onBatch: () => void): Promise<void> {
    const { cells, blocks, counts } = this;
    while (this.played < fights && !execution.signal?.aborted) {
      this.pass = this.pass.filter(({ cell, to }) => counts.fights[cell] < to && cells.obstacles[cell] === NONE);
      if (this.pass.length === 0) this.pass = nextPass(cells, blocks, counts, this.heavy);
      if (this.pass.length === 0) return;
      const tasks = this.pass.map(({ cell, to }) => ({ cell, from: counts.fights[cell], to }));
      await this.play(tasks, this.seed, fights - this.played, execution, onBatch, (task, values) => {
        const { cell } = tasks[task];
        if (Number.isNaN(values[0])) cells.obstacles[cell] = OBSTACLES.indexOf("pin");
        else addFight(counts, cell, values);
        this.played++;
      });
    }
  }

  /** Plays the tasks' fights in order, up to the `most`. Each worker sets up one cell at a time, and keeps none. */
  private async play(
    tasks: readonly (Task & { readonly from: number })[],
    seed: string,
    most: number,
    execution: Execution,
    onBatch: () => void,
    onFight: (task: number, values: Float64Array) => void,
  ): Promise<void> {
    const { scenario, index } = this;
    const metrics = metricsFor(this.id);
    const stretches = tasks.map(({ cell, from, to }) => ({
      arrangement: { creatures: [{ index, at: this.cells.cellOf(cell) }] },
      from,
      to,
    }));
    const all = tasks.reduce((sum, { from, to }) => sum + to - from, 0);
    let [task, done] = [0, 0];
    await inBatches({ type: "arrange", scenario, metrics, seed, stretches }, execution, {
      trials: Math.min(most, all),
      take: (values) => {
        for (let i = 0; i < values.length; i += metrics.length) {
          onFight(task, values.subarray(i, i + metrics.length));
          if (++done === tasks[task].to - tasks[task].from) [task, done] = [task + 1, 0];
        }
        onBatch();
        return false;
      },
    });
  }

  private patches(sources = this.blocks.sources(this.counts.fights, this.cells.obstacles)): Patch[] {
    return safestPatches(this.cells, sources, this.counts, this.heavy);
  }

  /** `fresh` has the counts of the check, by patch. */
  private placesOf(patches: readonly Patch[], fresh?: SafetyCounts): SafePlace[] {
    const { cells, heavy } = this;
    const ranked = [...patches.entries()];
    if (fresh) ranked.sort(([a], [b]) => scoreOf(fresh, a, heavy) - scoreOf(fresh, b, heavy));
    return ranked.map(([i, { cell, size }]) => ({
      at: cells.cellOf(cell),
      cover: cells.covers[cells.zones[cell]],
      size,
      isChecked: fresh !== undefined,
      ...(fresh ? harmOf(fresh, i, heavy) : harmOf(this.counts, cell, heavy)),
    }));
  }

  private answer(budget: number, checked: number, ended: SafetyMap["ended"]): SafetyMap {
    const { width, height, obstacles } = this.cells;
    const sources = this.blocks.sources(this.counts.fights, obstacles);
    return {
      ...{ creature: this.id, seed: this.seed, trials: this.played + checked, budget, ended, width, height },
      open: obstacles.reduce((sum, obstacle) => sum + Number(obstacle === NONE), 0),
      measured: sources.reduce((sum, source, cell) => sum + Number(source === cell), 0),
      safest: this.placesOf(this.patches(sources)),
      data: { ...structuredClone({ ...this.counts, obstacles }), sources, heavy: this.heavy },
    };
  }
}
