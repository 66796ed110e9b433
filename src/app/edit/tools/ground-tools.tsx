import type { JSX } from "preact";
import { LIMITS } from "../../../scenario/limits.ts";
import type { Scenario } from "../../../scenario/scenario.ts";
import { capital } from "../../../scenario/words.ts";
import { ButtonChoice, Choice } from "../../controls/controls.tsx";
import { Entry } from "../../controls/entry.tsx";
import { TickField } from "../../controls/tick-field.tsx";
import { fail } from "../../current.ts";
import { inCells } from "../forms/creature-edits.ts";
import {
  chosenBuild,
  chosenObject,
  fenceBreaks,
  heightChange,
  newBuild,
  newHeight,
  newObject,
  tool,
} from "./tool-state.ts";

export function buildsOf({ book }: Scenario, fences = false): [string, string][] {
  return Object.entries(book.builds).flatMap(([id, { name, fence = false }]) =>
    fence === fences ? [[id, capital(name)] as [string, string]] : [],
  );
}

export function objectKindsOf({ book }: Scenario): [string, string][] {
  return Object.entries(book.objects).map(([id, { name }]) => [id, name]);
}

function setNewHeight(typed = "0"): boolean {
  const height = Number(typed.replace("−", "-"));
  const isValid = Number.isInteger(height) && Math.abs(height) <= LIMITS.height;
  if (isValid) newHeight.value = height;
  else fail(`A height is a whole number of cells, from -${LIMITS.height} to ${LIMITS.height}.`);
  return isValid;
}

/** What the tools for buildings, objects and height do next. */
export function GroundTool({ scenario }: { scenario: Scenario }): JSX.Element | null {
  switch (tool.value) {
    case "room":
    case "building":
      return (
        <Choice
          label="The next is"
          value={chosenBuild(scenario)}
          options={buildsOf(scenario).map(([id]) => [id, scenario.book.builds[id].name])}
          onPick={(build) => {
            newBuild.value = build;
          }}
        />
      );
    case "lowWalls":
      return <TickField label="A wind can break it" value={fenceBreaks} />;
    case "object":
      return (
        <Choice
          label="The next is"
          value={chosenObject(scenario)}
          options={objectKindsOf(scenario)}
          onPick={(kind) => {
            newObject.value = kind;
          }}
        />
      );
    case "height":
      return (
        <>
          <ButtonChoice
            label="Change of height"
            value={heightChange.value}
            options={[
              ["raise", "Up 1"],
              ["lower", "Down 1"],
              ["set", "Set to…"],
            ]}
            onPick={(change) => {
              heightChange.value = change;
            }}
          />
          {heightChange.value === "set" && (
            <Entry label={inCells("Height", scenario)} value={newHeight.value} onSet={setNewHeight} />
          )}
        </>
      );
    default:
      return null;
  }
}
