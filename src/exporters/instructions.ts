import type { Point } from "../grid/cell.ts";
import { Grid } from "../grid/grid.ts";
import type { Scenario } from "../scenario/scenario.ts";

export type Tool = "Foundry" | "Roll20" | "Owlbear";

/** What is in a zip, by the names of its files. Lengths are in cells. */
export interface Contents {
  readonly round: number;
  readonly forPlayers: boolean;
  readonly map: string;
  readonly overlays: readonly string[];
  readonly tokens: readonly (Point & { readonly file: string; readonly width: number; readonly height: number })[];
  readonly hasRolls: boolean;
}

type Steps = Record<"map" | "overlays" | "tokens", readonly string[]>;

const ROLL20_PIXELS_A_CELL = 70;
const figure = (cells: number): number => Number(cells.toFixed(2));

function sizeWords(tool: Tool, width: number, height: number): string {
  const pixels = [width, height].map((cells) => Math.round(cells * ROLL20_PIXELS_A_CELL));
  return `${figure(width)} by ${figure(height)} cells${tool === "Roll20" ? ` (${pixels.join(" by ")} pixels in Roll20)` : ""}`;
}

function stepsFor(tool: Tool, { map }: Scenario, picture: string): Steps {
  const grid = new Grid(map.layout);
  const extent = grid.extent(map.width, map.height);
  const size = sizeWords(tool, extent.x, extent.y);
  const byHand = [
    `Choose a grid of hexes with ${map.layout.endsWith("-r") ? "points" : "flat sides"} at the top, and stretch ${picture} until its lines lie on that grid.`,
    "There are no walls to import, because a Universal VTT file has no hexes.",
  ];
  if (tool === "Foundry")
    return {
      map: [
        "This needs Foundry 12.331 or later. Copy the folder named stormgrid into Foundry's Data folder.",
        "Create a scene, right-click it in the sidebar, choose Import Data, and pick scene.json.",
        "Windows, low walls and low objects stop movement but not sight. Delete a low wall to let tokens cross it.",
      ],
      overlays: ["They are in the scene as hidden tiles, with the latest on top. Show one at a time."],
      tokens: ["They are in the scene as hidden tiles. Show one when its hazard comes, and drag it as that moves."],
    };
  if (tool === "Roll20")
    return {
      map: grid.hex
        ? byHand
        : [
            `Make a page of ${size}. Drop ${picture} on its map layer, and give it the same size.`,
            "Walls need the UniversalVTTImporter script, and a game that can run scripts. Paste the text of map.uvtt into the picture's GM Notes, select the picture, and type !uvtt in the chat.",
          ],
      overlays: ["Drop one on the map layer, and give it the map's size and place."],
      tokens: ["Drop one on the token layer, and set it to the size below."],
    };
  return {
    map: grid.hex
      ? byHand
      : [
          "For a scene with walls and doors, add the extensions Dynamic Fog and UVTT Importer, and import map.uvtt. Windows and low objects come as open doors, and low walls are left out.",
          `For the picture alone, add ${picture} as a map of ${size}.`,
        ],
    overlays: ["Add one as a prop, and give it the map's size and place."],
    tokens: ["Add one as a prop, and set it to the size below."],
  };
}

/** The note in a zip, as plain text. */
export function instructions(tool: Tool, scenario: Scenario, contents: Contents): string {
  const { round, forPlayers, map, overlays, tokens, hasRolls } = contents;
  const steps = stepsFor(tool, scenario, map);
  const section = (title: string, lines: readonly string[], isWanted = true): string[] =>
    isWanted ? [[title, ...lines.map((line) => `- ${line}`)].join("\n")] : [];
  const parts = [
    `${scenario.name.replace(/\s+/g, " ")}, for ${tool}`,
    forPlayers
      ? "The map, the overlays and the rolls have only what the players may see by their own round. The tokens are of every hazard."
      : "These files have all that the GM sees, even what is hidden from the players.",
    ...section(round === 0 ? "The map, at the start" : `The map, after round ${round}`, steps.map),
    ...section(
      "Overlays",
      ["Each shows the hazards at the end of its round, and all that has changed since the map.", ...steps.overlays],
      overlays.length > 0,
    ),
    ...section(
      "Tokens",
      [
        ...steps.tokens,
        "A funnel stands on the cells at the very middle of its token.",
        tokens.some(({ file }) => file.endsWith(".webm"))
          ? "Each has a still PNG too, for a browser that shows the video on black."
          : "The browser that made these cannot write video, so they are not WebM files.",
        ...tokens.map(
          ({ file, x, y, width, height }) =>
            `${file} is ${sizeWords(tool, width, height)}. Its top left corner is ${figure(Math.abs(x))} cells ${x < 0 ? "left" : "right"} of the map's, and ${figure(Math.abs(y))} ${y < 0 ? "up" : "down"}.`,
        ),
      ],
      tokens.length > 0,
    ),
    ...section("Rolls", ["rolls.txt has a paragraph for each turn, to paste into your chat."], hasRolls),
  ];
  return `${parts.join("\n\n")}\n`;
}
