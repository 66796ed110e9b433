import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { LIMITS } from "../../scenario/limits.ts";
import { Icon } from "../controls/icon.tsx";
import { encounter, fight, playback } from "../current.ts";
import { freshSeed } from "../encounter/source.ts";
import { useTakenOnLeaving } from "../keep/typing.ts";
import { mode } from "../mode.ts";

/** A seed that is typed is work to keep. One that is only rolled is not. */
function setSeed(seed: string, keeps: boolean): void {
  if (seed === fight.value?.seed) return;
  const onShown = (): void => {
    playback().pauseAt(encounter().present);
    if (mode.value === "watch") playback().autoplay();
  };
  encounter().reseed(seed, { onShown, keeps });
}

function SeedField({ seed, onEnter }: { seed: string; onEnter(): void }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const takeIn = (): undefined => {
    if (!field.current) return;
    field.current.value = field.current.value.trim() || seed;
    if (field.current.value !== seed) setSeed(field.current.value, true);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || event.isComposing) return;
    // The focus goes back to the panel's button, which this same press would open again.
    event.preventDefault();
    takeIn();
    onEnter();
  };
  useTakenOnLeaving("Seed", takeIn);
  return (
    <label class="field">
      <span>Seed</span>
      <input
        ref={field}
        type="text"
        defaultValue={seed}
        maxLength={LIMITS.seedLength}
        spellcheck={false}
        autocomplete="off"
        autocapitalize="off"
        onChange={takeIn}
        onKeyDown={onKeyDown}
      />
    </label>
  );
}

/** New dice in one click. The seed and the digest are behind the arrow beside it. */
export function Reroll(): JSX.Element {
  const panel = useRef<HTMLDivElement>(null);
  const { seed = "", digest = "" } = fight.value ?? {};
  const closeOnEscape = (event: KeyboardEvent): void => {
    // The page's own use of the key would keep it from closing the panel.
    if (event.key === "Escape" && panel.current?.matches(":popover-open")) event.stopPropagation();
  };
  return (
    <div class="reroll">
      <button
        type="button"
        class="worded"
        title="Play the same fight with new dice"
        onClick={() => setSeed(freshSeed(), false)}
      >
        <Icon name="die" />
        <span>Reroll</span>
      </button>
      <button type="button" title="Choose the dice" popovertarget="dice" onKeyDown={closeOnEscape}>
        <Icon name="down" />
      </button>
      <div ref={panel} id="dice" popover="auto">
        <SeedField key={seed} seed={seed} onEnter={() => panel.current?.hidePopover()} />
        <p class="note">Any word will do. It decides every roll, so the same seed always gives the same fight.</p>
        <p class="note digest">
          Digest <code>{digest.slice(0, 8)}</code>
        </p>
      </div>
    </div>
  );
}
