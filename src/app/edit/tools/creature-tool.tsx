import type { JSX } from "preact";
import { rulesetOf } from "../../../rules/index.ts";
import { MAX_LEVEL } from "../../../rules/party.ts";
import type { Scenario } from "../../../scenario/scenario.ts";
import { Choice } from "../../controls/controls.tsx";
import { Entry } from "../../controls/entry.tsx";
import { AddCreatures } from "../../import/add-creatures.tsx";
import { choiceOf, chosenIn, WHOLE_PARTY } from "./new-creatures.ts";
import { newCreature, TACTIC_WORDS } from "./tool-state.ts";

export const LEVELS = Array.from({ length: MAX_LEVEL }, (_, i) => [String(i + 1), String(i + 1)] as const);

/** What the next click with the creature tool places. */
export function CreatureTool({ scenario }: { scenario: Scenario }): JSX.Element {
  const { book } = scenario;
  const { kind, team, tactic, level } = chosenIn(scenario, newCreature.value);
  const change = (numbers: Partial<typeof newCreature.value>): boolean => {
    newCreature.value = { kind, team, tactic, level, ...numbers };
    return true;
  };
  const kinds = Object.keys(book.creatures).map((id) => [id, id.replaceAll("-", " ")] as const);
  return (
    <>
      <Choice
        label="Kind"
        value={kind}
        options={rulesetOf(book.id).readyParty ? [[WHOLE_PARTY, "a whole party of four"], ...kinds] : kinds}
        onPick={(one) => change(choiceOf(scenario, one))}
      />
      {(kind === WHOLE_PARTY || book.creatures[kind].ready) && (
        <Choice
          label="At level"
          value={String(level)}
          options={LEVELS}
          onPick={(one) => change({ level: Number(one) })}
        />
      )}
      <Entry label="On team" value={team} onSet={(one) => change({ team: one ?? choiceOf(scenario, kind).team })} />
      <Choice
        label="Who will"
        value={tactic}
        options={Object.entries(TACTIC_WORDS).filter(([one]) => one !== "route")}
        onPick={(one) => change({ tactic: one })}
      />
      <AddCreatures />
    </>
  );
}
