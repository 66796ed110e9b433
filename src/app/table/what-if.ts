import { pool } from "../../dice/dice.ts";
import { dice } from "../../dice/notation.ts";
import { canShow, whyNotShown } from "../../dice/pins.ts";
import { type Roll, rollsIn } from "../../engine/rolls/names.ts";
import { turnOrder } from "../../scenario/compile/turn-order.ts";
import type { MoveEntry } from "../../scenario/game/game.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import type { Editable } from "../../scenario/text/editable.ts";
import type { Timeline } from "../../view/playback/timeline.ts";
import type { Encounter } from "../encounter/encounter.ts";

// Changes in the middle of a simulated fight. They are written into the scenario's `whatIf`.

/** A place in a fight: this many turns of the round have been played. */
interface Turn {
  readonly round: number;
  readonly turn: number;
}

/** The next turn to be played after a moment. */
function turnAhead(timeline: Timeline, time: number): Turn {
  const round = timeline.roundAt(time);
  const { stops, end } = timeline.rounds[round];
  const current = timeline.lines[timeline.lineAt(time)];
  const turn = current?.round === round ? stops.findLastIndex((stop) => stop <= current.event) + 1 : 0;
  return time >= end || turn >= stops.length ? { round: round + 1, turn: 0 } : { round, turn };
}

/**
 * A new change takes the place of any later ones, which were made in a fight that no longer happens.
 * `later` are the rolls of this same round that come after it.
 */
function branchFrom(file: Editable, scenario: Scenario, { round, turn }: Turn, later: readonly Roll[]): void {
  if (scenario.whatIf === false) file.set(["whatIf"], undefined);
  const order = turnOrder(scenario);
  const isLater = (pin: Scenario["pins"][number]): boolean =>
    later.some(({ name, by, on, nth }) => pin.roll === name && pin.by === by && pin.on === on && pin.nth === nth);
  const stale = [
    ...scenario.pins.filter((pin) => (pin.round ?? 0) > round || (pin.round === round && isLater(pin))),
    ...scenario.interventions.filter(
      (one) => one.round > round || (one.round === round && order.indexOf(one.after ?? "") >= turn),
    ),
  ];
  for (const { path } of stale.reverse())
    if (path[0] === "whatIf") file.splice(path.slice(0, -1), Number(path.at(-1)), 1);
  if (round > scenario.rounds) file.set(["rounds"], round);
}

/** Makes a change after the turn that is on show. */
export function intervene(encounter: Encounter, entry: MoveEntry): boolean {
  const { fight, playback } = encounter;
  if (!fight.value) return false;
  const at = turnAhead(fight.value.timeline, playback.time.value);
  const { events = [], stops = [] } = fight.value.timeline.rounds[at.round] ?? {};
  return encounter.edit(
    (file, scenario) => {
      branchFrom(file, scenario, at, rollsIn(events.slice(stops[at.turn] ?? 0)));
      file.push(["whatIf", "interventions"], { round: at.round, after: turnOrder(scenario)[at.turn - 1], ...entry });
    },
    { onShown: ({ timeline }) => playback.pauseAt(timeline.timeBefore(at.round, at.turn)) },
  );
}

/** Fixes what one roll shows, or with no value lets the dice decide again. */
export function pinRoll(encounter: Encounter, round: number, roll: Roll, value: string | undefined): boolean {
  const { fight, playback } = encounter;
  if (!fight.value) return false;
  const { events, stops } = fight.value.timeline.rounds[round];
  const all = rollsIn(events);
  const event = events.findIndex((one) => rollsIn(one).includes(roll));
  const told = playback.line.value;
  return encounter.edit(
    (file, scenario) => {
      if (value !== undefined) checkShown(roll, value);
      branchFrom(
        file,
        scenario,
        { round, turn: stops.findLastIndex((stop) => stop <= event) },
        all.slice(all.indexOf(roll)),
      );
      if (value !== undefined)
        file.push(["whatIf", "pins"], { round, by: roll.by, on: roll.on, roll: roll.name, nth: roll.nth, value });
    },
    { onShown: ({ timeline }) => playback.pauseAt(timeline.lines[told]?.moment ?? 0) },
  );
}

/** A scenario of version 1 would take any value, and pass over it when the roll came. */
function checkShown(roll: Roll, typed: string): void {
  // Whatever its dice, a pool shows from none to all of them.
  const rolled = roll.dice.endsWith("D") ? pool(Number.parseInt(roll.dice, 10), 6, 5) : dice(roll.dice);
  if (/^\d+$/.test(typed) && !canShow(rolled, Number(typed)))
    throw new Error(`Not changed. ${whyNotShown(rolled, Number(typed))}`);
}
