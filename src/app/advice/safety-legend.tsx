import type { JSX } from "preact";
import { bandWords, cellSafetyWords, safetyTitle } from "../../narrate/advice/safety.ts";
import { cellWords } from "../../scenario/words.ts";
import { dotOf, inkOn, NO_ROOM, SAFETY_COLOURS } from "../../view/overlays/paint-safety.ts";
import { INK, PAPER } from "../../view/palette.ts";
import { IconButton } from "../controls/icon.tsx";
import { openSafety, pickedCell, pointedCell } from "./safety-state.ts";
import "./safety.css";

function Swatch({ fill, words, children }: { fill: string; words: string; children: JSX.Element }): JSX.Element {
  return (
    <li>
      <svg viewBox="-0.5 -0.5 1 1" aria-hidden="true" style={{ background: fill }}>
        {children}
      </svg>
      {words}
    </li>
  );
}

export function SafetyLegend(): JSX.Element | null {
  const safety = openSafety.value;
  const [shading, scenario] = [safety?.shading.value, safety?.scenario.value];
  if (!safety || !shading || !scenario) return null;
  const { map, measure } = shading;
  const cell = pointedCell.value ?? pickedCell.value;
  const hide = (): void => {
    safety.isOn.value = false;
  };
  return (
    <section class="legend safety-legend" aria-label="Safety map">
      <strong>{safetyTitle(scenario, shading)}</strong>
      <IconButton icon="close" label="Hide the safety map" onClick={hide} />
      <ul>
        {bandWords(shading).map((words, band) => (
          <Swatch key={words} fill={SAFETY_COLOURS[band]} words={words}>
            <circle r={dotOf(band)} fill={inkOn(band)} />
          </Swatch>
        ))}
        <Swatch fill={NO_ROOM} words="no room">
          <path d="M-.2-.2.2.2M.2-.2-.2.2" stroke={PAPER} stroke-width="0.08" />
        </Swatch>
        {map.measured < map.open && (
          <Swatch fill={SAFETY_COLOURS[0]} words="estimated">
            <path d="M-1 .5.5-1M-1 1 1-1M-.5 1 1-.5" stroke={INK} stroke-width="0.06" />
          </Swatch>
        )}
      </ul>
      <p>{cell ? `${cellWords(cell)}: ${cellSafetyWords(map, cell, measure)}` : "Point at a cell for its value."}</p>
    </section>
  );
}
