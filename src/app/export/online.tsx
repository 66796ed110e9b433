import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Tool } from "../../exporters/instructions.ts";
import { thousands } from "../../narrate/figures.ts";
import { MOST_PIXELS_A_SIDE, mapScaleFor } from "../../view/export/map-pictures.ts";
import { TickField } from "../controls/tick-field.tsx";
import { playback } from "../current.ts";
import type { Fight } from "../encounter/fight.ts";
import { download } from "./download.ts";
import { RoundField, roundsProblem, ViewChoice } from "./fields.tsx";
import { nameOf } from "./files.ts";
import { JobStatus, useJob } from "./job.tsx";
import { kitFor, MOST_OVERLAYS, uvttFile } from "./kit.ts";

/** What each zip is, for a map of squares and for one of hexes. */
const TOOLS: Record<Tool, readonly [squares: string, hexes?: string]> = {
  Foundry: ["A scene with its walls and doors, and the overlays and tokens in place"],
  Roll20: [
    "Pictures to upload, and walls for dynamic lighting",
    "Pictures to upload. Walls on hexes cannot go with them",
  ],
  Owlbear: ["Pictures to upload, and walls for dynamic fog", "Pictures to upload. Walls on hexes cannot go with them"],
};

export function OnlineForm({ fight }: { fight: Fight }): JSX.Element {
  const { timeline } = fight;
  const { grid, scenario } = timeline.layout;
  const rounds = { least: 0, most: timeline.rounds.length - 1 };
  const first = useSignal(Math.min(rounds.most, playback().round.peek()));
  const last = useSignal(Math.min(rounds.most, first.peek() + MOST_OVERLAYS - 1));
  const [forPlayers, withOverlays, withTokens] = [useSignal(true), useSignal(true), useSignal(true)];
  const underRoofs = useSignal(false);
  const job = useJob();
  const options = {
    first: first.value,
    last: last.value,
    forPlayers: forPlayers.value,
    underRoofs: underRoofs.value,
    withOverlays: withOverlays.value,
    withTokens: withTokens.value,
  };
  const overlays = options.withOverlays ? options.last - options.first + 1 : 0;
  const problem =
    roundsProblem(options.first, options.last, rounds) ??
    (overlays > MOST_OVERLAYS
      ? `That is ${thousands(overlays)} overlays, and the limit is ${MOST_OVERLAYS}. Pick fewer rounds.`
      : undefined);
  const isBusy = job.done.value !== undefined;
  const name = `${nameOf(fight)}-round-${options.first}`;
  const saveKit = (tool: Tool): void =>
    job.start(async (progress) =>
      download(`${name}-${tool.toLowerCase()}.zip`, await kitFor(tool, fight, options, progress), "application/zip"),
    );
  const saveUvtt = (): void =>
    job.start(async (progress) => {
      download(`${name}.uvtt`, await uvttFile(timeline, options, progress), "application/octet-stream");
    });
  return (
    <>
      <ViewChoice forPlayers={forPlayers} />
      <RoundField label="Map after round" value={first} rounds={rounds} />
      <RoundField label="Up to round" value={last} rounds={rounds} />
      <TickField label="An overlay for each of these rounds" value={withOverlays} />
      {scenario.hazards.length > 0 && <TickField label="An animated token of each hazard" value={withTokens} />}
      {scenario.map.roofs.length > 0 && <TickField label="See through the roofs" value={underRoofs} />}
      <h3>Save for</h3>
      {Object.entries(TOOLS).map(([tool, [squares, hexes = squares]]) => (
        <button
          key={tool}
          type="button"
          class="entry"
          disabled={isBusy || Boolean(problem)}
          onClick={() => saveKit(tool as Tool)}
        >
          <strong>{tool}</strong> <small>{grid.hex ? hexes : squares}</small>
        </button>
      ))}
      <button
        type="button"
        class="entry"
        disabled={isBusy || grid.hex || Boolean(roundsProblem(options.first, options.first, rounds))}
        onClick={saveUvtt}
      >
        <strong>Universal VTT</strong>{" "}
        <small>{grid.hex ? "This format has no hexes" : "Only the map, as one file with its picture and walls"}</small>
      </button>
      <JobStatus
        job={job}
        problem={problem}
        note={`Round 0 is the start. Each zip has a note on how to use it. The map is drawn at ${mapScaleFor(timeline.layout)} pixels a cell. The limits are ${thousands(MOST_PIXELS_A_SIDE)} pixels a side and ${MOST_OVERLAYS} overlays.`}
      />
    </>
  );
}
