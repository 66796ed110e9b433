import { useComputed } from "@preact/signals";
import { Fragment, type JSX } from "preact";
import { borrowedNumbers, houseRules } from "../../narrate/briefing/briefing.ts";
import type { LogLine } from "../../narrate/log/log.ts";
import { REASONS } from "../../narrate/log/reasons.ts";
import { roundHeading } from "../../narrate/words.ts";
import { gameName } from "../../rules/game-names.ts";
import type { TimedLine } from "../../view/playback/timeline.ts";
import { ButtonChoice } from "../controls/controls.tsx";
import { encounter, playback, table } from "../current.ts";
import type { Fight } from "../encounter/fight.ts";
import { askingWhatIf } from "../mode.ts";
import { WhatIf } from "../table/what-if-panel.tsx";
import { aloudLineAt, type LogVoice, logVoice } from "./aloud.ts";
import { AloudLog } from "./aloud-log.tsx";
import { Line } from "./log-line.tsx";
import "./log.css";

/** A long log shows three pages of this many lines, around the current one. */
const PAGE = 100;
const MOST_WARNINGS = 20;
const VOICES: [LogVoice, string][] = [
  ["aloud", "Read aloud"],
  ["rolls", "Every roll"],
];

function Briefing({ fight: { timeline, warnings } }: { fight: Fight }): JSX.Element {
  const { scenario } = timeline.layout;
  const changed = houseRules(scenario);
  const notes = [...changed, ...borrowedNumbers(scenario)].map((note) => (
    <p key={note} class="note">
      {note}
    </p>
  ));
  return (
    <div class="briefing">
      {scenario.description && <p>{scenario.description}</p>}
      <p class="chips">
        <span class="chip">{gameName(scenario.book.id)}</span>
        <span class={changed.length > 0 ? "chip house" : "chip as-written"}>
          {changed.length > 0 ? "House rules" : "Rules as written"}
        </span>
      </p>
      {logVoice.value === "aloud" && notes.length > 0 ? (
        <details>
          <summary>Notes for the GM</summary>
          {notes}
        </details>
      ) : (
        notes
      )}
      {warnings.slice(0, MOST_WARNINGS).map((warning) => (
        <p key={warning} class="warning">
          Warning: {warning}
        </p>
      ))}
      {warnings.length > MOST_WARNINGS && <p class="warning">And {warnings.length - MOST_WARNINGS} more warnings.</p>}
    </div>
  );
}

function LineWithRolls({ told, index }: { told: TimedLine; index: number }): JSX.Element {
  const when = useComputed(() => Math.sign(index - playback().line.value)).value;
  // The dice are there to be checked, so they stand back from the story.
  const parts = told.text.split(/( \([^()]*\d[^()]*\))/);
  return (
    <Line told={told} when={when} rules={told.rules}>
      {parts.map((part, i) => (i % 2 ? <small key={`${i}${part}`}>{part}</small> : part))}
    </Line>
  );
}

function reasonsFor(line: LogLine | undefined): string {
  if (!line) return "Press Play, or click a line of the log.";
  return (
    line.rules
      .map((rule) => REASONS[rule])
      .join(" ")
      .trim() || "No rule is recorded for this line."
  );
}

/** The rules behind the current line, or the means to change it. */
function Why({ fight }: { fight: Fight }): JSX.Element {
  const index = playback().line.value;
  // An old replay has no rules on record, and the events that stand in for its moves would name the wrong ones.
  const line = (!fight.isRecorded && aloudLineAt(fight, index)) || fight.timeline.lines[index];
  const canAsk = !table().scenario.value && !encounter().view.value;
  const asking = askingWhatIf.value && canAsk;
  const toggle = (): void => {
    askingWhatIf.value = !asking;
    playback().playing.value = false;
  };
  return (
    <section class={asking ? "why asking" : "why"} aria-label={asking ? "What if" : "Why"}>
      {canAsk && (
        <button type="button" class="link" onClick={toggle}>
          {asking ? "Done" : "What if…"}
        </button>
      )}
      <h2>{asking ? "What if" : "Why"}</h2>
      {asking ? <WhatIf fight={fight} /> : <p key={line}>{reasonsFor(line)}</p>}
    </section>
  );
}

export function Log({ fight }: { fight: Fight }): JSX.Element {
  const lines = fight.timeline.lines.slice(0, fight.timeline.lineAt(playback().duration.value) + 1);
  const page = useComputed(() => Math.floor(Math.max(0, playback().line.value) / PAGE)).value;
  const first = Math.max(0, page - 1) * PAGE;
  const shown = lines.slice(first, first + 3 * PAGE);
  const jump = (to: TimedLine | undefined, words: string): JSX.Element | undefined =>
    to && (
      <button type="button" class="more" onClick={() => playback().pauseAt(to.moment)}>
        {words}
      </button>
    );
  const isAloud = logVoice.value === "aloud";
  return (
    <>
      <div class="voices">
        <ButtonChoice
          label="The log's voice"
          value={logVoice.value}
          options={VOICES}
          onPick={(voice) => {
            logVoice.value = voice;
          }}
        />
      </div>
      <div class={isAloud ? "scroller aloud" : "scroller"}>
        <Briefing fight={fight} />
        {jump(lines[first - 1], "Earlier lines")}
        {isAloud && lines.length > 0 && <AloudLog fight={fight} from={first} to={first + shown.length} />}
        {!isAloud &&
          shown.map((told, i) => (
            <Fragment key={told}>
              {told.round !== shown[i - 1]?.round && <h2>{roundHeading(told.round)}</h2>}
              <LineWithRolls told={told} index={first + i} />
            </Fragment>
          ))}
        {jump(lines[first + shown.length], "Later lines")}
        {lines.length === 0 && <p class="briefing">Nothing happens in this fight.</p>}
      </div>
      <Why fight={fight} />
    </>
  );
}
