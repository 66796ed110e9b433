import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { sameCell } from "../../grid/cell.ts";
import { COMPASS } from "../../grid/compass.ts";
import { listed } from "../../narrate/words.ts";
import { capital, cellWords } from "../../scenario/words.ts";
import { weatherIn } from "../../view/effects/skies.ts";
import { rulerWords } from "../../view/overlays/ruler.ts";
import { AdviceMarks, DueWalk } from "../advice/party-marks.tsx";
import { markedMoves } from "../advice/party-state.ts";
import { SafetyLegend } from "../advice/safety-legend.tsx";
import { safetyShading } from "../advice/safety-state.ts";
import { Inspector } from "../cards/inspector.tsx";
import { Icon, IconButton } from "../controls/icon.tsx";
import { cancelOpening, encounter, fight, forPlayers, opening, playback } from "../current.ts";
import { cursor } from "../edit/tools/cursor.ts";
import { isHiding } from "../edit/tools/hide-tool.tsx";
import { spokenLine } from "../log/aloud.ts";
import { mode, tab } from "../mode.ts";
import { overlay } from "../odds/current.ts";
import { DangerLegend, pointer } from "../odds/danger-map.tsx";
import { ScreenButtons, WhoseTurn } from "../players/controls.tsx";
import { inchScale } from "../players/true-scale.ts";
import { ZOOM } from "../shell/keys.ts";
import { aimAtPoint } from "../table/aim.ts";
import { DragHint } from "../table/drag-hint.tsx";
import { aimByKeys } from "../table/offers.tsx";
import { mount, underRoofs } from "./canvas.ts";
import { MapTools } from "./map-tools.tsx";
import { coordinates, ruler } from "./measuring.ts";
import { isFollowing, pointAt, showWholeMap, toggleFollow, zoomBy } from "./viewpoint.ts";

function Notices(): JSX.Element {
  const progress = (opening.value ?? encounter()).progress.value;
  const cancel = (): void => (opening.value ? cancelOpening() : encounter().cancel());
  const dismiss = (): void => {
    encounter().failure.value = undefined;
  };
  return (
    <div class="notices">
      {encounter().failure.value !== undefined && (
        <div class="failure" role="alert">
          <p>{encounter().failure.value}</p>
          <IconButton icon="close" label="Dismiss" onClick={dismiss} />
        </div>
      )}
      {progress === undefined && fight.value?.digest === "" && (
        <button type="button" class="worded" onClick={() => encounter().stopLooking()}>
          Work out the fight
        </button>
      )}
      {progress !== undefined && (
        <div class="working">
          <label>
            Working out the fight <progress value={progress} />
          </label>
          <button type="button" class="worded" onClick={cancel}>
            Cancel
          </button>
        </div>
      )}
    </div>
  );
}

/** This round's weather, and a compass for the wind. */
function Conditions(): JSX.Element | null {
  const timeline = fight.value?.timeline;
  if (!timeline) return null;
  const { wind } = timeline.rounds[playback().round.value].world;
  const weather = listed(weatherIn(timeline, playback().round.value).map(({ name }) => name));
  if (!wind && !weather) return null;
  return (
    <p class="wind">
      {wind && (
        <svg class="compass" viewBox="-20 -20 40 40" aria-hidden="true">
          <circle r="18" />
          <text y="-10" text-anchor="middle">
            N
          </text>
          <path d="M0-11 6-1H2V10H-2V-1H-6z" transform={`rotate(${COMPASS.indexOf(wind) * 45})`} />
        </svg>
      )}
      <span>
        {capital(weather)}
        {wind && <small>Wind to the {wind}</small>}
      </span>
    </p>
  );
}

/** What the map shows, for a screen reader. */
function Spoken(): JSX.Element {
  const timeline = fight.value?.timeline;
  const at = cursor.value && timeline?.layout.grid.cellAt(cursor.value);
  return (
    <p class="unseen" aria-live="polite">
      {at ? `Column ${at[0]}, row ${at[1]}` : fight.value && spokenLine(fight.value, playback().line.value)}
    </p>
  );
}

