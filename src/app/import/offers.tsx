import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { asAreas } from "../../grid/cell.ts";
import { housesOf, largestThatFit, unroofedRooms } from "../../importers/maps/rooms.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { isRecord } from "../../scenario/schema/fields.ts";
import type { Editable } from "../../scenario/text/editable.ts";
import { count } from "../../scenario/words.ts";
import { encounter } from "../current.ts";
import { addHouses, DEFAULT_BUILD, dropEmptied } from "../edit/changes/buildings.ts";
import { segmentsIn } from "../edit/changes/written.ts";
import type { Change } from "../encounter/changes.ts";
import { openFiles } from "../opening.ts";
import { Align } from "./align.tsx";
import { backdrop } from "./pictures.ts";
import { needsPicture } from "./read-files.ts";

function listIn(file: Editable, key: string): unknown[] {
  const list = file.get(["map", key]);
  return Array.isArray(list) ? list : [];
}

function add(file: Editable, key: string, entries: readonly unknown[]): void {
  file.splice(["map", key], undefined, 0, ...entries);
}

function raiseLowWalls(file: Editable, scenario: Scenario): void {
  add(file, "walls", listIn(file, "lowWalls"));
  file.set(["map", "lowWalls"], undefined);
  dropEmptied(file, scenario);
}

function windowsToDoors(file: Editable): void {
  const doors = listIn(file, "windows").flatMap((entry, i) => {
    const part = (key: string): unknown => (isRecord(entry) ? file.get(["map", "windows", i, key]) : undefined);
    const line = (part("line") ?? entry) as unknown[];
    return line.slice(1).map((to, j) => ({ from: line[j], to, open: true, hp: part("hp") }));
  });
  add(file, "doors", doors);
  file.set(["map", "windows"], undefined);
}

function doorsToWindows(file: Editable, { map }: Scenario): void {
  const listed = map.doors.slice(0, listIn(file, "doors").length);
  const windows = listed.flatMap(({ open, line: { from, to }, hp }) => {
    const line = [from, to].map(({ x, y }) => [x, y]);
    return open ? [hp ? { line, hp } : line] : [];
  });
  for (const [i, { open }] of [...listed.entries()].reverse()) if (open) file.splice(["map", "doors"], i, 1);
  add(file, "windows", windows);
}

export function FileButton({
  label,
  accept,
  forPicture,
}: {
  label: string;
  accept?: string;
  forPicture?: boolean;
}): JSX.Element {
  const pick = ({ currentTarget: picker }: { currentTarget: HTMLInputElement }): void => {
    openFiles([...(picker.files ?? [])], { forPicture });
    picker.value = "";
  };
  return (
    <label class="button worded">
      {label}
      <input type="file" class="unseen" accept={accept} multiple={!forPicture} onChange={pick} />
    </label>
  );
}

/** What a GM usually wants done to an imported map. Each is one step to undo. */
export function Offers({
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
        add(file, "roofs", asAreas(rooms.flat())),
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
