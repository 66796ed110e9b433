import { TOOLS } from "../edit/tools/tool-state.ts";

/** The keys, with spaces between them, and what they do. */
type Row = readonly [keys: string, does: string];

export const KEY_LIST: Record<string, readonly Row[]> = {
  Anywhere: [
    ["Space", "Play or pause"],
    [", .", "Step by a line of the log"],
    ["[ ]", "Step by a round"],
    ["Home End", "Go to the start or the end"],
    ["Arrows", "Pan the map"],
    ["+ −", "Zoom"],
    ["0", "Show the whole map"],
    ["F", "Follow the action"],
    ["Q", "Measure with the ruler"],
    ["#", "Show the coordinates"],
    ["Esc", "Close a piece's numbers"],
    ["Ctrl+Z", "Undo, or with Shift redo"],
    ["Ctrl+S", "Save the scenario file"],
  ],
  "At the table": [
    ["N", "Play on"],
    ["B", "Take back"],
    ["A", "Go to the actions"],
    ["R", "Go to the rolls"],
    ["D", "Go to the hit points"],
  ],
  "In Edit": [
    ["Arrows", "Move the selected piece"],
    ["Delete", "Remove it"],
    ["Ctrl+D", "Duplicate it"],
    ["Ctrl+C", "Copy it"],
    ["Ctrl+V", "Paste it, or a stat block"],
  ],
  "Edit's tools": Object.values(TOOLS).map(([name, key]) => [key.toUpperCase(), name]),
};
