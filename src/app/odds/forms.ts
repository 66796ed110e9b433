import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { damageKnobs } from "../../odds/levels/numbers.ts";
import { rangeAround, wideRange } from "../../odds/tuning/ranges.ts";
import type { Axis } from "../../odds/tuning/sweep.ts";
import { valuesOf } from "../../odds/tuning/values.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import type { Knob } from "../../scenario/variants/knobs.ts";
import type { Source } from "../encounter/source.ts";
import { closeCall } from "./suggestions.ts";

/** A number to vary, and its values as they were typed. */
class AxisInput {
  readonly path = signal("");
  readonly values = signal("");
  private suggested = "";
  private readonly rangeOf: (knob: Knob) => string;

  constructor(rangeOf: (knob: Knob) => string) {
    this.rangeOf = rangeOf;
  }

  get axis(): Axis | undefined {
    return this.path.value ? { path: this.path.value, values: this.values.value } : undefined;
  }

  pick(knob: Knob | undefined): void {
    this.suggested = knob ? this.rangeOf(knob) : "";
    batch(() => {
      [this.path.value, this.values.value] = [knob?.path ?? "", this.suggested];
    });
  }

  /** After an edit, what was typed stays for as long as its number is there. A suggestion follows the number. */
  follow(knobs: readonly Knob[], otherwise?: Knob): void {
    const knob = knobs.find(({ path }) => path === this.path.peek());
    if (!knob || this.values.peek() === this.suggested) this.pick(knob ?? otherwise);
  }
}

/** What B is: one number at a place on a slider, or another file. */
class CompareInput {
  readonly other = signal<Source | undefined>(undefined);
  readonly knob = computed(
    () => this.knobs.value.find(({ path }) => path === this.picked.value.path) ?? this.knobs.value[0],
  );
  readonly values = computed(() => valuesOf(rangeAround(this.knob.value)));
  readonly value = computed(
    () => this.values.value.find((one) => one === this.picked.value.value) ?? this.values.value[0],
  );
  private readonly picked = signal<Partial<Knob>>({});
  private readonly knobs: ReadonlySignal<readonly Knob[]>;

  constructor(knobs: ReadonlySignal<readonly Knob[]>) {
    this.knobs = knobs;
  }

  pick(knob: Knob | undefined, value?: string): void {
    this.picked.value = { path: knob?.path, value };
  }
}

/** All that has been typed or picked on the pages of the Odds tab. */
export class Forms {
  readonly summary = { onlyCaught: signal(false), whose: signal("") };
  readonly compare: CompareInput;
  readonly sweep = {
    metric: signal("someone dies"),
    first: new AxisInput(rangeAround),
    second: new AxisInput(rangeAround),
  };
  /** With no number picked, the tuning chooses one that can reach the target. */
  readonly tune = {
    metric: signal("someone dies"),
    target: signal("5%"),
    axis: new AxisInput(wideRange),
  };
  readonly levels = {
    metric: signal("someone is down"),
    target: signal("25%"),
    levels: signal("1-20"),
    path: signal<string | undefined>(undefined),
    avoided: signal(""),
    trials: signal(""),
  };
  readonly find = { where: signal("") };
  private suggestedWhere = "";

  constructor(knobs: ReadonlySignal<readonly Knob[]>) {
    this.compare = new CompareInput(knobs);
  }

  follow(knobs: readonly Knob[], scenario: Scenario): void {
    if (this.find.where.peek() === this.suggestedWhere)
      this.find.where.value = this.suggestedWhere = closeCall(scenario);
    this.sweep.first.follow(knobs, knobs[0]);
    this.sweep.second.follow(knobs);
    this.tune.axis.follow(knobs);
    if (!damageKnobs(scenario).some(({ path }) => path === this.levels.path.peek())) this.levels.path.value = undefined;
  }
}
