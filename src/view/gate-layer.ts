import { Graphics } from "pixi.js";
import { type Door, gatesOf, type Section } from "../grid/map-data.ts";
import { pointAlong, type Segment } from "../grid/segment.ts";
import type { Frame } from "./frame.ts";
import { between, type Layout } from "./layout.ts";
import { WALL_STROKES } from "./palette.ts";
import { scatter } from "./scatter.ts";

/** Doors, and the walls that can break. Its lengths are in cells. */
export class GateLayer {
  readonly root = new Graphics();
  private readonly gates: readonly (Door | Section)[];
  private drawn: string | undefined;

  constructor({ scenario }: Layout) {
    this.gates = gatesOf(scenario.map);
  }

  draw({ pose: { doors, broken } }: Frame): void {
    const key = `${doors} ${[...broken]}`;
    if (this.drawn === key) return;
    this.drawn = key;
    const { root } = this;
    root.clear();
    for (const gate of broken) {
      for (let i = 0; i < 5; i++) {
        const { x, y } = pointAlong(this.gates[gate].line, scatter(gate, i));
        const size = 0.1 + scatter(gate, i + 15) * 0.14;
        root
          .rect(x + scatter(gate, i + 5) - 0.55, y + scatter(gate, i + 10) - 0.55, size * 1.5, size)
          .fill(i % 2 ? "#d8d2c4" : "#5d5548");
      }
    }
    for (const pass of [0, 1]) {
      for (const [i, gate] of this.gates.entries()) {
        if (broken.has(i)) continue;
        const { from, to } = doors[i] ? swung(gate.line) : gate.line;
        const [color, width] = WALL_STROKES["id" in gate ? "door" : gate.window ? "window" : "wall"][pass];
        root.moveTo(from.x, from.y).lineTo(to.x, to.y).stroke({ color, width, cap: "square" });
      }
    }
  }
}

/** An open door stands out from its hinge. */
function swung({ from, to }: Segment): Segment {
  const square = between(from, { x: from.x + (to.y - from.y), y: from.y - (to.x - from.x) }, 0.85);
  return { from, to: between(square, to, 0.18) };
}
