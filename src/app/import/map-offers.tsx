import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { asAreas } from "../../grid/cell.ts";
import { housesOf, largestThatFit, unroofedRooms } from "../../importers/maps/rooms.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { count } from "../../scenario/words.ts";
import { encounter } from "../current.ts";
import { addHouses, DEFAULT_BUILD } from "../edit/changes/buildings.ts";
import { doorsToWindows, raiseLowWalls, windowsToDoors } from "../edit/changes/line-kinds.ts";
import { segmentsIn } from "../edit/changes/written.ts";
import type { Change } from "../encounter/changes.ts";
import { Align } from "./align.tsx";
import { FileButton } from "./file-button.tsx";
import { backdrop } from "./pictures.ts";
import { needsPicture } from "./read-files.ts";

/** What a GM usually wants done to an imported map. Each is one step to undo. */
export function MapOffers({
  scenario,
  all,
  children,
}: {
  scenario: Scenario;
  all?: boolean;
  children?: ComponentChildren;
}): JSX.Element {
  const { map } = scenario;
  const aligning = useSignal(false);
  const rooms = useMemo(() => unroofedRooms(map), [map]);
  const houses = useMemo(() => largestThatFit(housesOf(map), map), [map]);
  const offer = (applies: boolean, label: string, change: Change): JSX.Element | false =>
    applies && (
      <button type="button" class="worded" onClick={() => encounter().edit(change)}>
        {label}
      </button>
    );
  const setAligning = (value: boolean) => (): void => {
    aligning.value = value;
  };
  const shown = backdrop.value?.key === map.picture?.image ? backdrop.value : undefined;
  return (
    <div class="offers">
      {children}
      {(all || needsPicture()) && (
        <FileButton
          label={shown ? "Change the picture" : "Add the picture"}
          accept="image/png,image/jpeg,image/webp"
          forPicture
        />
      )}
      {shown && (
        <button type="button" class="worded" onClick={setAligning(true)}>
          Line up the grid
        </button>
      )}
      {offer(houses.length > 0, `Make ${count(houses.length, "building")} of its rooms`, (file, now) =>
        addHouses(file, now, houses, DEFAULT_BUILD, encounter().content.value),
      )}
      {offer(rooms.length > 0, `Roof ${count(rooms.length, "room")}`, (file) =>
        file.splice(["map", "roofs"], undefined, 0, ...asAreas(rooms.flat())),
      )}
      {offer(segmentsIn(map, "lowWalls").length > 0, "Raise the low walls", raiseLowWalls)}
      {offer(segmentsIn(map, "windows").length > 0, "Make the windows open doors", windowsToDoors)}
      {offer(
        map.doors.some(({ open }) => open),
        "Make the open doors windows",
        doorsToWindows,
      )}
      {offer(all === true && map.picture !== undefined, "Remove the picture", (file) =>
        file.set(["map", "picture"], undefined),
      )}
      {aligning.value && shown && map.picture && (
        <Align map={map} picture={map.picture} bitmap={shown.bitmap} onClose={setAligning(false)} />
      )}
    </div>
  );
}
