import type { Cell, Point } from "../../grid/cell.ts";
import { offsetOf, unit, ZERO } from "../drawing/vectors.ts";
import { type Body, between, clamp, lastStarted } from "../layout.ts";

/** Where the three axes of a ball now point. */
type Attitude = readonly (readonly [x: number, y: number, z: number])[];

/** How far a hazard has come by one instant. */
export interface Progress {
  /** In cells. */
  readonly travelled: number;
  /** With none, it has not moved yet. */
  readonly heading: Point | undefined;
  /** As if it had rolled all the way. */
  readonly attitude: Attitude;
}

interface Stride extends Progress {
  readonly start: number;
  readonly duration: number;
  readonly by: Point;
  readonly towards: Point;
}

export const UNMOVED: Progress = {
  travelled: 0,
  heading: undefined,
  attitude: [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ],
};

/** All the steps that a hazard takes in a fight. */
export class Track {
  private readonly body: Body;
  private readonly strides: Stride[] = [];

  constructor(body: Body) {
    this.body = body;
  }

  /** A slanting line is walked in a zigzag, so a step's heading is that of the line and not its own. */
  add(start: number, duration: number, path: readonly Cell[], step: number): void {
    const { body } = this;
    if (step >= path.length - 1) return;
    const by = offsetOf(body.along(path, step), body.along(path, step + 1));
    const line = unit(offsetOf(body.along(path, Math.max(0, step - 2)), body.along(path, step + 3)));
    // At a bounce the line points the wrong way, so the step itself is used.
    const towards = line.x * by.x + line.y * by.y > 0.5 ? line : unit(by);
    this.strides.push({ ...this.at(Infinity), start, duration, by, towards });
  }

  at(time: number): Progress {
    const stride = this.strides[lastStarted(this.strides, time)];
    if (!stride) return UNMOVED;
    const { start, duration, by, towards, heading = towards } = stride;
    const share = clamp((time - start) / duration);
    const [length, way] = [Math.hypot(by.x, by.y) * share, unit(by)];
    const [cos, sin] = [Math.cos(length / this.body.radius), Math.sin(length / this.body.radius)];
    const turned = unit(between(heading, towards, share));
    return {
      travelled: stride.travelled + length,
      heading: turned === ZERO ? way : turned,
      attitude: stride.attitude.map(([x, y, z]) => {
        const ahead = x * way.x + y * way.y;
        const gain = ahead * (cos - 1) + z * sin;
        return [x + way.x * gain, y + way.y * gain, z * cos - ahead * sin];
      }),
    };
  }
}
