import { strToU8, zipSync } from "fflate";
import { type FoundryTile, foundrySceneOf } from "../../exporters/foundry.ts";
import { type Contents, instructions, type Tool } from "../../exporters/instructions.ts";
import { uvttOf } from "../../exporters/uvtt.ts";
import { toBase64 } from "../../importers/image.ts";
import type { Progress } from "../../view/export/film.ts";
import { gifOf } from "../../view/export/gif.ts";
import { HazardToken } from "../../view/export/hazard-token.ts";
import { MapPictures, type MapView, mapScaleFor } from "../../view/export/map-pictures.ts";
import { bytesOf } from "../../view/export/pixels.ts";
import { ExportStage } from "../../view/export/stage.ts";
import { tokenPose } from "../../view/export/token-poses.ts";
import { videoCodec, webmOf } from "../../view/export/webm.ts";
import type { Timeline } from "../../view/playback/timeline.ts";
import type { Fight } from "../encounter/fight.ts";
import { backdrop, missingPicture } from "../import/pictures.ts";
import { fileStem } from "./download.ts";
import { messagesIn } from "./messages.ts";

/** Foundry holds every overlay of a scene in each player's memory. */
export const MOST_OVERLAYS = 20;
/** A token takes about as long to make as this many overlays. */
const WORK_OF_A_TOKEN = 4;

export interface KitOptions extends MapView {
  /** The map is as it stands at the end of the first round. The overlays and the rolls run to the last. */
  readonly first: number;
  readonly last: number;
  readonly withOverlays: boolean;
  readonly withTokens: boolean;
}

type Files = Record<string, Uint8Array>;

/** Gives a part of the work, from `start` to `end` of it, a progress of its own. */
function part(progress: Progress, start: number, end: number): Progress {
  return (share) => progress(start + share * (end - start));
}

async function withMapPictures<Result>(
  timeline: Timeline,
  view: MapView,
  progress: Progress,
  use: (pictures: MapPictures) => Promise<Result>,
): Promise<Result> {
  const key = timeline.layout.scenario.map.picture?.image;
  // A picture that has just been opened may still be decoding.
  do await Promise.all([progress(0), new Promise((resolve) => setTimeout(resolve, 50))]);
  while (key && key !== backdrop.peek()?.key && key !== missingPicture.peek());
  const pictures = new MapPictures(await ExportStage.open(), timeline, view);
  return use(pictures).finally(() => pictures.destroy());
}

function mapPicture(pictures: MapPictures, { layout }: Timeline, round: number): Promise<Uint8Array> {
  return bytesOf(pictures.wrecked(round, mapScaleFor(layout)), "image/jpeg");
}

function uvttText({ layout, rounds }: Timeline, round: number, picture?: Uint8Array, withoutLowWalls = false): string {
  const options = { image: picture && toBase64(picture), pixelsACell: mapScaleFor(layout), withoutLowWalls };
  return JSON.stringify(uvttOf(layout.scenario, rounds[round].world, options));
}

/** The wrecked map as one Universal VTT file, with its picture. */
export function uvttFile(timeline: Timeline, options: KitOptions, progress: Progress): Promise<string> {
  return withMapPictures(timeline, options, progress, async (pictures) =>
    uvttText(timeline, options.first, await mapPicture(pictures, timeline, options.first)),
  );
}

/** Adds a loop and a still of each hazard to the files. */
async function addTokens(
  files: Files,
  timeline: Timeline,
  tool: Tool,
  options: KitOptions,
  progress: Progress,
): Promise<Contents["tokens"]> {
  const { hazards } = timeline.layout.scenario;
  const [stage, hasVideo] = [await ExportStage.open(), (await videoCodec()) !== undefined];
  // Foundry plays no GIF.
  const loop = hasVideo
    ? ({ ending: "webm", write: webmOf } as const)
    : tool !== "Foundry" && { ending: "gif", write: gifOf };
  const tokens = [];
  for (const [i, { id }] of hazards.entries()) {
    await progress(i / hazards.length);
    const shown = tokenPose(timeline, i, options.first, options.last);
    if (shown.cells.length === 0) continue;
    const token = new HazardToken(stage, timeline, shown);
    const { box } = token;
    const name = `token-${i + 1}-${fileStem(id)}-${box.width}x${box.height}`;
    try {
      files[`${name}.png`] = await bytesOf(token.frame(token.frames - 1));
      const own = part(progress, i / hazards.length, (i + 1) / hazards.length);
      if (loop) files[`${name}.${loop.ending}`] = await loop.write(token, true, own);
    } finally {
      token.destroy();
    }
    tokens.push({ file: `${name}.${loop ? loop.ending : "png"}`, ...box });
  }
  return tokens;
}

/** All that one tool needs, with a note on how to use it, as a zip. */
export async function kitFor(
  tool: Tool,
  fight: Fight,
  options: KitOptions,
  progress: Progress,
): Promise<Uint8Array<ArrayBuffer>> {
  const { timeline, digest } = fight;
  const { scenario, extent, grid } = timeline.layout;
  const { first, last, forPlayers } = options;
  const rounds = Array.from({ length: last - first + 1 }, (_, i) => first + i);
  const overlaid = options.withOverlays ? rounds : [];
  const work = 1 + overlaid.length + (options.withTokens ? WORK_OF_A_TOKEN * scenario.hazards.length : 0);
  const map = `map-round-${first}${grid.hex ? "" : `-${extent.x}x${extent.y}`}.jpg`;
  const overlays = overlaid.map((round) => `overlay-round-${round}.png`);
  const media: Files = {};
  await withMapPictures(timeline, options, progress, async (pictures) => {
    media[map] = await mapPicture(pictures, timeline, first);
    for (const [i, round] of overlaid.entries()) {
      await progress((1 + i) / work);
      media[overlays[i]] = await bytesOf(pictures.overlay(round, first));
    }
  });
  const rest = part(progress, (1 + overlaid.length) / work, 1);
  const tokens = options.withTokens ? await addTokens(media, timeline, tool, options, rest) : [];

  // The digest keeps two fights of one encounter from overwriting each other's pictures.
  const folder = tool === "Foundry" ? `stormgrid/${fileStem(scenario.name)}-${digest.slice(0, 6)}-${first}/` : "";
  const texts: Record<string, string> = {};
  if (tool === "Foundry") {
    const placed = [...overlays.map((file) => ({ file, x: 0, y: 0, width: extent.x, height: extent.y })), ...tokens];
    const tiles = placed.map(({ file, ...box }): FoundryTile => ({ path: encodeURI(folder + file), ...box }));
    const sceneOptions = { background: encodeURI(folder + map), tiles };
    texts["scene.json"] = JSON.stringify(foundrySceneOf(scenario, timeline.rounds[first].world, sceneOptions));
  } else if (!grid.hex) {
    // Roll20 takes the file as pasted text, which a picture would make far too long.
    texts["map.uvtt"] = tool === "Roll20" ? uvttText(timeline, first) : uvttText(timeline, first, media[map], true);
  }
  const rolls = rounds.flatMap((round) => messagesIn(fight, round, forPlayers));
  if (rolls.length > 0) texts["rolls.txt"] = `${rolls.join("\n\n")}\n`;
  texts["README.txt"] = instructions(tool, scenario, {
    round: first,
    forPlayers,
    map,
    overlays,
    tokens,
    hasRolls: rolls.length > 0,
  });
  await progress(1);
  return zipSync({
    ...Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, strToU8(text)])),
    // Pictures and videos are compressed already.
    ...Object.fromEntries(Object.entries(media).map(([name, bytes]) => [folder + name, [bytes, { level: 0 }]])),
  });
}
