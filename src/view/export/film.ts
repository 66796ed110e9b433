import type { Size } from "../camera.ts";

/** Pictures that are drawn one at a time, however slow the device. */
export interface Film extends Size {
  readonly frames: number;
  readonly framesASecond: number;
  frame(index: number): HTMLCanvasElement;
}

/** Long work awaits it with the share that is done. It lets the page handle events, and rejects if the work is to stop. */
export type Progress = (share: number) => Promise<void>;
