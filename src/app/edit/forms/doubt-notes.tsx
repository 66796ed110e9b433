import { TriangleAlert } from "lucide-preact";
import type { JSX } from "preact";
import { capital, term } from "../../../scenario/words.ts";
import { acceptDoubt } from "../changes/doubts.ts";
import { editCreatures } from "./creature-edits.ts";

export function DoubtMark(): JSX.Element {
  return <TriangleAlert class="icon doubt-mark" role="img" aria-label="In doubt" />;
}

export function doubtName(key: string): string {
  return key === "hp" ? "Hit points" : capital(term(key));
}

interface Props {
  /** The creatures that share these doubts. */
  readonly indexes: readonly number[];
  readonly doubts: readonly (readonly [key: string, why: string])[];
}

/** Why each number may be wrong, and a way to let it stand. */
export function DoubtNotes({ indexes, doubts }: Props): JSX.Element {
  return (
    <>
      {doubts.map(([key, why]) => (
        <p key={key} class="doubt">
          <DoubtMark />
          <span>
            <strong>{doubtName(key)}:</strong> {why}.
          </span>
          <button
            type="button"
            class="worded"
            aria-label={`Accept: ${doubtName(key)}`}
            onClick={({ currentTarget }) => {
              // The button is about to go, and the keyboard's place should not go with it.
              currentTarget
                .closest("details, section")
                ?.querySelector<HTMLElement>("summary, button")
                ?.focus({ preventScroll: true });
              editCreatures(indexes, (subject) => acceptDoubt(subject, key));
            }}
          >
            Accept
          </button>
        </p>
      ))}
    </>
  );
}