function RoofButton(): JSX.Element | null {
  const map = fight.value?.timeline.layout.scenario.map;
  if (!map || map.picture?.image || map.roofs.length === 0 || map.buildings.every(({ rules }) => rules.fence))
    return null;
  const toggle = (): void => {
    underRoofs.value = !underRoofs.value;
  };
  return <IconButton icon="roof" label="See under the roofs" pressed={underRoofs.value} onClick={toggle} />;
}

function CameraButtons(): JSX.Element {
  return (
    <>
      <IconButton
        icon="follow"
        label="Follow the action"
        shortcut="F"
        pressed={isFollowing.value}
        onClick={toggleFollow}
      />
      <IconButton icon="fit" label="Show the whole map" shortcut="0" onClick={showWholeMap} />
      <IconButton icon="plus" label="Zoom in" shortcut="+" onClick={() => zoomBy(ZOOM)} />
      <IconButton icon="minus" label="Zoom out" shortcut="−" onClick={() => zoomBy(1 / ZOOM)} />
    </>
  );
}

/** What a drag on the map now does, or else the cell under the pointer. */
function Readout(): JSX.Element | null {
  const layout = fight.value?.timeline.layout;
  if (!layout) return null;
  if (ruler.value) {
    const { from, to } = ruler.value;
    const measured = `${cellWords(from)} to ${cellWords(to)}: ${rulerWords(layout.scenario, ruler.value)}`;
    return (
      <p class="wind readout" role="status">
        {sameCell(from, to) ? `Drag to measure, or use the arrow keys from ${cellWords(from)}` : measured}
      </p>
    );
  }
  if (isHiding.value)
    return (
      <p class="wind readout" role="status">
        Drag out a place to hide it. Click anything to hide or show it.
      </p>
    );
  if (!coordinates.value || !pointer.value) return null;
  return <p class="wind readout">{cellWords(layout.grid.cellAt(pointAt(pointer.value)))}</p>;
}

/** The map, and what floats over it. */
export function Board(): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const buttons = useRef<HTMLDivElement>(null);
  const waiting = useComputed(
    () =>
      Boolean(fight.value?.timeline.lines.length) &&
      !playback().playing.value &&
      playback().time.value === 0 &&
      !overlay.value &&
      !ruler.value &&
      !safetyShading.value &&
      markedMoves.value.length === 0 &&
      mode.value === "watch" &&
      !forPlayers,
  ).value;
  useEffect(() => {
    if (!canvas.current || !buttons.current) return;
    mount(canvas.current, buttons.current).catch((error: Error) => {
      encounter().failure.value = `This browser cannot draw the map, but the log still works. ${error.message}`;
    });
  }, []);
  return (
    <main>
      <canvas
        ref={canvas}
        tabIndex={0}
        onKeyDown={aimByKeys}
        onPointerMove={({ pointerType, buttons, offsetX: x, offsetY: y }) =>
          pointerType === "mouse" && buttons === 0 && aimAtPoint(pointAt({ x, y }))
        }
        aria-label={
          forPlayers
            ? "The battle map, as the party sees it. Arrow keys pan it."
            : mode.value === "edit"
              ? "The battle map. Arrow keys move a cursor, Enter uses the tool, and arrows with Shift drag it."
              : "The battle map. The log tells all that it shows. Arrow keys pan it; plus and minus zoom."
        }
      />
      {fight.value && <AdviceMarks layout={fight.value.timeline.layout} />}
      {!forPlayers && <Spoken />}
      <div class={coordinates.value ? "corner numbered" : "corner"}>
        <Conditions />
        {forPlayers && <WhoseTurn />}
        {fight.value && (mode.value === "watch" || (mode.value === "table" && tab.value === "Cast")) && (
          <Inspector layout={fight.value.timeline.layout} />
        )}
      </div>
      <div ref={buttons} class="camera">
        {forPlayers && <ScreenButtons />}
        {!inchScale.value && <CameraButtons />}
        {!forPlayers && <RoofButton />}
        <MapTools />
      </div>
      {fight.value && <DangerLegend layout={fight.value.timeline.layout} />}
      <SafetyLegend />
      {waiting && (
        <button type="button" class="start primary worded" onClick={() => playback().togglePlay()}>
          <Icon name="play" />
          Watch the fight
        </button>
      )}
      <DueWalk />
      <DragHint />
      <Readout />
      {/* An error can name what is hidden. */}
      {!forPlayers && <Notices />}
    </main>
  );
}
