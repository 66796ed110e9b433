import type { JSX } from "preact";
import type { Action } from "../../engine/actions/action.ts";
import { IN_A_PIT } from "../../engine/creatures/condition-ids.ts";
import type { Snapshot } from "../../engine/world.ts";
import { CLIFF } from "../../grid/terrain/heights.ts";
import { Voice } from "../../narrate/voice.ts";
import { legalActions } from "../../replay/steps.ts";
import { turnOrder } from "../../scenario/compile/turn-order.ts";
import { DESCENTS, type Descent } from "../../table/cliffs.ts";
import { isPassenger } from "../../table/moves.ts";
import { type AtTable, isPlayedByHand } from "../../table/play.ts";
import { Choice } from "../controls/controls.tsx";
import { Entry } from "../controls/entry.tsx";
import { TickField } from "../controls/tick-field.tsx";
import { playback } from "../current.ts";
import { descent, makeMove, placesFreely, walkTo } from "./moves.ts";

interface Props {
  readonly scenario: AtTable;
  readonly world: Snapshot;
}

/** The order of turns. Those that play themselves are dimmed. */
export function TurnOrder({ scenario, world }: Props): JSX.Element {
  const voice = new Voice(scenario);
  const { selected } = playback();
  return (
    <ol class="order" aria-label="The order of turns">
      {turnOrder(scenario).map((id, i) => {
        const index = scenario.creatures.findIndex((one) => one.id === id);
        const [sheet, status] = [scenario.creatures[index], world.creatures[index]?.status];
        if (status === "absent" || world.funnels.some((one) => one.id === id && one.phase === "gone")) return null;
        const waits =
          sheet &&
          status === "up" &&
          isPlayedByHand(scenario.game, sheet) &&
          !isPassenger(sheet, world.creatures[index]);
        return (
          <li
            key={id}
            class={`${waits ? "" : "by-itself"} ${status ?? ""}`}
            aria-current={world.inRound && i === world.turn ? "step" : undefined}
          >
            <button
              type="button"
              title={status && status !== "up" ? status : waits ? undefined : "Plays itself"}
              onClick={() => {
                selected.value = id;
              }}
            >
              {sheet?.name ?? voice.Cause(id)}
            </button>
          </li>
        );
      })}
    </ol>
  );
}

const WORDS: Partial<Record<Action["do"], string>> = {
  "stand-up": "Stand up",
  "put-out": "Put out the flames",
  "get-out": "Get out of the water",
};

/** Other ways to move the creature whose turn it is than by dragging it. */
export function OtherWaysToMove({ scenario, world }: Props): JSX.Element | null {
  const sheet = scenario.creatures.find(({ id }) => id === world.acting?.id);
  if (!sheet) return null;
  const on = sheet.id;
  const actions = legalActions(scenario, world);
  return (
    <details class="form">
      <summary>More for {sheet.name}</summary>
      {actions.some((action) => action.do === "walk") && (
        <Entry
          key={`${on} ${world.acting?.spent}`}
          label="Walk to"
          value=""
          placeholder="column, row"
          onSet={(to) => to === undefined || walkTo(on, to)}
        />
      )}
      <TickField label="A drag places freely, as with Shift" value={placesFreely} />
    </details>
  );
}

/** Only on a map that has a cliff. */
export function DescentChoice({ scenario }: Pick<Props, "scenario">): JSX.Element | null {
  const heights = [0, ...new Set(scenario.map.elevation.map(({ height }) => height))];
  if (Math.max(...heights) - Math.min(...heights) < CLIFF) return null;
  return (
    <Choice
      label="Down a cliff"
      value={descent.value}
      options={Object.entries(DESCENTS) as [Descent, string][]}
      onPick={(one) => {
        descent.value = one;
      }}
    />
  );
}

/** The actions that a creature has to take before it can do anything else. */
export function Recoveries({ scenario, world }: Props): JSX.Element | null {
  const on = world.acting?.id;
  const actions = on === undefined ? [] : legalActions(scenario, world).filter((action) => WORDS[action.do]);
  if (on === undefined || actions.length === 0) return null;
  const isInPit = world.creatures.some(
    ({ id, conditions }) => id === on && conditions.some((one) => one.id === IN_A_PIT),
  );
  return (
    <div class="row">
      {actions.map((action) => (
        <button key={action.do} type="button" class="worded" onClick={() => makeMove({ do: action.do, on })}>
          {action.do === "get-out" && isInPit ? "Climb out of the pit" : WORDS[action.do]}
        </button>
      ))}
    </div>
  );
}
