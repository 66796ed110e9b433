import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { Choice } from "../controls/controls.tsx";

interface Rounds {
  readonly least: number;
  readonly most: number;
}

const isAmong = (round: number, { least, most }: Rounds): boolean =>
  Number.isInteger(round) && round >= least && round <= most;

export function roundsProblem(from: number, to: number, rounds: Rounds): string | undefined {
  return isAmong(from, rounds) && isAmong(to, rounds) && from <= to
    ? undefined
    : `Pick rounds from ${rounds.least} to ${rounds.most}, the earlier one first.`;
}

export function RoundField({
  label,
  value,
  rounds,
}: {
  label: string;
  value: Signal<number>;
  rounds: Rounds;
}): JSX.Element {
  return (
    <label class="field grow">
      <span>{label}</span>
      <input
        type="number"
        min={rounds.least}
        max={rounds.most}
        aria-invalid={!isAmong(value.value, rounds)}
        defaultValue={value.peek()}
        onInput={({ currentTarget }) => {
          value.value = currentTarget.valueAsNumber;
        }}
      />
    </label>
  );
}

export function ViewChoice({ forPlayers }: { forPlayers: Signal<boolean> }): JSX.Element {
  return (
    <Choice
      label="Shows"
      value={forPlayers.value ? "players" : "gm"}
      options={[
        ["players", "What the players may see"],
        ["gm", "All that the GM sees"],
      ]}
      onPick={(picked) => {
        forPlayers.value = picked === "players";
      }}
    />
  );
}
