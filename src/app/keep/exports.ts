import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { markdownLog } from "../../narrate/markdown.ts";
import { fragmentOf } from "../../replay/link.ts";
import { recordingOf } from "../../replay/recording.ts";
import { LIMITS } from "../../scenario/limits.ts";
import { checkFileSize } from "../../scenario/text.ts";
import { following, type Screen, wholeMap } from "../../view/camera.ts";
import { painted } from "../../view/canvas.ts";
import { clamp } from "../../view/layout.ts";
import { poseAt } from "../../view/pose.ts";
import type { Timeline } from "../../view/timeline.ts";
import { drawAside } from "../canvas.ts";
import { playback } from "../current.ts";
import { fileText } from "../encounter/content.ts";
import type { Fight } from "../encounter/fight.ts";
import { withPicture } from "../import/pictures.ts";
import { download, stem } from "./download.ts";

/** The page as it came, before anything was drawn into it. */
const PAGE = [...document.head.children]
  .filter(({ id }) => id !== "opened")
  .map(({ outerHTML }) => outerHTML)
  .join("");

export const GIF = { width: 640, height: 440, framesASecond: 12.5, mostFrames: 1500 };
const [CLEAR, KEEP_FRAME] = [255, 1];
const PNG = { pixelsACell: 56, mostPixels: 2048 };

const scenarioOf = ({ timeline }: Fight): Timeline["layout"]["scenario"] => timeline.layout.scenario;
const nameOf = (fight: Fight): string => stem(scenarioOf(fight).name);

function logsOf({ rounds, lines }: Timeline, until = Infinity): string[][] {
  const logs = rounds.map((): string[] => []);
  for (const { round, text, start } of lines) if (start <= until) logs[round].push(text);
  return logs;
}

function momentAt(timeline: Timeline, time: number): number {
  const round = timeline.roundAt(time);
  const { start, end } = timeline.rounds[round];
  return round === 0 ? 0 : round - 1 + (time - start) / (end - start);
}

export function timeAt({ rounds }: Timeline, moment: number): number {
  const round = clamp(Math.ceil(moment), 0, rounds.length - 1);
  const { start, end } = rounds[round];
  return start + (end - start) * clamp(moment - round + 1);
}

export function linkTo(fight: Fight, time: number): string {
  const { content, digest, timeline } = fight;
  const seed = content.source.seed ?? scenarioOf(fight).seed;
  const text = fileText({ ...content, source: { ...content.source, seed: undefined } }, scenarioOf(fight));
  return `${location.href.split("#")[0]}#${fragmentOf({ text, seed, digest, moment: momentAt(timeline, time) })}`;
}

export async function saveScenario(fight: Fight): Promise<void> {
  const text = await withPicture(fileText(fight.content, scenarioOf(fight)));
  download(`${nameOf(fight)}.${/^\s*\{/.test(text) ? "json" : "yaml"}`, text, "text/plain");
}

function replayText(fight: Fight): string {
  const { content, timeline, worlds, isRecorded } = fight;
  if (isRecorded) return content.source.text;
  const text = JSON.stringify(recordingOf(fileText(content, scenarioOf(fight)), worlds, logsOf(timeline)));
  checkFileSize(new Blob([text]).size, "the replay", LIMITS.replayBytes);
  return text;
}

export async function saveReplay(fight: Fight): Promise<void> {
  download(`${nameOf(fight)}.replay.json`, await withPicture(replayText(fight)), "application/json");
}

export async function savePage(fight: Fight): Promise<void> {
  const text = await withPicture(replayText(fight));
  const note = JSON.stringify({ source: { file: `${nameOf(fight)}.replay.json`, text } }).replaceAll("<", "\\u003c");
  const page = `<!doctype html><html lang="en"><head>${PAGE}<script type="application/json" id="opened">${note}</${"script"}></head><body></body></html>`;
  download(`${nameOf(fight)}.html`, page, "text/html");
}

export function saveLog(fight: Fight): void {
  download(
    `${nameOf(fight)}.md`,
    markdownLog(scenarioOf(fight), fight.seed, fight.digest, logsOf(fight.timeline, playback().duration.value)),
    "text/markdown",
  );
}

function frameAt(timeline: Timeline, time: number, screen: Screen, follow: boolean): HTMLCanvasElement {
  const camera = follow ? following(timeline, screen, time, false) : wholeMap(timeline, screen);
  return painted(screen.width, screen.height, (brush) =>
    drawAside({ timeline, time, pose: poseAt(timeline, time), camera, screen, calm: false }, (canvas) =>
      brush.drawImage(canvas, 0, 0, screen.width, screen.height),
    ),
  );
}

export function savePicture(fight: Fight, time: number): void {
  const { x, y } = fight.timeline.layout.extent;
  const scale = Math.min(PNG.pixelsACell, PNG.mostPixels / Math.max(x, y));
  const screen = { width: Math.ceil(x * scale) + 28, height: Math.ceil(y * scale) + 28 };
  frameAt(fight.timeline, time, screen, false).toBlob(
    (blob) => blob && download(`${nameOf(fight)}.png`, blob, "image/png"),
  );
}

/** The instants of a GIF of these rounds, both included. */
export function gifTimes({ rounds }: Timeline, first: number, last: number, speed: number): number[] {
  const [from, to] = [rounds[first].start, Math.min(rounds[last].end, playback().duration.value)];
  const step = speed / GIF.framesASecond;
  return Array.from({ length: Math.max(0, Math.ceil((to - from) / step)) + 1 }, (_, i) =>
    Math.min(to, from + i * step),
  );
}

/** Draws a frame at a time, however slow the device, and lets the page breathe in between. */
export async function saveGif(
  fight: Fight,
  times: readonly number[],
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<void> {
  const { width, height } = GIF;
  const gif = GIFEncoder();
  let before: Uint32Array | undefined;
  for (const [i, time] of times.entries()) {
    await new Promise((resolve) => setTimeout(resolve));
    if (signal.aborted) return;
    const pixels = frameAt(fight.timeline, time, GIF, true).getContext("2d")?.getImageData(0, 0, width, height).data;
    if (!pixels) throw new Error("This browser cannot draw the frames.");
    const palette = quantize(pixels, CLEAR, { format: "rgb565" });
    const [indexes, now] = [applyPalette(pixels, palette), new Uint32Array(pixels.buffer)];
    // What has not changed is left clear, which makes the file several times smaller.
    for (let at = 0; before && at < now.length; at++) if (now[at] === before[at]) indexes[at] = CLEAR;
    before = now;
    gif.writeFrame(indexes, width, height, {
      palette: Array.from({ length: CLEAR + 1 }, (_, colour) => palette[colour] ?? [0, 0, 0]),
      transparent: true,
      transparentIndex: CLEAR,
      dispose: KEEP_FRAME,
      delay: i === times.length - 1 ? 1200 : 1000 / GIF.framesASecond,
    });
    onProgress((i + 1) / times.length);
  }
  gif.finish();
  download(`${nameOf(fight)}.gif`, gif.bytes(), "image/gif");
}
