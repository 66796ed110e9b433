import { useComputed } from "@preact/signals";
import { Fragment, type JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { borrowedNumbers, houseRules } from "../narrate/briefing.ts";
import { REASONS } from "../narrate/reasons.ts";
import type { TimedLine } from "../view/timeline.ts";
import { encounter, playback, table } from "./current.ts";
import type { Fight } from "./encounter/fight.ts";
import { askingWhatIf } from "./mode.ts";
import { WhatIf } from "./table/what-if-panel.tsx";

/** A long log shows three pages of this many lines, around the current one. */
const PAGE = 100;
const MOST_WARNINGS = 20;

function Briefing({ fight: { timeline, seed, warnings } }: { fight: Fight }): JSX.Element {
  const { scenario } = timeline.layout;
  const changed = houseRules(scenario);
  return (
    <div class="briefing">
      {scenario.description && <p>{scenario.description}</p>}
      <p class="chips">
        <span class="chip">{scenario.book.id}</span>
        <span class="chip">seed {seed}</span>
        <span class={changed.length > 0 ? "chip house" : "chip as-written"}>
          {changed.length > 0 ? "House rules" : "Rules as written"}
        </span>
      </p>
      {[...changed, ...borrowedNumbers(scenario)].map((note) => (
        <p key={note} class="note">
          {note}
        </p>
      ))}
      {warnings.slice(0, MOST_WARNINGS).map((warning) => (
        <p key={warning} class="warning">
          Warning: {warning}
        </p>
      ))}
      {warnings.length > MOST_WARNINGS && <p class="warning">And {warnings.length - MOST_WARNINGS} more warnings.</p>}
    </div>
  );
}

function Line({ told, index }: { told: TimedLine; index: number }): JSX.Element {
  const when = useComputed(() => Math.sign(index - playback().line.value)).value;
  const element = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const list = element.current?.closest(".scroller");
    if (when !== 0 || !list || !element.current) return;
    if (told.round === 0 && playback().picked.peek() !== told) list.scrollTo(0, 0);
    else element.current.scrollIntoView({ block: "nearest" });
  }, [when, told]);
  const grave = (["dead", "down", "collision", "throw"] as const).some((rule) => told.rules.includes(rule));
  // The dice are there to be checked, so they stand back from the story.
  const parts = told.text.split(/( \([^()]*\d[^()]*\))/);
  return (
    <button
      ref={element}
      type="button"
      class={`line ${when > 0 ? "future" : ""} ${grave ? "grave" : ""}`}
      aria-current={when === 0 ? "step" : undefined}
      onClick={() => playback().showLine(told)}
    >
      {parts.map((part, i) => (i % 2 ? <small key={`${i}${part}`}>{part}</small> : part))}
    </button>
  );
}

function reasonsFor(line: TimedLine | undefined): string {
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
  const line = fight.timeline.lines[playback().line.value];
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
  return (
    <>
      <div class="scroller">
        <Briefing fight={fight} />
        {jump(lines[first - 1], "Earlier lines")}
        {shown.map((told, i) => (
          <Fragment key={told}>
            {told.round !== shown[i - 1]?.round && <h2>{told.round === 0 ? "At the start" : `Round ${told.round}`}</h2>}
            <Line told={told} index={first + i} />
          </Fragment>
        ))}
        {jump(lines[first + shown.length], "Later lines")}
        {lines.length === 0 && <p class="briefing">Nothing happens in this fight.</p>}
      </div>
      <Why fight={fight} />
    </>
  );
}
