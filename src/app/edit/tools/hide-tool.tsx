import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { cellsIn, type Point } from "../../../grid/cell.ts";
import { lengthOf } from "../../../grid/segment.ts";
import type { Layout } from "../../../view/layout.ts";
import { DRAG_THRESHOLD, doorAt, type Gesture } from "../../board/gesture.ts";
import { Tick } from "../../controls/tick-field.tsx";
import { encounter, table } from "../../current.ts";
import { hiddenPlaceAt, isHidden, type Secret, secretOf, setHidden, setPlacesHidden } from "../changes/hiding.ts";
import { thingAt } from "../changes/things.ts";
import { areaOf, last, stroke } from "./strokes.ts";

/** At the table, a press on the map hides or shows, as the editor's Hide tool does. */
export const isHiding = signal(false);

/** In cells: how near to a label's middle a click on it has to be. */
const NEAR_LABEL = 0.7;

function secretAt(layout: Layout, point: Point, id: string | undefined): Secret | undefined {
  const { scenario } = layout;
  const door = doorAt(layout, point);
  const label = scenario.map.labels.findIndex(({ at }) => lengthOf({ from: at, to: point }) < NEAR_LABEL);
  if (id !== undefined) return secretOf(scenario, id);
  if (door >= 0) return { list: "doors", index: door };
  const object = secretOf(scenario, thingAt(scenario, point, table().world.value)?.id);
  return object ?? (label >= 0 ? { list: "labels", index: label } : undefined);
}

/** A click hides or shows what is under it. A drag hides an area, or shows it if it starts in a hidden place. */
export function hideFrom(layout: Layout, point: Point, id: string | undefined): Gesture {
  const place = hiddenPlaceAt(layout.scenario, point);
  const hides = place.length === 0;
  return stroke(
    point,
    (points) => ({ cells: cellsIn(areaOf(layout, points)), erases: !hides }),
    (points) =>
      encounter().edit((file, now) => {
        const isClick = lengthOf({ from: point, to: last(points) }) < DRAG_THRESHOLD;
        const secret = isClick ? secretAt(layout, point, id) : undefined;
        if (secret) setHidden(file, now, secret, !isHidden(now, secret));
        else if (isClick && id !== undefined) throw new Error("The players always see their own party.");
        else setPlacesHidden(file, now, isClick && !hides ? place : cellsIn(areaOf(layout, points)), hides);
      }),
  );
}

/** For the creature, hazard or object of this id, if it can be hidden. */
export function HiddenTick({ id }: { id: string }): JSX.Element | null {
  const scenario = encounter().scenario.value;
  const secret = secretOf(scenario, id);
  if (!secret) return null;
  return (
    <Tick
      label="Hidden from the players"
      checked={isHidden(scenario, secret)}
      onSet={(hidden) => encounter().edit((file, now) => setHidden(file, now, secret, hidden))}
    />
  );
}
