import type { JSX, TargetedKeyboardEvent } from "preact";
import type { Address } from "../../dice/pins.ts";
import type { Roll } from "../../engine/rolls/names.ts";
import { labelledRolls, rollName } from "../../table/labels.ts";
import { type AtTable, addressOf, type Preview, typedFor } from "../../table/play.ts";
import { table } from "../current.ts";
import { JustPlayed } from "./just-played.tsx";

const keyOf = ({ round, by, on, roll, nth }: Address): string => JSON.stringify([round, by, on, roll, nth]);

/** Enter goes on to the next field, and from the last to the button that accepts them all. */
function focusNext({ key, currentTarget }: TargetedKeyboardEvent<HTMLInputElement>): void {
  if (key !== "Enter") return;
  const stops = [".coming input", "#accept"].flatMap((selector) => [
    ...document.querySelectorAll<HTMLElement>(selector),
  ]);
  // Not at once, or this same key press would go on to click the button.
  setTimeout(() => stops[stops.indexOf(currentTarget) + 1]?.focus());
}

interface RollProps {
  readonly label: string;
  readonly address: Address;
  readonly roll: Roll | undefined;
  readonly typed: string | null | undefined;
  readonly problem: string | undefined;
}

function RollField({ label, address, roll, typed, problem }: RollProps): JSX.Element {
  const isAside = typed === null;
  return (
    <div class={typed === undefined ? "roll" : "roll typed"}>
      <label>
        <span>{label}</span>
        <input
          type="text"
          inputMode="numeric"
          autocomplete="off"
          value={typed ?? ""}
          placeholder={isAside ? "–" : String(roll?.shown ?? "")}
          aria-invalid={problem !== undefined}
          onInput={({ currentTarget }) => table().typeRoll(address, currentTarget.value.trim() || undefined)}
          onKeyDown={focusNext}
        />
      </label>
      <button
        type="button"
        class="link"
        tabIndex={-1}
        aria-label={`${isAside ? "Restore" : "Set aside"}: ${label}`}
        onClick={() => table().typeRoll(address, isAside ? undefined : null)}
      >
        {isAside ? "Restore" : "Set aside"}
      </button>
      {problem && <p role="alert">{problem}.</p>}
    </div>
  );
}

/** All that accepting would play, with a field beside each sentence for each of its rolls. */
export function Coming({ scenario, preview }: { scenario: AtTable; preview: Preview }): JSX.Element {
  const { game } = scenario;
  const shown = new Set<string>();
  const field = (label: string, address: Address, roll?: Roll): JSX.Element => {
    const own = typedFor(game, address);
    shown.add(keyOf(address));
    return (
      <RollField
        key={keyOf(address)}
        {...{ label, address, roll }}
        typed={own?.typed}
        problem={own && preview.unfit.get(own)}
      />
    );
  };
  // One flat list, so that a field keeps the focus while the sentences around it change.
  const parts = preview.steps.flatMap(({ world: { round }, events, lines }, step) => [
    step > 0 && <h3 key={`round ${round}`}>Round {round}</h3>,
    ...lines.flatMap(({ text, event }, i) => [
      <p key={`${round} ${event}`}>{text}</p>,
      ...labelledRolls(scenario, events.slice(event, lines[i + 1]?.event), events).map(
        ({ roll, label }) => !shown.has(keyOf(addressOf(round, roll))) && field(label, addressOf(round, roll), roll),
      ),
    ]),
  ]);
  // A roll that was set aside may have no sentence, and still needs its field.
  const untold = [...preview.used, ...preview.unfit.keys()].filter((one) => !shown.has(keyOf(one)));
  return (
    <>
      <JustPlayed />
      <div class="coming">
        {[...parts, ...untold.map((one) => field(rollName(scenario, { name: one.roll, on: one.on }), one))]}
      </div>
    </>
  );
}
