import { batch, computed, signal } from "@preact/signals";
import type { Scenario } from "../../scenario/scenario.ts";
import { thingOf } from "../edit/changes/things.ts";
import { endsLine } from "../log/aloud.ts";
import type { Change } from "./changes.ts";
import type { Content } from "./content.ts";
import { type Fight, gameOnShow, playedFight, recordedFight, startOfFight } from "./fight.ts";
import { Playback } from "./playback.ts";
import type { Runner } from "./runner.ts";
import type { Source } from "./source.ts";

/** Another fight than the encounter's own, to look at: an example, a variant, or one in a day's weather. */
export interface View {
  /** What is different, in words that can follow "This is". */
  readonly label: string;
  readonly seed?: string;
  /** What it changes in the encounter's text, and what keeping it would. */
  readonly change?: Change;
  /** In place of the encounter's text. */
  readonly source?: Source;
  /** It is played from round 1, even while a game is at the table. */
  readonly fromTheStart?: boolean;
}

interface ShowOptions {
  readonly view?: View;
  /** Called as the fight comes on show, in the same update. It may be called first for its start alone. */
  onShown?(fight: Fight): void;
  onFailed(error: unknown): void;
}

/** The fight that an encounter has on show, and the work on the next. */
export class Showing {
  readonly fight = signal<Fight | undefined>(undefined);
  /** Set while the fight on show is a view. */
  readonly view = signal<View | undefined>(undefined);
  /** The share of its rounds that the fight being worked out has played. */
  readonly progress = signal<number | undefined>(undefined);
  readonly playback = new Playback(
    computed(() => this.fight.value?.timeline),
    (line) => !this.fight.value || endsLine(this.fight.value, line),
  );
  private readonly runner: Runner;
  private working: AbortController | undefined;
  private played: Promise<unknown> = Promise.resolve();

  constructor(runner: Runner) {
    this.runner = runner;
  }

  /** Gives up any work in hand. The signal aborts when this work is given up in its turn. */
  startWork(): AbortSignal {
    this.stopWork();
    this.working = new AbortController();
    this.progress.value = 0;
    return this.working.signal;
  }

  stopWork(): void {
    this.working?.abort();
    this.progress.value = undefined;
  }

  /** Resolves once no fight is being worked out. */
  async idle(): Promise<void> {
    const waited = this.played;
    await waited;
    if (waited !== this.played) await this.idle();
  }

  play(content: Content, scenario: Scenario, stop: AbortSignal): Promise<Fight> {
    return playedFight(content, scenario, this.runner, stop, (share) => {
      this.progress.value = share;
    });
  }

  /** A game comes on show at once. Any other fight does once it has been played. */
  show(content: Content, scenario: Scenario, { view, onShown, onFailed }: ShowOptions): void {
    const [stop, game, old] = [this.startWork(), gameOnShow(content), this.fight.value];
    const isSameScenario = old?.timeline.layout.scenario === scenario;
    const replace = (fight: Fight): void =>
      batch(() => {
        const { selected } = this.playback;
        if (fight.digest) this.progress.value = undefined;
        const wasAtPresent = !this.playback.playing.value && this.playback.time.value >= this.playback.duration.value;
        this.fight.value = fight;
        if (game && !view && wasAtPresent) this.playback.seek(Infinity);
        this.view.value = view;
        const { layout } = fight.timeline;
        if (layout.indexOf(selected.value ?? "") < 0 && !thingOf(layout.scenario, selected.value))
          selected.value = undefined;
        onShown?.(fight);
      });
    if (game && !view) {
      // A typed roll changes nothing that is drawn.
      const isSame =
        old &&
        isSameScenario &&
        !this.view.value &&
        gameOnShow(old.content)?.steps === game.steps &&
        old.seed === game.seed;
      replace(isSame ? { ...old, content } : recordedFight(content, scenario, game));
      return;
    }
    // Whoever builds a map looks at its start, and need not wait for a long fight to be played.
    const { time, playing } = this.playback;
    const start = !view && !isSameScenario && time.value === 0 && !playing.value && startOfFight(content, scenario);
    if (start) replace(start);
    const played = this.play(content, scenario, stop).then(
      (fight) => stop.aborted || replace(fight),
      (error) => {
        if (stop.aborted) return;
        this.progress.value = undefined;
        onFailed(error);
      },
    );
    this.played = Promise.race([played, new Promise((resolve) => stop.addEventListener("abort", resolve))]);
  }
}
