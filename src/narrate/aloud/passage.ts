import type { Clause, Noun, Part } from "./grammar.ts";
import type { Event, Scene } from "./scene.ts";

/** The topic of all who flee or run for shelter. */
export const RUNNING = "running";

/** What has befallen one creature since the last clause. It is told all at once. */
export interface Harm {
  readonly on: string;
  readonly wasDown: boolean;
  readonly events: Event[];
}

/** The clauses for one thing that happens and all that follows from it. */
export class Passage {
  readonly scene: Scene;
  readonly events: readonly Event[];
  readonly clauses: Clause[] = [];
  /** The index of the event that is being told. */
  index = 0;
  /** Passages that differ only in this noun are told as one. */
  about: Noun | undefined;
  /** The creature whose own doing it is. Its passages in a row share a line. */
  actor: string | undefined;
  /** Passages in a row with the same topic share a line. */
  topic: string | undefined;
  harm: Harm | undefined;
  /** The creature that the last clause tells of a blow to, so that "for 5 damage" can follow. */
  struck: string | undefined;
  /** The last clause was a lucky escape, so any harm comes after a "but". */
  isSpared = false;

  constructor(scene: Scene, events: readonly Event[]) {
    this.scene = scene;
    this.events = events;
  }

  say(subject: Noun, parts: string | readonly Part[], weight?: Clause["weight"], but?: boolean): void {
    this.clauses.push({ subject, parts: typeof parts === "string" ? [parts] : parts, weight, but });
    [this.struck, this.isSpared] = [undefined, false];
  }

  /** Adds a clause that ends its sentence. */
  conclude(subject: Noun, parts: readonly Part[]): void {
    this.clauses.push({ subject, parts, isFinal: true });
  }

  /** The next of its events that has one of these types or rules. */
  ahead(...kinds: (Event["type"] | Event["rule"])[]): Event | undefined {
    return this.events.find(({ type, rule }, i) => i > this.index && (kinds.includes(type) || kinds.includes(rule)));
  }
}
