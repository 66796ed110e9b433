import { batch, computed, signal } from "@preact/signals";
import type { Encounter } from "../../encounter/encounter.ts";
import { randomId } from "../../encounter/saved.ts";
import { scenarioText } from "../../encounter/source.ts";
import { type Mark, marksOf, type Refusal } from "./marks.ts";

/** Milliseconds of quiet after which typing goes to the encounter, and after which more typing is a new step to undo. */
export const PAUSES = { flush: 300, step: 1200 };

/** Takes what is typed to one encounter. */
export class Typing {
  /** What the editor is to show. */
  readonly text = computed(() => this.pending.value ?? this.taken.value);
  /** What is wrong with the encounter's text. Nothing is known of typing that it has yet to get. */
  readonly marks = computed<readonly Mark[]>(() => marksOf(this.encounter, this.refusal.value));
  readonly isPending = computed(() => this.pending.value !== undefined);

  private readonly encounter: Encounter;
  private readonly pending = signal<string | undefined>(undefined);
  private readonly refusal = signal<Refusal | undefined>(undefined);
  private readonly taken = computed(() => {
    const { draft, source } = this.encounter.content.value;
    return draft ?? scenarioText(source);
  });
  private group = randomId();
  private timers: ReturnType<typeof setTimeout>[] = [];

  constructor(encounter: Encounter) {
    this.encounter = encounter;
  }

  type(text: string): void {
    this.pending.value = text;
    this.timers.forEach(clearTimeout);
    this.timers = [setTimeout(() => this.flush(), PAUSES.flush), setTimeout(() => this.endStep(), PAUSES.step)];
  }

  flush(): void {
    const text = this.pending.peek();
    if (text === undefined) return;
    batch(() => {
      this.pending.value = undefined;
      try {
        this.encounter.editText(text, { group: this.group });
      } catch (error) {
        this.refusal.value = { text, error };
      }
    });
  }

  endStep(): void {
    this.timers.forEach(clearTimeout);
    this.flush();
    this.group = randomId();
  }

  undo(): void {
    this.endStep();
    this.encounter.undo();
  }

  redo(): void {
    this.endStep();
    this.encounter.redo();
  }
}
