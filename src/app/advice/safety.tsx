import type { JSX } from "preact";
import { HARM_MEASURES } from "../../advice/safety/counts.ts";
import type { SafetyMap } from "../../advice/safety/map.ts";
import type { Cell } from "../../grid/cell.ts";
import {
  cellSafetyWords,
  creatureOf,
  footprintNote,
  MEASURE_WORDS,
  presentCellSentence,
  safePlaceName,
  safePlaceWords,
  safetyEffortWords,
} from "../../narrate/advice/safety.ts";
import { whatIfNote } from "../../narrate/briefing/what-if-note.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { capital, cellWords } from "../../scenario/words.ts";
import { placeLetter } from "../../view/overlays/safety-layer.ts";
import { Choice } from "../controls/controls.tsx";
import { encounter } from "../current.ts";
import { QuestionStatus } from "../odds/parts.tsx";
import { isVariantView } from "../odds/views.ts";
import type { EncounterSafety } from "./encounter-safety.ts";
import { openSafety, pickAndLookAt, pickByKeys, pickedCell, putCreatureAt } from "./safety-state.ts";

interface Shown {
  readonly safety: EncounterSafety;
  readonly scenario: Scenario;
  readonly map: SafetyMap;
}

function Picked({ safety, scenario, map, at }: Shown & { at: Cell }): JSX.Element {
  return (
    <div class="safety-pick">
      {/* While it runs the figures change several times a second, which is too often to read out. */}
      <p aria-live={map.ended === "running" ? "off" : "polite"}>
        <b>{cellWords(at)}:</b> {cellSafetyWords(map, at)}.
      </p>
      <button
        type="button"
        class="worded"
        aria-disabled={!safety.canPut(at)}
        onClick={() => putCreatureAt(at)}
        onKeyDown={pickByKeys}
      >
        Put {creatureOf(scenario, map).name} there
      </button>
      <p class="note">
        {encounter().view.value
          ? "You are only looking at this fight. To move anyone, first use the banner above the map."
          : "Pick a cell on the map, or with the arrow keys."}
      </p>
    </div>
  );
}

function Answer(shown: Shown): JSX.Element {
  const { scenario, map } = shown;
  return (
    <>
      {pickedCell.value && <Picked {...shown} at={pickedCell.value} />}
      <h2>{map.ended === "running" ? "The safest places so far" : "The safest places"}</h2>
      <ul class="safe-places">
        {map.safest.map((place, i) => (
          <li key={placeLetter(i)}>
            <button type="button" class="link" onClick={() => pickAndLookAt(place.at)}>
              {placeLetter(i)}. {capital(safePlaceName(scenario, map, place))}
            </button>
            : {safePlaceWords(place)}
          </li>
        ))}
      </ul>
      <p>{presentCellSentence(scenario, map)}</p>
      <p class="note">
        {footprintNote(scenario, map)} {safetyEffortWords(map)} {whatIfNote(scenario)}
      </p>
    </>
  );
}

export function SafetyPage(): JSX.Element {
  const safety = openSafety.value;
  const [scenario, creature] = [safety?.scenario.value, safety?.creature.value];
  if (!safety || !scenario || !creature)
    return <p class="note">A safety map is for a living creature, and there is none.</p>;
  const [isOn, question, map, view] = [
    safety.isOn.value,
    safety.question.value,
    safety.map.value,
    encounter().view.value,
  ];
  const toggle = (): void => {
    safety.isOn.value = !isOn;
  };
  return (
    <div class="safety">
      <div class="safety-choices">
        <Choice
          label="Creature"
          value={creature.id}
          options={safety.creatures.value.map(({ id, name }) => [id, name] as const)}
          onPick={(id) => safety.choose(id)}
        />
        <Choice
          label="Show"
          value={safety.measure.value}
          options={HARM_MEASURES.map((measure) => [measure, capital(MEASURE_WORDS[measure])] as const)}
          onPick={(measure) => {
            safety.measure.value = measure;
          }}
        />
      </div>
      <div class="safety-buttons">
        <button type="button" class={isOn ? "worded" : "primary worded"} onClick={toggle}>
          {isOn ? "Hide the map" : "Show the map"}
        </button>
        {question && question.progress.value === undefined && (
          <button type="button" class="worded" onClick={() => safety.sharpen()}>
            {map?.ended === "budget" ? "Play twice as many" : "Go on"}
          </button>
        )}
      </div>
      {question && <QuestionStatus question={question} />}
      {isOn && view && isVariantView(view) && <p class="note subject">This is the map of {view.label}.</p>}
      {map && <Answer safety={safety} scenario={scenario} map={map} />}
      {!isOn && (
        <p class="note">
          It plays real fights with {creature.name} {scenario.game ? "moved to" : "starting on"} each cell, so it knows
          of walls, cellars, throws and falling roofs. Everyone behaves as in the odds.
        </p>
      )}
    </div>
  );
}
