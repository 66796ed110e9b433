import { computed } from "@preact/signals";
import { pool } from "../../dice/dice.ts";
import { dice } from "../../dice/notation.ts";
import { canShow, whyNotShown } from "../../dice/pins.ts";
import { type Roll, rollsIn } from "../../engine/rolls.ts";
import type { Cell } from "../../grid/cell.ts";
import { turnOrder } from "../../scenario/compile.ts";
import type { Editable } from "../../scenario/editable.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { poseAt } from "../../view/pose.ts";
import type { Timeline } from "../../view/timeline.ts";
import { edit } from "../encounter.ts";
import { type Fight, fight } from "../fight.ts";
import { mode } from "../mode.ts";
import { autoplay, duration, line, pauseAt, pose, seek, time } from "../playback.ts";

// What the GM does in mid-fight, written into the scenario's `whatIf` or `table`.

/** A place in a fight: this many turns of the round have been played. */
export interface Turn {
  readonly round: number;
  readonly turn: number;
}

/** How things stand where a change would be made. At the table that is the present, whatever moment is on show. */
export const standing = computed(() =>
  fight.value?.timeline.layout.scenario.table ? poseAt(fight.value.timeline, duration.value) : pose.value,
);

mode.subscribe((now) => now === "table" && pauseAt(Infinity));

/** The next turn to be played after the moment on show. */
function turnAhead({ timeline }: Fight): Turn {
  const { scenario } = timeline.layout;
  if (scenario.table) return scenario.table;
  const round = timeline.roundAt(time.value);
  const { stops, end } = timeline.rounds[round];
  const current = timeline.lines[line.value];
  const turn = current?.round === round ? stops.findLastIndex((stop) => stop <= current.event) + 1 : 0;
  return time.value >= end || turn >= stops.length ? { round: round + 1, turn: 0 } : { round, turn };
}

export function rollsBetween({ rounds }: Timeline, round: number, from: number, to: number | undefined): Roll[] {
  return rollsIn(rounds[round]?.events.slice(from, to));
}

/**
 * A new change takes the place of any later ones, which were made in a fight that no longer happens.
 * `isLater` says so of a pin in this same round.
 */
function branchFrom(
  file: Editable,
  scenario: Scenario,
  { round, turn }: Turn,
  isLater: (pin: Scenario["pins"][number]) => boolean,
): string {
  const section = scenario.table ? "table" : "whatIf";
  if (section === "whatIf" && scenario.whatIf === false) file.set([section], undefined);
  const order = turnOrder(scenario);
  const stale = [
    ...scenario.pins.filter((pin) => (pin.round ?? 0) > round || (pin.round === round && isLater(pin))),
    ...scenario.interventions.filter(
      (one) => one.round > round || (one.round === round && order.indexOf(one.after ?? "") >= turn),
    ),
  ];
  for (const { path } of stale.reverse())
    if (path[0] === section) file.splice(path.slice(0, -1), Number(path.at(-1)), 1);
  if (round > scenario.rounds) file.set(["rounds"], round);
  return section;
}

function isAmong(rolls: readonly Roll[]): (pin: Scenario["pins"][number]) => boolean {
  return (pin) =>
    rolls.some(({ name, by, on, nth }) => pin.roll === name && pin.by === by && pin.on === on && pin.nth === nth);
}

/** Makes a change after the turn that is on show. */
export function intervene(action: { do: string; on: string; [detail: string]: unknown }): boolean {
  if (!fight.value) return false;
  const { timeline } = fight.value;
  const at = turnAhead(fight.value);
  const later = rollsBetween(timeline, at.round, timeline.rounds[at.round]?.stops[at.turn] ?? 0, undefined);
  return edit(
    (file, scenario) => {
      const section = branchFrom(file, scenario, at, isAmong(later));
      file.push([section, "interventions"], { round: at.round, after: turnOrder(scenario)[at.turn - 1], ...action });
    },
    { onShown: (shown) => pauseAt(shown.timeline.timeBefore(at.round, at.turn)) },
  );
}

/** At the table: the creature whose turn it is, if it is free to act. What it is made to do, it does by the rules. */
export const acting = computed(() => {
  const scenario = fight.value?.timeline.layout.scenario;
  const id = scenario?.table && turnOrder(scenario)[scenario.table.turn - 1];
  return scenario?.creatures.find((one, i) => {
    const now = standing.value?.creatures[i];
    return one.id === id && now?.status === "up" && now.grip === 0;
  });
});

export function dragTo(on: string, to: Cell): boolean {
  return intervene({ do: acting.value?.id === on ? "walk" : "move", on, to });
}

/** Fixes what one roll shows, or with no value lets the dice decide again. */
export function setRoll(round: number, roll: Roll, value: string | undefined): boolean {
  if (!fight.value) return false;
  const { events, stops } = fight.value.timeline.rounds[round];
  const all = rollsIn(events);
  const event = events.findIndex((one) => rollsIn(one).includes(roll));
  const at = { round, turn: stops.findLastIndex((stop) => stop <= event) };
  const told = line.value;
  return edit(
    (file, scenario) => {
      if (value !== undefined) checkShown(roll, value);
      const later = all.slice(all.indexOf(roll));
      // Real dice are typed in any order. Only those whose number depends on this roll are asked for again.
      const stale = later.filter(
        (one) => !scenario.table || one === roll || (roll.name.startsWith("throw") && /collision|fall/.test(one.name)),
      );
      const section = branchFrom(file, scenario, at, isAmong(stale));
      if (value !== undefined)
        file.push([section, "pins"], { round, by: roll.by, on: roll.on, roll: roll.name, nth: roll.nth, value });
    },
    {
      onShown: ({ timeline }) =>
        timeline.layout.scenario.table ? seek(Infinity) : pauseAt(timeline.lines[told]?.moment ?? 0),
    },
  );
}

/** A scenario of version 1 would take any value, and pass over it when the roll came. */
function checkShown(roll: Roll, typed: string): void {
  const rolled = roll.dice.endsWith("D") ? pool(Number.parseInt(roll.dice, 10), 6, 5) : dice(roll.dice);
  if (/^\d+$/.test(typed) && !canShow(rolled, Number(typed)))
    throw new Error(`Not changed. ${whyNotShown(rolled, Number(typed))}`);
}

export function acceptTurn(): void {
  const shown = duration.value;
  const after = (): void => {
    seek(shown);
    if (!autoplay()) seek(Infinity);
  };
  edit(
    (file, scenario) => {
      const { round, turn } = scenario.table ?? { round: 1, turn: 0 };
      const next = turn < turnOrder(scenario).length ? { round, turn: turn + 1 } : { round: round + 1, turn: 0 };
      for (const [key, value] of Object.entries(next)) file.set(["table", key], value);
      if (next.round > scenario.rounds) file.set(["rounds"], next.round);
    },
    { onShown: after },
  );
}
