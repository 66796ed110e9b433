import type { JSX } from "preact";
import { Icon, IconButton } from "../controls/icon.tsx";
import { encounter, playback } from "../current.ts";
import { movePiece } from "../edit/changes/pieces.ts";
import { canDragStart } from "../edit/tools/drag-start.ts";
import { FileButton } from "../import/file-button.tsx";
import { askingWhatIf, openDialog, tab } from "../mode.ts";
import { oddsPage, openOdds } from "../odds/current.ts";
import { STEPS, type Step } from "./guide.ts";
import { damageWords, intoTheCellar } from "./hints.ts";
import { guide } from "./state.ts";
import "./guide.css";

function toTheStart(): void {
  if (encounter().view.value) encounter().stopLooking();
  if (tab.value !== "Odds") tab.value = "Log";
  askingWhatIf.value = false;
  playback().selected.value = undefined;
  playback().pauseAt(0);
}

function watch(): void {
  tab.value = "Log";
  if (!playback().playing.value) playback().togglePlay();
}

function seeTheOdds(): void {
  [tab.value, oddsPage.value] = ["Odds", "Summary"];
}

const BUTTONS: Record<Step, readonly [label: string, take: () => void]> = {
  watch: ["Watch", watch],
  change: ["Change something", toTheStart],
  odds: ["See the odds", seeTheOdds],
};

function Steps(): JSX.Element {
  return (
    <ol class="guide-steps">
      {STEPS.map((step, i) => (
        <li key={step}>
          <button
            type="button"
            aria-current={guide.next.value === step ? "step" : undefined}
            onClick={BUTTONS[step][1]}
          >
            {guide.isDone(step) ? (
              <span class="number done" role="img" aria-label="Done:">
                <Icon name="done" />
              </span>
            ) : (
              <span class="number" aria-hidden="true">
                {i + 1}
              </span>
            )}
            {BUTTONS[step][0]}
          </button>
        </li>
      ))}
    </ol>
  );
}

function Onward(): JSX.Element {
  return (
    <div class="guide-steps">
      <span>Next:</span>
      <FileButton label="Use your map file" />
      <button type="button" class="worded" onClick={() => (openDialog.value = "New")}>
        Draw a map
      </button>
      <button type="button" class="worded" onClick={() => (tab.value = "Table")}>
        Run a game
      </button>
    </div>
  );
}

/** A change in one click, for whoever cannot drag or does not know what to try. */
function Suggestion(): JSX.Element {
  const shown = openOdds.value?.shown.value;
  const odds = shown?.best.value;
  const move = shown && odds && intoTheCellar(shown.scenario, odds);
  if (!move) return <>.</>;
  const make = (): void => void encounter().edit((file, now) => movePiece(file, now, move.creature.id, move.to));
  return (
    <>
      , or{" "}
      <button type="button" class="link" onClick={make}>
        put {move.creature.name} in the cellar
      </button>
      .
    </>
  );
}

function Hint(): JSX.Element {
  const [next, damage] = [guide.next.value, guide.damage.answer.value?.metrics[0]];
  const isPlaying = playback().playing.value;
  const canDrag = canDragStart.value || (tab.value === "Edit" && !encounter().view.value);
  if (next === "watch" && !guide.isDone("change"))
    return (
      <>{isPlaying ? "The log tells what happens, and why." : "New here? Start by watching this fight play out."}</>
    );
  if (next === "change" && !canDrag)
    return (
      <>
        What if they stood elsewhere?{" "}
        <button type="button" class="link" onClick={toTheStart}>
          Try it from the start
        </button>
        .
      </>
    );
  if (next === "change")
    return (
      <>
        Drag anyone to a new place
        <Suggestion />
      </>
    );
  if (damage) return <>{damageWords(damage)}</>;
  if (guide.damage.progress.value !== undefined) return <>Working out what that changes…</>;
  return (
    <>
      {next === "odds"
        ? "The odds come from playing this fight thousands of times."
        : "Edit changes anything else, and the odds follow."}
    </>
  );
}

/** A newcomer's first steps. It has a row of its own, so it covers nothing. */
export function GuideBar(): JSX.Element | null {
  if (!guide.progress.value) return null;
  return (
    <section class="guide" aria-label="First steps">
      {guide.next.value ? <Steps /> : <Onward />}
      <p aria-live="polite">
        <Hint />
      </p>
      <IconButton icon="close" label="Dismiss the first steps" onClick={() => guide.dismiss()} />
    </section>
  );
}
