import type { Obstacle } from "../advice/safety/cells.ts";
import { HARM_MEASURES, type HarmMeasure } from "../advice/safety/counts.ts";
import { type CellSafety, type SafetyMap, safetyAt, shadingOf } from "../advice/safety/map.ts";
import { safetyMap } from "../advice/safety/safety.ts";
import { type Cell, cellsIn, mapArea, sameCell } from "../grid/cell.ts";
import {
  bandWords,
  creatureOf,
  footprintNote,
  presentCell,
  safetySentences,
  safetyTitle,
} from "../narrate/advice/safety.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { loadAndWarn } from "./files.ts";
import { printAnswer, type Row, runSampling, type SamplingFlags } from "./sampling.ts";

interface Flags extends SamplingFlags {
  readonly for?: string;
  readonly show: HarmMeasure;
}

/** By band. */
const MARKS = { measured: ".123456", estimated: ",abcdef" };
const OBSTACLE_MARKS: Record<Obstacle, string> = {
  wall: "#",
  solid: "#",
  edge: "#",
  object: "O",
  creature: "@",
  pin: "!",
};
const OTHER_MARKS = {
  "#": "no room",
  O: "an object",
  "@": "another creature",
  "!": "a pin does not fit",
  "?": "no fights yet",
};

export async function safetyCommand(file: string, flags: Flags): Promise<void> {
  const scenario = loadAndWarn(file, flags.set);
  const map = await runSampling<SafetyMap>(
    flags,
    (sampling) => safetyMap(scenario, { ...sampling, for: flags.for }),
    (soFar) => safetySentences(scenario, soFar)[0],
  );
  const { data: _, ...about } = map;
  const summary = safetySentences(scenario, map);
  const cells = flags.json || flags.csv ? cellsIn(mapArea(map)).map((at) => ({ at, ...safetyAt(map, at) })) : [];
  printAnswer(
    flags,
    { ...about, summary, cells },
    () => cells.map(csvRow),
    () => (map.trials === 0 ? summary : [...summary, "", ...mapLines(scenario, map, flags.show)]),
  );
}

function csvRow(cell: CellSafety & { at: Cell }): Row {
  const harm = "fights" in cell ? cell : undefined;
  const from = cell.state === "estimated" ? cell.from : undefined;
  const figures = HARM_MEASURES.flatMap((measure) => [
    [measure, harm?.[measure].value],
    [`${measure}_lo`, harm?.[measure].lo],
    [`${measure}_hi`, harm?.[measure].hi],
  ]);
  return {
    ...{ column: cell.at[0], row: cell.at[1], state: cell.state },
    ...{ by: cell.state === "blocked" ? cell.by : undefined, from_column: from?.[0], from_row: from?.[1] },
    fights: harm?.fights,
    ...Object.fromEntries(figures),
  };
}

function mapLines(scenario: Scenario, map: SafetyMap, measure: HarmMeasure): string[] {
  const shading = shadingOf(map, measure);
  const own = presentCell(scenario, map);
  const markOf = (at: Cell): string => {
    const cell = safetyAt(map, at);
    if (cell.state === "blocked") return OBSTACLE_MARKS[cell.by];
    return cell.state === "unknown" ? "?" : MARKS[cell.state][shading.bands[at[1] * map.width + at[0]]];
  };
  const rows = Array.from({ length: map.height }, (_, y) => cellsIn({ from: [0, y], to: [map.width - 1, y] }));
  const marks = rows.map((row) => row.map(markOf));
  const used = new Set(marks.flat());
  const margin = String(map.height - 1).length;
  const shifted = { "odd-r": 1, "even-r": 0 }[scenario.map.layout as string];
  const ruler = Array.from({ length: Math.ceil(map.width / 5) }, (_, i) => String(i * 5).padEnd(10)).join("");
  const others = Object.entries(OTHER_MARKS).filter(([mark]) => used.has(mark));
  const note = footprintNote(scenario, map);
  return [
    safetyTitle(scenario, shading),
    bandWords(shading)
      .map((words, band) => `${MARKS.measured[band]} = ${words}`)
      .join("   "),
    ...([...MARKS.estimated].some((mark) => used.has(mark))
      ? [`${[...MARKS.estimated].join(" ")} = the same, estimated from a cell nearby`]
      : []),
    [[">", `${creatureOf(scenario, map).name}'s own cell`], ...others].map((pair) => pair.join(" = ")).join("   "),
    ...(note ? [note] : []),
    "",
    `${" ".repeat(margin + 2)}${ruler}`.trimEnd(),
    ...rows.map(
      (row, y) =>
        `${String(y).padStart(margin)} ${y % 2 === shifted ? " " : ""}` +
        row.map((at, x) => `${sameCell(at, own) ? ">" : " "}${marks[y][x]}`).join(""),
    ),
  ];
}
