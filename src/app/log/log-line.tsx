import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { RuleId } from "../../engine/events.ts";
import type { TimedLine } from "../../view/playback/timeline.ts";
import { playback } from "../current.ts";

interface Props {
  /** The line of the timeline that a click goes to. */
  readonly told: TimedLine;
  /** Below 0 once it is past, and above 0 while it is still to come. */
  readonly when: number;
  readonly rules: readonly RuleId[];
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** A line of the log, in either voice. The current one keeps itself in sight. */
export function Line({ told, when, rules, class: own = "", children }: Props): JSX.Element {
  const element = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const list = element.current?.closest(".scroller");
    if (when !== 0 || !list || !element.current) return;
    if (told.round === 0 && playback().picked.peek() !== told) list.scrollTo(0, 0);
    else element.current.scrollIntoView({ block: "nearest" });
  }, [when, told]);
  const grave = (["dead", "down", "collision", "throw"] as const).some((rule) => rules.includes(rule));
  return (
    <button
      ref={element}
      type="button"
      class={`line ${own} ${when > 0 ? "future" : ""} ${grave ? "grave" : ""}`}
      aria-current={when === 0 ? "step" : undefined}
      onClick={() => playback().showLine(told)}
    >
      {children}
    </button>
  );
}
