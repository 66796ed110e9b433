import { computed, effect, signal, untracked } from "@preact/signals";
import { type Comparison, compare } from "../../odds/compare.ts";
import type { Crew } from "../../odds/workers/crew.ts";
import type { Encounter } from "../encounter/encounter.ts";
import { Question } from "../odds/question.ts";

export const STEPS = ["watch", "change", "odds"] as const;
export type Step = (typeof STEPS)[number];

/** How far a newcomer has come. It is plain data, to be stored. */
export interface Progress {
  readonly done: readonly Step[];
  /** The ids of the gallery's fights that were changed while the guide was up, and so are stored. */
  readonly examples: readonly string[];
}

export const NO_PROGRESS: Progress = { done: [], examples: [] };

/** Few enough to answer quickly. Both fights have the same dice, so it is enough to tell them apart. */
const TRIALS = 500;

/** What the guide needs of the page. The functions are called inside effects. */
interface Page {
  encounter(): Encounter;
  showsOdds(): boolean;
  readonly crew?: Crew;
}

/** Follows what a newcomer does, until it is dismissed or they go on to a map or a game of their own. */
export class Guide {
  /** There is none while the guide is off. */
  readonly progress = signal<Progress | undefined>(undefined);
  /** The step to take now, unless all are done. They can be taken in any order, but a change leads to its odds. */
  readonly next = computed(() =>
    this.isDone("change") && !this.isDone("odds") ? "odds" : STEPS.find((step) => !this.isDone(step)),
  );
  /** The party's damage before the last change and after it. */
  readonly damage = new Question<Comparison>();

  private readonly page: Page;
  private stop: (() => void) | undefined;

  constructor(page: Page) {
    this.page = page;
  }

  /** `stored` has the ids of the user's encounters. Whoever has any but the guide's own examples needs no guide. */
  offer(progress: Progress, stored: readonly string[] = []): void {
    if (stored.some((id) => !progress.examples.includes(id))) return;
    this.stop?.();
    this.progress.value = progress;
    this.stop = effect(() => {
      const encounter = this.page.encounter();
      const stops = untracked(() => [this.followSteps(encounter), this.followChanges(encounter)]);
      return () => {
        for (const stop of stops) stop();
      };
    });
  }

  dismiss(): void {
    this.stop?.();
    this.progress.value = undefined;
  }

  isDone(step: Step): boolean {
    return this.progress.value?.done.includes(step) ?? false;
  }

  private add<Key extends keyof Progress>(key: Key, entry: Progress[Key][number]): void {
    const progress = this.progress.peek();
    const list: readonly string[] = progress?.[key] ?? [];
    if (progress && !list.includes(entry)) this.progress.value = { ...progress, [key]: [...list, entry] };
  }

  private followSteps({ id, kept, content, playback }: Encounter): () => void {
    const isExample = !kept.value || this.progress.value?.examples.includes(id.value);
    const hasWatched = computed(
      () => playback.round.value > 1 || (playback.time.value > 0 && playback.time.value >= playback.duration.value),
    );
    return effect(() => {
      if (!isExample || content.value.atTable) this.dismiss();
      if (kept.value) this.add("examples", id.value);
      if (hasWatched.value) this.add("done", "watch");
      if (this.page.showsOdds()) this.add("done", "odds");
    });
  }

  /** New dice, and a variant that is only looked at, leave the text as it is, and so are no change. */
  private followChanges({ content, scenario }: Encounter): () => void {
    const options = { crew: this.page.crew, trials: TRIALS, metrics: ["party damage"] };
    let last = scenario.value;
    const stop = computed(() => content.value.source.text).subscribe(() => {
      const [before, now] = [last, scenario.value];
      if (before === now) return;
      last = now;
      this.add("done", "change");
      this.damage.forget();
      this.damage.ask((asked) => compare(before, now, { ...options, signal: asked.signal }));
    });
    return () => {
      stop();
      this.damage.forget();
    };
  }
}
