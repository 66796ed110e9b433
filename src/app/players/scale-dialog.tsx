import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { clamp } from "../../view/layout.ts";
import { camera } from "../board/viewpoint.ts";
import { Dialog } from "../controls/dialog.tsx";
import { inchScale, PER_INCH, perInchOf, pixelRatio, trueScale } from "./true-scale.ts";

/** What browsers take an inch to be, in the page's pixels. */
const USUAL_INCH = 96;
/** A press of Longer or Shorter changes the bar by this share. */
const NUDGE = 0.004;

export function ScaleDialog({ onClose }: { onClose(): void }): JSX.Element {
  const ratio = pixelRatio.value;
  const pixels = { width: screen.width * ratio, height: screen.height * ratio };
  const perInch = useSignal(trueScale.value?.perInch ?? USUAL_INCH * ratio);
  const diagonalOf = (scale: number): string => perInchOf(pixels, scale).toFixed(1);
  const typed = useSignal(trueScale.value ? diagonalOf(perInch.value) : "");
  const fits = (scale: number): boolean => scale >= PER_INCH.min && scale <= PER_INCH.max;
  const scaleTyped = (): number =>
    perInchOf(pixels, Number(typed.value.replace(",", ".").replace(/\s*("|in\w*)\s*$/, "")));
  const isWrong = typed.value !== "" && !fits(scaleTyped());
  const type = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    typed.value = currentTarget.value;
    if (fits(scaleTyped())) perInch.value = scaleTyped();
  };
  const resize = (scale: number): void => {
    perInch.value = clamp(scale, PER_INCH.min, PER_INCH.max);
    typed.value = diagonalOf(perInch.value);
  };
  const use = (isOn: boolean): void => {
    const { x, y } = camera.value;
    trueScale.value = { isOn, perInch: perInch.value, x, y };
    onClose();
  };
  const inch = perInch.value / ratio;
  const inches = clamp(Math.floor(Math.min(480, innerWidth - 80) / inch), 1, 6);
  return (
    <Dialog title="One inch a cell" onClose={onClose}>
      <div class="true-scale">
        <p>For a screen that lies under miniatures. The map then holds still until you drag it.</p>
        <label>
          The screen's diagonal, in inches
          <input
            inputMode="decimal"
            placeholder="such as 43"
            value={typed.value}
            aria-invalid={isWrong}
            onInput={type}
          />
        </label>
        {isWrong && (
          <p class="warning" role="alert">
            Give a number from {Math.ceil(perInchOf(pixels, PER_INCH.max))} to{" "}
            {Math.floor(perInchOf(pixels, PER_INCH.min))}.
          </p>
        )}
        <p>
          Or hold a ruler to this bar. It should be {inches} {inches === 1 ? "inch" : "inches"} (
          {(inches * 2.54).toFixed(1)} cm) long.
        </p>
        <div class="inches" style={{ width: `${inches * inch}px`, backgroundSize: `${2 * inch}px` }} />
        <input
          type="range"
          aria-label="The bar's length"
          min={Math.log(PER_INCH.min)}
          max={Math.log(PER_INCH.max)}
          step="any"
          value={Math.log(perInch.value)}
          aria-valuetext={`For a screen of ${diagonalOf(perInch.value)} inches`}
          onInput={({ currentTarget }) => resize(Math.exp(currentTarget.valueAsNumber))}
        />
        <div class="row">
          <button type="button" class="worded" onClick={() => resize(perInch.value * (1 - NUDGE))}>
            Shorter
          </button>
          <button type="button" class="worded" onClick={() => resize(perInch.value * (1 + NUDGE))}>
            Longer
          </button>
        </div>
        <div class="row">
          <button type="button" class="primary worded" disabled={isWrong} onClick={() => use(true)}>
            Use this scale
          </button>
          {inchScale.value && (
            <button type="button" class="worded" onClick={() => use(false)}>
              Follow the party again
            </button>
          )}
        </div>
      </div>
    </Dialog>
  );
}
