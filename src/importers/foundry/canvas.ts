import type { Point } from "../../grid/cell.ts";
import { HEX_LAYOUTS, HEX_LINE, type Layout } from "../../grid/grid.ts";
import type { Account } from "../account.ts";
import { FEET_PER_CELL } from "../creatures/statblock.ts";
import { dig, numberAt, textAt } from "../json.ts";
import { cellsOver } from "../maps/walls.ts";

const LAYOUTS: readonly Layout[] = ["square", "square", ...HEX_LAYOUTS];

/** As the games round them: 1.5 metres are 5 feet. */
const FEET_IN: readonly (readonly [RegExp, number])[] = [
  [/^(ft|feet|foot|')/i, 1],
  [/^(m|met(re|er)s?)\.?$/i, 5 / 1.5],
  [/^(yd|yard)/i, 3],
];

/** In any other unit, a cell is 5 feet. */
function feetToUnit(scene: unknown): number {
  const units = textAt(scene, "grid.units", "gridUnits") ?? "";
  const distance = Math.abs(numberAt(scene, "grid.distance", "gridDistance") ?? 0) || FEET_PER_CELL;
  return FEET_IN.find(([name]) => name.test(units))?.[1] ?? FEET_PER_CELL / distance;
}

/** How a Foundry scene's pixels, which count from the corner of its padding, become cells. */
export class Canvas {
  readonly layout: Layout;
  readonly gridless: boolean;
  readonly width: number;
  readonly height: number;
  /** The picture's corners in cells, and its size in pixels. */
  readonly picture: { readonly from: Point; readonly to: Point; readonly pixels: [number, number] };
  /** Feet to one of the scene's units, in which it gives heights. */
  readonly feet: number;
  /** Pixels from one cell's centre to the next. */
  private readonly size: number;
  private readonly origin: Point;

  constructor(scene: unknown, account: Account) {
    const positive = (field: string, ...others: string[]): number => {
      const value = numberAt(scene, ...others, field) ?? 0;
      return value > 0 ? value : account.refuse("must be a number of pixels above 0", field);
    };
    const [width, height] = [positive("width"), positive("height")];
    const stored = positive("grid", "grid.size");
    const type = numberAt(scene, "grid.type", "gridType") ?? 1;
    this.layout = LAYOUTS[type] ?? account.refuse(`${type} is none of Foundry's grid types, 0 to 5`, "grid.type");
    this.gridless = type === 0;
    this.feet = feetToUnit(scene);
    const hex = this.layout !== "square";
    const rows = this.layout.endsWith("-r");
    // Before version 10 a hex was measured from point to point.
    const legacy = hex && (numberAt(scene, "grid") !== undefined || dig(scene, "flags.core.legacyHex") === true);
    const size = legacy ? stored * HEX_LINE : stored;
    this.size = size;
    const line = 0.75 * (size * (2 * Math.sqrt(1 / 3)));
    const stride = { x: hex && !rows ? line : size, y: rows ? line : size };

    const share = numberAt(scene, "padding") ?? 0.25;
    // Foundry multiplies by the reciprocal, which now and then rounds up to a cell more than dividing does.
    const padded = (length: number, step: number): number => Math.ceil(share * length * (1 / step)) * step;
    const padding = { x: padded(width, legacy ? stored : stride.x), y: padded(height, legacy ? stored : stride.y) };
    const [along, across] = rows ? (["x", "y"] as const) : (["y", "x"] as const);
    if (hex && !legacy && Math.round(padding[across] / line) % 2 === 1) padding[along] += size / 2;

    const corner = {
      x: padding.x - (numberAt(scene, "background.offsetX", "shiftX") ?? 0),
      y: padding.y - (numberAt(scene, "background.offsetY", "shiftY") ?? 0),
    };
    // The map starts where the padding ends, unless the picture was moved by whole cells.
    const start = (axis: "x" | "y"): number =>
      padding[axis] + Math.trunc((corner[axis] - padding[axis]) / stride[axis]) * stride[axis];
    const origin = { x: start("x"), y: start("y") };
    if (hex) {
      const lines = Math.floor(origin[across] / line + 1e-6);
      const shift = Math.abs(lines % 2) / 2;
      origin[across] = lines * line;
      // Every other line of Foundry's begins with half a hex, which is a whole one here.
      origin[along] = (Math.floor(origin[along] / size - shift + 1e-6) + shift - 0.5) * size;
    }
    this.origin = origin;
    const to = this.toCells(corner.x + width, corner.y + height);
    this.picture = { from: this.toCells(corner.x, corner.y), to, pixels: [Math.round(width), Math.round(height)] };
    this.width = cellsOver((hex ? to.x * size : width) / stride.x, account);
    this.height = cellsOver((hex ? to.y * size : height) / stride.y, account);
  }

  toCells(x: number, y: number): Point {
    return { x: (x - this.origin.x) / this.size, y: (y - this.origin.y) / this.size };
  }

  /** A height that a document gives at any of these paths, in feet. */
  feetAt(document: unknown, ...paths: string[]): number | undefined {
    const height = numberAt(document, ...paths);
    return height === undefined ? undefined : Math.round(height * this.feet * 100) / 100;
  }

  /** The middle of a token, from its corner in pixels and its size in cells. */
  middleOf(x: number, y: number, width: number, height: number): Point {
    const corner = this.toCells(x, y);
    // Lines of hexes overlap by a quarter.
    const overLines = (cells: number): number => (cells < 1 ? cells : 0.75 * cells + 0.25) / HEX_LINE;
    return {
      x: corner.x + (this.layout.endsWith("-q") ? overLines(width) : width) / 2,
      y: corner.y + (this.layout.endsWith("-r") ? overLines(height) : height) / 2,
    };
  }
}
