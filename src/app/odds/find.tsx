import type { JSX } from "preact";
import { findsSentence } from "../../narrate/odds/odds.ts";
import { canThrow } from "../../odds/throws.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { Form, TextField } from "../controls/controls.tsx";
import { currentOdds } from "./current.ts";
import { QuestionStatus } from "./parts.tsx";
import { chancesIn } from "./suggestions.ts";

export function FindForm({ scenario }: { scenario: Scenario }): JSX.Element {
  const { finding, forms } = currentOdds();
  const { where } = forms.find;
  const answer = finding.answer.value;
  return (
    <>
      <Form action="Find seeds" onAsk={() => currentOdds().find()}>
        <TextField label="Where" value={where} suggestions={chancesIn(scenario)} />
        <p class="note">
          Someone, nobody, everyone, at least 3 neutrals, a name or a team; then dies, survives, is saved, is down, is
          threatened, is caught, {canThrow(scenario) && "is thrown, hits a wall, leaves the map, "}wins, or takes more
          than 30 damage.
          {scenario.map.buildings.length + scenario.map.objects.length > 0 &&
            " A building loses its roof, falls, goes or stands, and an object is toppled."}{" "}
          Join them with and, or, not.
        </p>
      </Form>
      <QuestionStatus question={finding} />
      {answer && <p class="headline">{findsSentence(answer)}</p>}
      <div class="row">
        {answer?.seeds.map((seed) => (
          <button key={seed} type="button" class="worded" onClick={() => currentOdds().watchOwn(seed)}>
            {seed}
          </button>
        ))}
      </div>
    </>
  );
}
