import { useSignal } from "@preact/signals";
import { Ellipsis, Hash, type LucideIcon, Ruler, Volume2 } from "lucide-preact";
import type { JSX } from "preact";
import { coordinates, ruler, toggleCoordinates, toggleRuler } from "./measuring.ts";
import { hasSound, toggleSound } from "./sound/sound.ts";

interface Props {
  readonly shape: LucideIcon;
  readonly label: string;
  readonly shortcut?: string;
  readonly pressed: boolean;
  readonly class?: string;
  onClick(): void;
}

export function MapButton({ shape: Shape, label, shortcut, pressed, ...rest }: Props): JSX.Element {
  const title = shortcut ? `${label} (${shortcut})` : label;
  return (
    <button type="button" aria-label={label} aria-pressed={pressed} title={title} {...rest}>
      <Shape class="icon" aria-hidden="true" />
    </button>
  );
}

/** The ruler, the coordinates and the sound. A small screen has them behind one button. */
export function MapTools(): JSX.Element {
  const isOpen = useSignal(false);
  const toggle = (): void => {
    isOpen.value = !isOpen.value;
  };
  return (
    <div class="map-tools">
      <MapButton class="opener" shape={Ellipsis} label="More map tools" pressed={isOpen.value} onClick={toggle} />
      <div class="rest">
        <MapButton shape={Ruler} label="Ruler" shortcut="Q" pressed={ruler.value !== undefined} onClick={toggleRuler} />
        <MapButton
          shape={Hash}
          label="Coordinates"
          shortcut="#"
          pressed={coordinates.value}
          onClick={toggleCoordinates}
        />
        <MapButton shape={Volume2} label="Sound of the storm" pressed={hasSound.value} onClick={toggleSound} />
      </div>
    </div>
  );
}
