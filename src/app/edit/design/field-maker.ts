import type { HazardKind, Rulebook } from "../../../rules/ruleset.ts";
import { idleInHazard } from "../../../scenario/house-rules/idle-keys.ts";
import { capital, term } from "../../../scenario/words.ts";
import { hardnessOf, numberFor, type Roll } from "../switch/rules/hardness.ts";
import { type Changes, type Numbers, numberAt, numbersIn } from "./numbers.ts";

// The designer's form as data: what each field is called, when it is on show, and what setting it changes.

export type Options = readonly (readonly [value: string, words: string])[];

export interface Field {
  readonly key: string;
  readonly label: string;
  /** A `list` is a tick for each option. */
  readonly type: "text" | "tick" | "choice" | "list" | "conditions";
  readonly value: unknown;
  readonly options?: Options;
  readonly placeholder?: string;
  readonly suggestions?: readonly string[];
  changes(value: unknown): Changes;
}

/** Anything falsy stands for a field that does not apply. */
export type Fields = readonly (Field | false | undefined)[];

export const termOptions = (words: readonly string[]): Options => words.map((one) => [one, capital(term(one))]);

/** Makes the fields of a hazard, or of a part of it such as its trail. */
export class FieldMaker {
  readonly book: Rulebook;
  readonly hex: boolean;
  private readonly kind: HazardKind;
  private readonly numbers: Numbers;
  private readonly prefix: string;
  private readonly idle: readonly string[];

  constructor(kind: HazardKind, book: Rulebook, hex: boolean, prefix = "") {
    this.kind = kind;
    this.book = book;
    this.hex = hex;
    this.prefix = prefix;
    this.numbers = numbersIn(kind);
    this.idle = idleInHazard(kind, book.settings).map(({ path }) => `${path.join(".")}.`);
  }

  within(part: string): FieldMaker {
    return new FieldMaker(this.kind, this.book, this.hex, `${this.prefix}${part}.`);
  }

  get(key: string): unknown {
    return numberAt(this.numbers, this.prefix + key);
  }

  has(key: string): boolean {
    return (this.get(key) ?? false) !== false;
  }

  acts(key: string): boolean {
    return !this.idle.some((one) => `${this.prefix}${key}.`.startsWith(one));
  }

  cells(label: string): string {
    return `${label} (${this.hex ? "hexes" : "squares"})`;
  }

  /** A field, or false if its key could do nothing for this hazard. `more.changes` names keys within this part. */
  field(type: Field["type"], key: string, label: string, more: Partial<Field> = {}): Field | false {
    return this.acts(key) && this.always(type, key, label, more);
  }

  always(type: Field["type"], key: string, label: string, more: Partial<Field> = {}): Field {
    const { changes: own = (value: unknown) => ({ [key]: value || undefined }) } = more;
    const changes = (value: unknown): Changes =>
      Object.fromEntries(Object.entries(own(value)).map(([one, to]) => [this.prefix + one, to]));
    return { type, label, value: this.get(key), ...more, key: this.prefix + key, changes };
  }

  text(key: string, label: string, placeholder = "none"): Field | false {
    return this.field("text", key, label, { placeholder });
  }

  tick(key: string, label: string): Field | false {
    return this.field("tick", key, label);
  }

  choice(key: string, label: string, options: Options): Field | false {
    return this.field("choice", key, label, { options });
  }

  /** A tick that brings in a part with these numbers. */
  part(key: string, label: string, start: object): Field | false {
    return this.field("tick", key, label, { changes: (on) => ({ [key]: on ? start : undefined }) });
  }

  skill(key: string, label: string): Field | false {
    return this.choice(key, label, termOptions(Object.keys(this.book.creatures.adventurer.skills)));
  }

  dc(key: string, label?: string): Field | false {
    const word = this.book.settings.pool ? "successes" : "DC";
    return this.text(key, label ? `${label}, ${word}` : capital(word), "");
  }

  /** A check of the game's that is as hard for the typical adventurer as the hazard's own roll. */
  checkLike(check: string): Roll {
    return { check, ...numberFor(hardnessOf(this.kind, this.book) ?? 0, { check }, this.book) };
  }
}
