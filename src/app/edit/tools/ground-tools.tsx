import type { JSX } from "preact";
import { LIMITS } from "../../../scenario/limits.ts";
import type { Scenario } from "../../../scenario/scenario.ts";
import { capital } from "../../../scenario/words.ts";
import { Choice } from "../../controls/controls.tsx";
import { fail } from "../../current.ts";
import {
  chosenBuild,
  chosenObject,
  fenceBreaks,
  heightChange,
  newBuild,
  newHeight,
  newObject,
  tool,
} from "../actions.ts";
import { inCells } from "../forms/creature-edits.ts";
import { Entry, Tick } from "../forms/fields.tsx";

/** A choice that takes one click. */
export function Buttons<Value extends string>({
  label,
  value,
  options,
  onPick,
}: Parameters<typeof Choice<Value>>[0]): JSX.Element {
  return (
    <div class="one-of" role="toolbar" aria-label={label}>
      {options.map(([one, words]) => (
        <button key={one} type="button" aria-pressed={one === value} onClick={() => onPick(one)}>
          {words}
        </button>
      ))}
    </div>
  );
}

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
      return (
        <Tick
          label="A wind can break it"
          checked={fenceBreaks.value}
          onSet={(on) => {
            fenceBreaks.value = on;
          }}
        />
      );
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
          <Buttons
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
