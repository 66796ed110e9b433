import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { estimateWords, intervalWords, percent } from "../../narrate/odds.ts";
import { isLikelyWipe } from "../../odds/soften.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { encounter } from "../current.ts";
import { IconButton } from "../icon.tsx";
import { KeepOrGoBack } from "../looking.tsx";
import { SOFTENED, sample, softening, studied, summary, watchSoftened } from "./study.ts";

const dismissedFor = signal<Scenario | undefined>(undefined);

/** Says that the fight on show is not the file's own, and offers to keep it. */
function Looking({ label }: { label: string }): JSX.Element {
  const check = label === SOFTENED ? softening.answer.value?.check : undefined;
  return (
    <div class="banner" role="status">
      <p>
        This is {label}. {check && `A death or a wipe now has a chance of ${estimateWords(check, true)}.`}
      </p>
      <KeepOrGoBack />
    </div>
  );
}

export function OddsBanner(): JSX.Element | null {
  const view = encounter().view.value;
  // A finished summary knows better than the sample, and the two should not be seen to differ.
  const full = summary.answer.value;
  const odds = full && full.ended !== "running" && full.ended !== "cancelled" ? full : sample.answer.value;
  if (view) return <Looking label={view.label} />;
  if (!odds || !isLikelyWipe(odds) || dismissedFor.value === studied.value) return null;
  const { allDown } = odds.party;
  const { progress, answer, failure } = softening;
  const hopeless =
    progress.value === undefined &&
    answer.value?.cancelled === false &&
    !answer.value.variation &&
    "Weakening its damage is not enough.";
  const dismiss = (): void => {
    softening.cancel();
    dismissedFor.value = studied.value;
  };
  return (
    <div class="banner" role="status">
      <p>
        This fight takes down the whole party {percent(allDown.p)} of the time ({intervalWords(allDown)}).{" "}
        {failure.value ?? hopeless}
      </p>
      {progress.value === undefined ? (
        <button type="button" class="primary worded" onClick={watchSoftened}>
          Make it survivable
        </button>
      ) : (
        <progress value={progress.value} aria-label="Tuning" />
      )}
      <IconButton icon="close" label="Dismiss the warning" onClick={dismiss} />
    </div>
  );
}
