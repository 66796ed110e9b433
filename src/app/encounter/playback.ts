import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { clamp } from "../../view/layout.ts";
import { poseAt } from "../../view/playback/pose.ts";
import type { TimedLine, Timeline } from "../../view/playback/timeline.ts";

/** The user has asked their system for less motion. */
export const calm = signal(false);

/** The moment of a fight that is on show. Whoever draws it moves `time` on while it is `playing`. */
export class Playback {
  readonly duration = computed(() => this.timeline.value?.duration ?? 0);
  readonly time = computed(() => Math.min(this.instant.value, this.duration.value));
  readonly playing = signal(false);
  readonly pose = computed(() => this.timeline.value && poseAt(this.timeline.value, this.time.value));
  readonly round = computed(() => this.timeline.value?.roundAt(this.time.value) ?? 0);
  /** The index of the log's line that is being shown, or -1. */
  readonly line = computed(() => {
    const [timeline, picked] = [this.timeline.value, this.picked.value];
    const index = timeline && picked ? timeline.lines.indexOf(picked) : -1;
    return index >= 0 ? index : (timeline?.lineAt(this.time.value) ?? -1);
  });
  /** The lines of the start share one moment, so the time alone cannot say which of them is meant. */
  readonly picked = signal<TimedLine | undefined>(undefined);
  /** The id of the creature or hazard whose numbers are on show. */
  readonly selected = signal<string | undefined>(undefined);
  private readonly instant = signal(0);
  private readonly timeline: ReadonlySignal<Timeline | undefined>;
  private readonly isStop: (line: number) => boolean;

  /** `stepLine` skips the lines for which `isStop` is false, as the log on show joins those to the next line. */
  constructor(timeline: ReadonlySignal<Timeline | undefined>, isStop = (_line: number) => true) {
    this.isStop = isStop;
    this.timeline = timeline;
  }

  seek(to: number): void {
    this.instant.value = clamp(to, 0, this.duration.value);
    this.picked.value = undefined;
  }

  showLine(line: TimedLine): void {
    this.pauseAt(line.moment);
    this.picked.value = line;
  }

  pauseAt(to: number): void {
    this.playing.value = false;
    this.seek(to);
  }

  togglePlay(): void {
    if (!this.playing.value && this.time.value >= this.duration.value) this.seek(0);
    this.playing.value = !this.playing.value;
  }

  /** Returns whether it does play, which it does not for those who ask for less motion. */
  autoplay(): boolean {
    this.playing.value = !calm.value;
    return this.playing.value;
  }

  stepLine(way: 1 | -1): void {
    let before: number;
    do {
      before = this.line.value;
      this.stepOnce(way);
    } while (this.line.value !== before && !this.isStop(this.line.value));
  }

  private stepOnce(way: 1 | -1): void {
    const lines = this.timeline.value?.lines ?? [];
    const next = lines[Math.max(0, this.line.value + way)];
    if (next?.moment === this.time.value) this.showLine(next);
    else
      this.stepAmong(
        lines.map(({ moment }) => moment),
        way,
      );
  }

  stepRound(way: 1 | -1): void {
    this.stepAmong(this.timeline.value?.rounds.map(({ end }) => end) ?? [], way);
  }

  private stepAmong(stops: readonly number[], way: 1 | -1): void {
    const now = this.time.value;
    this.pauseAt(
      way > 0 ? (stops.find((stop) => stop > now) ?? Infinity) : (stops.findLast((stop) => stop < now) ?? 0),
    );
  }
}
