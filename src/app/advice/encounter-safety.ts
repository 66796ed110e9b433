import { computed, effect, signal, untracked } from "@preact/signals";
import type { HarmMeasure } from "../../advice/safety/counts.ts";
import { type SafetyMap, safetyAt, shadingOf } from "../../advice/safety/map.ts";
import { SafetyMapper } from "../../advice/safety/safety.ts";
import { type Cell, sameCell } from "../../grid/cell.ts";
import { presentCell } from "../../narrate/advice/safety.ts";
import { alreadyIn, sidesOf } from "../../odds/sides.ts";
import type { Crew } from "../../odds/workers/crew.ts";
import { lastStep } from "../../scenario/game/game.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { pathOf } from "../edit/changes/pieces.ts";
import type { Encounter } from "../encounter/encounter.ts";
import type { Table } from "../encounter/table.ts";
import { Question } from "../odds/question.ts";

/** The maps that are kept, so that undo, the end of a view or another look at a creature costs nothing. */
const MOST_KEPT = 4;
/** Drawing a map holds up the workers, so it waits for so many times the fights, or for so long. */
const REDRAW = { growth: 1.5, ms: 2000 };

/** All that a creature's safety map depends on, which leaves out where that creature is. */
function inputsOf(scenario: Scenario, id: string): string {
  const { source: _source, warnings: _warnings, name: _name, description: _description, game, ...rest } = scenario;
  const unplaced = <One extends { readonly id: string }>(one: One): object => ({
    ...one,
    picture: undefined,
    ...(one.id === id && { at: undefined }),
  });
  const world = game && lastStep(game).world;
  return JSON.stringify({
    ...rest,
    id,
    map: { ...scenario.map, picture: undefined, labels: undefined },
    creatures: scenario.creatures.map(unplaced),
    world: world && { ...world, creatures: world.creatures.map(unplaced) },
  });
}

/** One creature's map of one fight. */
class MapJob {
  readonly question = new Question<SafetyMap>();
  private readonly scenario: Scenario;
  private readonly id: string;
  private readonly crew: Crew | undefined;
  private mapper: SafetyMapper | undefined;
  private budget: number | undefined;
  /** It has work to do whenever it is on show. The user's Stop ends that. */
  private isDue = true;

  constructor(scenario: Scenario, id: string, crew: Crew | undefined) {
    this.scenario = scenario;
    this.id = id;
    this.crew = crew;
  }

  resume(): void {
    if (this.isDue) this.run();
  }

  pause(): void {
    this.isDue ||= this.question.progress.peek() !== undefined;
    this.question.cancel();
  }

  /** Goes on to its budget or, if that is spent, to twice as much. */
  sharpen(): void {
    const map = this.question.answer.peek();
    if (map?.ended === "budget") this.budget = 2 * map.budget;
    this.run();
  }

  private run(): void {
    const { scenario, id, crew, question, budget } = this;
    const earlier = question.settled;
    this.isDue = false;
    let shown = { share: 0, at: 0 };
    question.ask(async (options) => {
      const onProgress: typeof options.onProgress = (share, soFar) => {
        if (share < shown.share * REDRAW.growth && performance.now() - shown.at < REDRAW.ms) return;
        options.onProgress?.(share, () => {
          shown = { share, at: performance.now() };
          return soFar();
        });
      };
      await earlier;
      this.mapper ??= new SafetyMapper(scenario, { for: id });
      return this.mapper.run({ ...options, onProgress, crew, trials: budget });
    });
  }
}

/** The safety map of an encounter's fight on show. While it is on, it follows every change. */
export class EncounterSafety {
  readonly isOn = signal(false);
  /** Something else has the map for now, so its fights wait. */
  readonly isHidden = signal(false);
  readonly measure = signal<HarmMeasure>("damage");
  readonly picked = signal<Cell | undefined>(undefined);
  readonly scenario = computed(() => this.encounter.fight.value?.scenario);
  /** Those who can have a map, the party first. */
  readonly creatures = computed(() => {
    const scenario = this.scenario.value;
    if (!scenario) return [];
    const dead = alreadyIn(scenario, "dead");
    return sidesOf(scenario).flatMap(({ members }) =>
      members.flatMap((i) => (dead.includes(i) ? [] : scenario.creatures[i])),
    );
  });
  readonly creature = computed(
    () => this.creatures.value.find(({ id }) => id === this.chosen.value) ?? this.creatures.value.at(0),
  );
  readonly question = computed(() => this.job.value?.question);
  readonly map = computed(() => this.question.value?.answer.value);
  readonly shading = computed(() => this.map.value && shadingOf(this.map.value, this.measure.value));

  private readonly job = computed(() => {
    if (!this.isOn.value || this.isHidden.value) return undefined;
    const [scenario, id] = [this.scenario.value, this.creature.value?.id];
    if (!scenario || id === undefined) return undefined;
    const inputs = inputsOf(scenario, id);
    const job = this.kept.get(inputs) ?? new MapJob(scenario, id, this.crew);
    this.kept.delete(inputs);
    this.kept.set(inputs, job);
    for (const oldest of [...this.kept.keys()].slice(0, -MOST_KEPT)) this.kept.delete(oldest);
    return job;
  });
  private readonly chosen = signal<string | undefined>(undefined);
  readonly choices = { isOn: this.isOn, measure: this.measure, creature: this.chosen };
  private readonly kept = new Map<string, MapJob>();
  private readonly encounter: Encounter;
  private readonly table: Table;
  private readonly crew: Crew | undefined;
  /** Stops all work, for good. */
  readonly close: () => void;

  /** Without a crew, the fights are played on this thread. */
  constructor(encounter: Encounter, table: Table, crew?: Crew) {
    this.encounter = encounter;
    this.table = table;
    this.crew = crew;
    this.close = effect(() => {
      const job = this.job.value;
      untracked(() => job?.resume());
      return () => job?.pause();
    });
  }

  sharpen(): void {
    this.job.value?.sharpen();
  }

  choose(id: string): void {
    this.chosen.value = id;
    this.picked.value = undefined;
  }

  canPut(at: Cell): boolean {
    const [scenario, map] = [this.scenario.value, this.map.value];
    if (!scenario || !map || this.encounter.view.value) return false;
    return safetyAt(map, at).state !== "blocked" && !sameCell(presentCell(scenario, map), at);
  }

  /** As one step to undo. In a game it is the GM's move, and what was played stays as it was. */
  put(at: Cell): boolean {
    const id = this.creature.value?.id;
    if (id === undefined || !this.canPut(at)) return false;
    const isInGame = this.table.world.value?.creatures.some((one) => one.id === id && one.status !== "absent");
    if (isInGame) return this.table.move({ do: "move", on: id, to: at });
    const { encounter } = this;
    return encounter.edit((file, now) => file.set([...(pathOf(now, id) ?? []), "at"], at), {
      onShown: () => encounter.playback.pauseAt(encounter.present),
    });
  }
}
