import type { JSX } from "preact";
import { estimateWords, intervalWords, percent } from "../../narrate/figures.ts";
import { someoneWords } from "../../narrate/odds/odds.ts";
import type { Risk } from "../../odds/risk.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { IconButton } from "../controls/icon.tsx";
import { encounter } from "../current.ts";
import { KeepOrGoBack } from "../shell/looking.tsx";
import { openOdds } from "./current.ts";
import type { EncounterOdds } from "./encounter-odds.ts";

function riskWords(scenario: Scenario, { of, chance }: Risk): string {
  const how = `${percent(chance.p)} of the time (${intervalWords(chance)})`;
  const where = scenario.game ? "from where the game stands" : "in this fight";
  return of === "wipe"
    ? `${scenario.game ? "From where it stands, this game" : "This fight"} takes down the whole party ${how}.`
    : `${someoneWords(scenario)} dies ${how} ${where}.`;
}

function Warning({ odds }: { odds: EncounterOdds }): JSX.Element | null {
  const [shown, risk] = [odds.shown.value, odds.warning.value];
  // It keeps its place through an edit, or the map would jump at each stroke.
  if (!shown || !(risk || odds.isRechecking.value)) return null;
  const { progress, answer, failure } = shown.softening;
  const hopeless =
    progress.value === undefined &&
    answer.value?.cancelled === false &&
    !answer.value.variation &&
    "Weakening its damage is not enough.";
  return (
    <div class="banner" role="status">
      <p>
        {risk ? riskWords(shown.scenario, risk) : "Working out how deadly this fight is…"} {failure.value ?? hopeless}
      </p>
      {progress.value === undefined ? (
        <button type="button" class="primary worded" disabled={!risk} onClick={() => odds.soften()}>
          Make it survivable
        </button>
      ) : (
        <progress value={progress.value} aria-label="Tuning" />
      )}
      <IconButton icon="close" label="Dismiss the warning" onClick={() => odds.dismissWarning()} />
    </div>
  );
}

/** Says that the fight on show is not the encounter's own, and warns if it is deadly. */
export function OddsBanner(): JSX.Element {
  const [view, odds] = [encounter().view.value, openOdds.value];
  const check = odds?.softenedRisk.value;
  return (
    <>
      {view && (
        <div class="banner" role="status">
          <p>
            This is {view.label}. {check && `A death or a wipe now has a chance of ${estimateWords(check, true)}.`}
          </p>
          <KeepOrGoBack />
        </div>
      )}
      {odds && <Warning odds={odds} />}
    </>
  );
}
