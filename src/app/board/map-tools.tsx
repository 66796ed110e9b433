import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { IconButton } from "../controls/icon.tsx";
import { hasSound, toggleSound } from "../sound/sound.ts";
import { coordinates, ruler, toggleCoordinates, toggleRuler } from "./measuring.ts";

/** The ruler, the coordinates and the sound. A small screen has them behind one button. */
export function MapTools(): JSX.Element {
  const isOpen = useSignal(false);
  const toggle = (): void => {
    isOpen.value = !isOpen.value;
  };
  return (
    <div class="map-tools">
      <IconButton class="opener" icon="more" label="More map tools" pressed={isOpen.value} onClick={toggle} />
      <div class="rest">
        <IconButton icon="ruler" label="Ruler" shortcut="Q" pressed={ruler.value !== undefined} onClick={toggleRuler} />
        <IconButton
          icon="coordinates"
          label="Coordinates"
          shortcut="#"
          pressed={coordinates.value}
          onClick={toggleCoordinates}
        />
        <IconButton icon="sound" label="Sound of the storm" pressed={hasSound.value} onClick={toggleSound} />
      </div>
    </div>
  );
}
