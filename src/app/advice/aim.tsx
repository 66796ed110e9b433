import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Aim, AimPart, AimReading } from "../../advice/aim/aim.ts";
import { whyNoPath } from "../../advice/aim/aimed.ts";
import {
  aimHeadline,
  aimNotes,
  metWords,
  pathSentences,
  reachSentences,
  wantedWords,
} from "../../narrate/advice/aim.ts";
import { estimateWords } from "../../narrate/figures.ts";
import { hazardName } from "../../narrate/words.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { capital } from "../../scenario/words.ts";
import { Choice, Form } from "../controls/controls.tsx";
import { TickField } from "../controls/tick-field.tsx";
import { useKeptText } from "../keep/typing.ts";
import { QuestionStatus } from "../odds/parts.tsx";
import { openAim } from "./aim-state.ts";
import type { EncounterAim } from "./encounter-aim.ts";
import { adviceOnShow } from "./page.ts";
import "./aim.css";

function WishField({ wish }: { wish: Signal<string> }): JSX.Element {
  const set = useKeptText("I want", wish);
  return (
    <label class="field wish">
      <span>I want</span>
      <textarea
        rows={3}
        value={wish}
        spellcheck={false}
        autocapitalize="off"
        onInput={({ currentTarget }) => set(currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
          event.preventDefault();
          event.currentTarget.form?.requestSubmit();
        }}
      />
    </label>
  );
}

function WishHelp({ scenario: { map } }: { scenario: Scenario }): JSX.Element {
  return (
    <details class="note wish-help">
      <summary>What a wish can say</summary>
      <p>
        List outcomes with commas. Everyone, someone, nobody, a name or a team is threatened, is caught, is hurt, is
        down, dies or is saved.
        {map.buildings.length + map.objects.length > 0 && " A building or an object goes, falls, stands or is crossed."}
        {map.labels.length > 0 && " A place with a label is crossed or is threatened."}
      </p>
      <p>
        End any of them with how often: under 5%, about 25%, between 10% and 20%, at least half the time. An amount has
        a number: party damage over 40.
      </p>
    </details>
  );
}

function Part({ part }: { part: AimPart }): JSX.Element {
  const { outcome, before, after, isChance } = part;
  const figure = (name: string, reading: AimReading): JSX.Element => (
    <div>
      <dt>{name}</dt>
      <dd>{estimateWords(reading, isChance)}</dd>
    </div>
  );
  return (
    <li class={(after ?? before).isMet ? "" : "missed"}>
      <p>
        <strong>{capital(outcome)}</strong>, {wantedWords(part)}: <em>{metWords(part)}</em>
      </p>
      <dl>
        {figure("As it is", before)}
        {after && figure("With the path", after)}
      </dl>
    </li>
  );
}

function Found({ aiming, answer, scenario }: { aiming: EncounterAim; answer: Aim; scenario: Scenario }): JSX.Element {
  const isRunning = answer.verdict === "running";
  const headline = useRef<HTMLParagraphElement>(null);
  // On a phone the answer is below the form, and out of sight.
  useEffect(() => {
    if (!isRunning) headline.current?.scrollIntoView({ block: "nearest" });
  }, [isRunning]);
  return (
    <>
      <p ref={headline} class="headline" aria-live="polite" aria-busy={isRunning}>
        {aimHeadline(answer, scenario)}
      </p>
      {aiming.view.value && (
        <div class="row">
          <button type="button" class="primary worded" onClick={() => aiming.apply()}>
            Apply this path
          </button>
          {!aiming.isOnShow.value && (
            <button type="button" class="worded" onClick={() => aiming.show()}>
              Look at it
            </button>
          )}
        </div>
      )}
      <ul class="wish-parts" aria-label="The parts of the wish">
        {answer.parts.map((part, i) => (
          <Part key={i} part={part} />
        ))}
      </ul>
      {answer.path && <p>{pathSentences(answer, answer.path, scenario).join(" ")}</p>}
      {answer.verdict === "unmet" && <p>{reachSentences(answer, scenario).join(" ")}</p>}
      {!isRunning && <p class="note">{aimNotes(answer, scenario).join(" ")}</p>}
    </>
  );
}

export function AimPage({ scenario }: { scenario: Scenario }): JSX.Element {
  const aiming = openAim.value as EncounterAim;
  const { hazards, game } = scenario;
  if (hazards.length === 0) return <p class="note">There is no hazard to aim. Add one under Edit.</p>;
  const { wish, keepStart, picked, question } = aiming;
  const [index, answer] = [aiming.index.value, question.answer.value];
  const why = whyNoPath(scenario, index);
  return (
    <div class="aim">
      {hazards.length > 1 && (
        <Choice
          label="Hazard"
          value={hazards[index].id}
          options={hazards.map((one) => [one.id, capital(hazardName(scenario, one))] as const)}
          onPick={(id) => {
            picked.value = id;
          }}
        />
      )}
      {why ? (
        <p class="note">
          {capital(hazardName(scenario, hazards[index]))} {why}.
        </p>
      ) : (
        <Form action="Find a path" onAsk={() => void aiming.find(() => adviceOnShow.value === "Aim the hazard")}>
          <WishField wish={wish} />
          <WishHelp scenario={scenario} />
          {!game && <TickField label="It has to start where it does now" value={keepStart} />}
        </Form>
      )}
      <QuestionStatus question={question} />
      <p class="applied" role="status">
        {aiming.isApplied.value && "The path is applied. Undo takes it back."}
      </p>
      {answer && answer.fights > 0 && hazards.some(({ id }) => id === answer.hazard) && (
        <Found aiming={aiming} answer={answer} scenario={scenario} />
      )}
    </div>
  );
}
