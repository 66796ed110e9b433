import type { JSX } from "preact";
import { thingName } from "../../../narrate/words.ts";
import type { Scenario, ScenarioBuilding, ScenarioObject } from "../../../scenario/scenario.ts";
import { capital } from "../../../scenario/words.ts";
import { limitRows, qualityIn } from "../../cards/thing-facts.ts";
import { ButtonChoice, Choice } from "../../controls/controls.tsx";
import { Entry } from "../../controls/entry.tsx";
import { IconButton } from "../../controls/icon.tsx";
import { table } from "../../current.ts";
import { addAndSelect, deleteSelected, duplicateSelected, editThing } from "../actions.ts";
import { setKind } from "../changes/objects.ts";
import { pathOfThing, removeThings, setThingKey, type Thing } from "../changes/things.ts";
import { buildsOf, objectKindsOf } from "../tools/ground-tools.tsx";
import { HiddenTick } from "../tools/hide-tool.tsx";
import { Field, NumberFields } from "./fields.tsx";

function BuildingFields({ scenario, thing }: { scenario: Scenario; thing: ScenarioBuilding }): JSX.Element {
  const builds = buildsOf(scenario, thing.rules.fence);
  const setBuild = (build: string): boolean =>
    editThing(thing.id, (file, now, one) => setThingKey(file, now, one, "build", build));
  return (
    <>{builds.length > 1 && <ButtonChoice label="Build" value={thing.build} options={builds} onPick={setBuild} />}</>
  );
}

function ObjectFields({ scenario, thing }: { scenario: Scenario; thing: ScenarioObject }): JSX.Element {
  const pick = (kind: string): boolean => addAndSelect((file, now, play) => setKind(file, now, thing, kind, play));
  return (
    <>
      <Choice label="This one is" value={thing.kind} options={objectKindsOf(scenario)} onPick={pick} />
      <Field label="At" at={[...pathOfThing(scenario, thing), "at"]} value={thing.at.join(", ")} />
      <HiddenTick id={thing.id} />
    </>
  );
}

export function ThingForm({ scenario, thing }: { scenario: Scenario; thing: Thing }): JSX.Element {
  const { book } = scenario;
  const isBuilding = "build" in thing;
  const rename = (name: string | undefined): boolean =>
    editThing(thing.id, (file, now, one) => setThingKey(file, now, one, "name", name));
  const unbuild = (): boolean => editThing(thing.id, (file, now, one) => removeThings(file, now, "buildings", [one]));
  return (
    <section class="form" aria-label="The selected piece">
      <div class="title-row">
        <h2 class="grow">{capital(thingName(scenario, thing))}</h2>
        {!isBuilding && <IconButton icon="copy" label="Duplicate" shortcut="Ctrl+D" onClick={duplicateSelected} />}
        <IconButton icon="bin" label="Delete" shortcut="Delete" onClick={deleteSelected} />
      </div>
      {isBuilding ? (
        <BuildingFields scenario={scenario} thing={thing} />
      ) : (
        <ObjectFields scenario={scenario} thing={thing} />
      )}
      <Entry
        label="Name"
        value={thing.name}
        placeholder={isBuilding && !thing.rules.fence ? "such as the barn" : thing.rules.name}
        onSet={rename}
      />
      <ul class="note limits" aria-label="The winds that it stands">
        {limitRows(thing, qualityIn(table().world.value, thing.id)).map(([part, words]) => (
          <li key={part}>
            {part}: {words}
          </li>
        ))}
      </ul>
      <details>
        <summary>Its numbers</summary>
        <p class="note">
          A wind is three speeds in mph: the least, the expected and the most. One number will also do.
        </p>
        <NumberFields
          now={thing.rules}
          written={isBuilding ? book.builds[thing.build] : book.objects[thing.kind]}
          without={/^fence$/}
          at={() => pathOfThing(scenario, thing)}
        />
      </details>
      {isBuilding && (
        <button type="button" class="worded" onClick={unbuild}>
          {thing.rules.fence ? "Make it a plain low wall" : "Make it plain walls, which no wind breaks"}
        </button>
      )}
    </section>
  );
}
