import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Point } from "../../grid/cell.ts";
import { inArea, mapArea } from "../../grid/cell.ts";
import { intervalWords, percent } from "../../narrate/figures.ts";
import { wilson } from "../../odds/intervals.ts";
import { canThrow } from "../../odds/throws.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { cellWords } from "../../scenario/words.ts";
import type { Layout } from "../../view/layout.ts";
import { bandsFor } from "../../view/overlays/danger-layer.ts";
import { pointAt } from "../board/viewpoint.ts";
import { Choice } from "../controls/controls.tsx";
import { currentOdds, overlay, summary } from "./current.ts";

const LAYERS = { covered: "A hazard reaches it", landed: "Someone lands on it" };

/** The pixel of the map that is being pointed at. */
export const pointer = signal<Point | undefined>(undefined);

export function DangerControls({ scenario }: { scenario: Scenario }): JSX.Element {
  const { layer, upToRound } = currentOdds();
  const { danger, table } = summary.answer.value ?? {};
  const stride = danger?.stride ?? 1;
  const first = Math.ceil((table?.round ?? 1) / stride) * stride;
  const round = currentOdds().dangerRound.value;
  return (
    <>
      <Choice
        label="Danger map"
        value={layer.value ?? ""}
        options={[
          ["", "Off"],
          ["covered", "Where hazards go"],
          ...(canThrow(scenario) || layer.value === "landed" ? [["landed", "Where victims land"] as const] : []),
        ]}
        onPick={(picked) => {
          layer.value = picked || undefined;
        }}
      />
      {layer.value && (
        <label class="field">
          <span>By round {round}</span>
          <input
            type="range"
            min={first}
            step={stride}
            max={Math.ceil(scenario.rounds / stride) * stride}
            value={Math.ceil(round / stride) * stride}
            onInput={({ currentTarget }) => {
              upToRound.value = currentTarget.valueAsNumber;
            }}
          />
        </label>
      )}
    </>
  );
}

function Reading({ layout: { grid, scenario }, chances }: { layout: Layout; chances: Float64Array }): JSX.Element {
  const cell = pointer.value && grid.cellAt(pointAt(pointer.value));
  if (!cell || !inArea(cell, mapArea(scenario.map))) return <p>Point at a cell for its value.</p>;
  const chance = chances[cell[1] * scenario.map.width + cell[0]];
  const trials = summary.answer.value?.trials ?? 0;
  return (
    <p>
      {cellWords(cell)}: <strong>{percent(chance)}</strong> (
      {intervalWords(wilson(Math.round(chance * trials), trials))})
    </p>
  );
}

export function DangerLegend({ layout }: { layout: Layout }): JSX.Element | null {
  const chances = overlay.value;
  if (!chances) return null;
  const { layer, dangerRound } = currentOdds();
  if (!layer.value) return null;
  const bands = bandsFor(chances);
  return (
    <section class="legend" aria-label="Danger map">
      <strong>
        {LAYERS[layer.value]} {summary.answer.value?.table ? "from now to" : "by"} round {dangerRound.value}
      </strong>
      <ol>
        {bands.map(({ from, colour }) => (
          <li key={from} style={{ borderColor: colour }}>
            {from === 0 ? ">0" : percent(from)}
          </li>
        ))}
      </ol>
      <Reading layout={layout} chances={chances} />
    </section>
  );
}
