import type { TrailSpec } from "../../engine/hazards/spec.ts";
import { perilWords } from "../../narrate/numbers.ts";
import { cellsWords, listed } from "../../narrate/words.ts";
import type { ScenarioHazard } from "../../scenario/scenario.ts";
import { count } from "../../scenario/words.ts";
import type { Layout } from "../../view/layout.ts";
import type { Row } from "./thing-facts.ts";

// The rows of a hazard's card on its shape, and on what it does beside hitting.

type Ground = Pick<Layout, "scenario" | "grid">;

const AT_A_WALL = {
  stay: "stops",
  bounce: "bounces off",
  downhill: "turns downhill",
  flow: "flows round, and leaves a lee",
};
const STEERS = {
  wind: "with the wind",
  uphill: "uphill",
  downhill: "downhill",
  fuel: "over what can burn",
};
const SHELTERS = { cellar: "only a cellar", roof: "any roof", nothing: "none" };

export function sizeWords({ grid }: Ground, { size, rules: { across } }: ScenarioHazard): string {
  const own = grid.hex ? cellsWords(grid, size) : `${size} × ${size} squares`;
  if (!across) return own;
  return `a front ${cellsWords(grid, across)} wide, ${grid.hex ? `as deep as a patch of ${own}` : `${size} deep`}`;
}

function trailWords({ scenario, grid }: Ground, trail: TrailSpec): string {
  return [
    perilWords(scenario.book.settings, trail, grid.hex ? "hexes" : "squares"),
    trail.slows && "difficult ground",
    trail.hides && "blocks sight",
    trail.lasts ? `lasts ${count(trail.lasts, "round")}` : "it stays",
  ]
    .filter(Boolean)
    .join("; ");
}

export function shapeRows(ground: Ground, hazard: ScenarioHazard): Row[] {
  const { stopsAtWalls, spreads, spreadLimit, steeredBy = [], trail, reach, pull, initiative, ...rest } = hazard.rules;
  const { whenBlocked = "stay", height, shelter } = hazard.type === "funnel" ? hazard.rules : {};
  const cells = (n: number): string => cellsWords(ground.grid, n);
  const spreading = [
    `${cells(spreads ?? 0)} a turn`,
    listed(steeredBy.map((one) => STEERS[one])),
    spreadLimit && `up to ${spreadLimit} in all`,
  ];
  return [
    ["Sets out", hazard.heading],
    ["At a wall", stopsAtWalls && AT_A_WALL[whenBlocked]],
    ["Spreads", !!spreads && spreading.filter(Boolean).join(", ")],
    ["Pulls", !!reach && !!pull && `by ${cells(pull)}, from as far as ${reach}`],
    ["Trail", trail && trailWords(ground, trail)],
    ["Height", !!height && `passes below any that is ${cells(height)} up`],
    ["Shelter", shelter && SHELTERS[shelter]],
    ["Sight", rest.blocksSight && "cannot be seen through"],
    ["Initiative", initiative !== undefined && String(initiative)],
    ["Warning", rest.warning && "a round before it comes"],
  ];
}
