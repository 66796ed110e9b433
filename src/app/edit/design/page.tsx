import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { hazardName } from "../../../narrate/words.ts";
import { damageKnobs } from "../../../odds/levels/numbers.ts";
import { whyNoLevels } from "../../../odds/levels/party.ts";
import type { Scenario } from "../../../scenario/scenario.ts";
import { capital } from "../../../scenario/words.ts";
import { hazardStatBlock } from "../../../sheet/index.ts";
import { Choice, Form, TextField } from "../../controls/controls.tsx";
import { encounter, fail, playback, table } from "../../current.ts";
import { download } from "../../export/download.ts";
import { tab } from "../../mode.ts";
import { currentOdds, oddsPage } from "../../odds/current.ts";
import { addAndSelect } from "../actions.ts";
import type { PieceProps } from "../forms/creature-edits.ts";
import { CourseFields, hazardKinds } from "../forms/piece-forms.tsx";
import { OddsHeadline } from "../odds-headline.tsx";
import { tool } from "../tools/tool-state.ts";
import { designsIn, removeDesign, startDesign } from "./designs.ts";
import { DesignForm } from "./form.tsx";
import { rulesFileOf } from "./rules-file.ts";
import { forWholeDesign } from "./variants.ts";

function NewDesign({ scenario }: { scenario: Scenario }): JSX.Element {
  const [picked, name] = [useSignal("tornado"), useSignal("")];
  const from = Object.hasOwn(scenario.book.hazards, picked.value) ? picked.value : "tornado";
  const start = (): void => {
    const called = name.value.trim() || "new hazard";
    if (addAndSelect((file, now, play) => startDesign(file, now, from, called, play))) name.value = "";
  };
  return (
    <Form action="Start the design" onAsk={start}>
      <Choice
        label="Start from"
        value={from}
        options={hazardKinds(scenario)}
        onPick={(kind) => {
          picked.value = kind;
        }}
      />
      <TextField label="Call it" value={name} />
      <p class="note">
        You get a copy on the map, to change in any way. To use a hazard that somebody has shared, open its rules file.
      </p>
    </Form>
  );
}

function StatBlock({ scenario: { book, map, hazards }, index }: PieceProps): JSX.Element {
  const { kind, rules } = hazards[index];
  const asItPlays = { ...book, hazards: { ...book.hazards, [kind]: rules } };
  const { name, entries, turn } = hazardStatBlock(asItPlays, kind, { hex: map.layout !== "square" });
  return (
    <details class="stat-block" open>
      <summary>Stat block</summary>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keys have to reach it */}
      <section class="form" aria-label={name} tabIndex={0}>
        {entries.map(({ label, text }) => (
          <p key={label}>
            <strong>{label}.</strong> {text}
          </p>
        ))}
        <h3>On its turn</h3>
        <ol>
          {turn.map(({ label, text }) => (
            <li key={label}>
              <strong>{label}.</strong> {text}
            </li>
          ))}
        </ol>
      </section>
    </details>
  );
}

function Buttons({ scenario, index }: PieceProps): JSX.Element {
  const knob = damageKnobs(scenario).find(({ path }) => path.startsWith(`${scenario.hazards[index].id}.`));
  const watch = (): void => {
    playback().pauseAt(0);
    playback().togglePlay();
  };
  const tune = (page: "Tune" | "Levels") => (): void => {
    const { forms } = currentOdds();
    forms.tune.axis.pick(knob && forWholeDesign(scenario, knob));
    [forms.levels.path.value, oddsPage.value, tab.value] = [knob?.path, page, "Odds"];
  };
  const save = (): void => {
    try {
      const { file, text } = rulesFileOf(scenario, index);
      download(file, text, "text/yaml");
    } catch (error) {
      fail(error);
    }
  };
  const buttons = {
    "Watch it": !table().scenario.value && watch,
    "Tune it": tune("Tune"),
    "By level": knob !== undefined && !whyNoLevels(scenario) && tune("Levels"),
    "Save as a rules file": save,
  };
  return (
    <div class="row">
      {Object.entries(buttons).map(
        ([words, onClick]) =>
          onClick && (
            <button key={words} type="button" class="worded" onClick={onClick}>
              {words}
            </button>
          ),
      )}
    </div>
  );
}

export function DesignPage({ scenario }: { scenario: Scenario }): JSX.Element {
  const { selected } = playback();
  const designs = designsIn(scenario);
  const placed = scenario.hazards.filter(({ kind }) => designs.includes(kind));
  const hazard = placed.find(({ id }) => id === selected.value) ?? placed.at(-1);
  useEffect(() => {
    tool.value = "select";
  }, []);
  if (!hazard) return <NewDesign scenario={scenario} />;
  const index = scenario.hazards.indexOf(hazard);
  const alike = placed.filter(({ kind }) => kind === hazard.kind).length;
  return (
    <>
      {placed.length > 1 && (
        <Choice
          label="Designing"
          value={hazard.id}
          options={placed.map((one) => [one.id, capital(hazardName(scenario, one))])}
          onPick={(id) => {
            selected.value = id;
          }}
        />
      )}
      {alike > 1 && <p class="note">A change holds for all {alike} of this kind.</p>}
      <Buttons scenario={scenario} index={index} />
      <DesignForm key={hazard.id} scenario={scenario} index={index}>
        {hazard.type === "funnel" && hazard.course.moves === "path" && (
          <p class="note">This one follows the path on the map first. A path is no part of the design.</p>
        )}
        <CourseFields scenario={scenario} index={index} />
      </DesignForm>
      <OddsHeadline />
      <details key={placed.length}>
        <summary>Design another</summary>
        <NewDesign scenario={scenario} />
      </details>
      <button
        type="button"
        class="worded"
        onClick={() => encounter().edit((file, now) => removeDesign(file, now, hazard.kind))}
      >
        Delete the design
      </button>
      <StatBlock scenario={scenario} index={index} />
    </>
  );
}
