import type { JSX } from "preact";
import type { Goal } from "../../advice/party/goals.ts";
import { Grid } from "../../grid/grid.ts";
import { distanceWords } from "../../narrate/distances.ts";
import { alreadyIn, sidesOf } from "../../odds/sides.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { Choice } from "../controls/controls.tsx";
import { Tick, TickField } from "../controls/tick-field.tsx";
import { type EncounterAdvice, goalsFor } from "./encounter-advice.ts";

const DISTANCES = [1, 2, 3, 4, 6, 8, 12, 18, 24, 48];
const GOAL_WORDS: Record<Goal, string> = {
  party: "the least risk to the party",
  win: "a win with nobody dead",
  bystanders: "the most bystanders saved",
};

export interface PartyProps {
  readonly scenario: Scenario;
  readonly open: EncounterAdvice;
}

export function PartyInputs({ scenario, open: { goal, within, keep, keepTactics, effort } }: PartyProps): JSX.Element {
  const dead = alreadyIn(scenario, "dead");
  const party = sidesOf(scenario)[0].members.flatMap((i) => (dead.includes(i) ? [] : scenario.creatures[i]));
  const kept = party.filter(({ id }) => keep.value.includes(id));
  const goals = goalsFor(scenario);
  const grid = new Grid(scenario.map.layout);
  return (
    <>
      {goals.length > 1 && (
        <Choice
          label="Look for"
          value={goals.includes(goal.value) ? goal.value : "party"}
          options={goals.map((one) => [one, GOAL_WORDS[one]] as const)}
          onPick={(picked) => {
            goal.value = picked;
          }}
        />
      )}
      <Choice
        label="Each moves"
        value={within.value}
        options={[
          ["", scenario.game ? "as far as its turn allows" : "as far as its speed"],
          ["0", "not at all"],
          ...DISTANCES.map((cells) => [String(cells), `up to ${distanceWords(scenario.book, grid, cells)}`] as const),
        ]}
        onPick={(picked) => {
          within.value = picked;
        }}
      />
      <Choice
        label="Search"
        value={String(effort.value)}
        options={[
          ["0.25", "quickly"],
          ["1", "as usual"],
          ["5", "at length"],
        ]}
        onPick={(picked) => {
          effort.value = Number(picked);
        }}
      />
      <TickField label="Keep everyone's tactics" value={keepTactics} />
      {party.length > 1 && (
        <details>
          <summary>Leave some as they are{kept.length > 0 && ` (${kept.length})`}</summary>
          {party.map(({ id, name }) => (
            <Tick
              key={id}
              label={name}
              checked={keep.value.includes(id)}
              onSet={(checked) => {
                keep.value = checked ? [...keep.value, id] : keep.value.filter((other) => other !== id);
              }}
            />
          ))}
        </details>
      )}
    </>
  );
}
