import { following, type Screen } from "../../view/camera.ts";
import { painted } from "../../view/drawing/canvas.ts";
import type { Film } from "../../view/export/film.ts";
import { gifOf } from "../../view/export/gif.ts";
import { checkDrawn } from "../../view/export/pixels.ts";
import { webmOf } from "../../view/export/webm.ts";
import type { Picture } from "../../view/frame.ts";
import { poseAt } from "../../view/playback/pose.ts";
import type { Timeline } from "../../view/playback/timeline.ts";
import { playersCamera } from "../../view/players/camera.ts";
import { drawAside } from "../board/canvas.ts";

export const FILM_FORMATS = {
  video: {
    width: 1280,
    height: 720,
    framesASecond: 25,
    mostFrames: 15_000,
    ending: "webm",
    type: "video/webm",
    write: webmOf,
  },
  GIF: {
    width: 640,
    height: 440,
    framesASecond: 12.5,
    mostFrames: 1500,
    ending: "gif",
    type: "image/gif",
    write: gifOf,
  },
};
export type FilmFormat = keyof typeof FILM_FORMATS;

/** The board as the page would draw it at this instant. */
export function boardAt(
  view: Pick<Picture, "timeline" | "time" | "camera" | "screen" | "forPlayers">,
): HTMLCanvasElement {
  const { width, height } = view.screen;
  return painted(width, height, (brush) =>
    drawAside({ ...view, pose: poseAt(view.timeline, view.time), calm: false }, (canvas) =>
      brush.drawImage(checkDrawn(canvas), 0, 0, width, height),
    ),
  );
}

export interface FilmOptions {
  /** Rounds, both included. */
  readonly first: number;
  readonly last: number;
  readonly speed: number;
  readonly forPlayers: boolean;
}

export function filmOf(timeline: Timeline, format: FilmFormat, { first, last, speed, forPlayers }: FilmOptions): Film {
  const { width, height, framesASecond } = FILM_FORMATS[format];
  const screen: Screen = { width, height };
  const [from, to] = [timeline.rounds[first].start, timeline.rounds[last].end];
  const step = speed / framesASecond;
  return {
    ...screen,
    framesASecond,
    frames: Math.max(0, Math.ceil((to - from) / step)) + 1,
    frame(index) {
      const time = Math.min(to, from + index * step);
      const camera = forPlayers
        ? playersCamera(timeline, screen, poseAt(timeline, time))
        : following(timeline, screen, time, false);
      return boardAt({ timeline, time, camera, screen, forPlayers });
    },
  };
}
