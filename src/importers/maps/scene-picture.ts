import { Grid } from "../../grid/grid.ts";
import type { ScenarioMap } from "../../scenario/scenario.ts";
import type { Account } from "../account.ts";
import { type Pair, type PictureDraft, pairOf } from "../draft.ts";
import { isSameFile } from "../file-name.ts";
import type { Part } from "../recognise.ts";

type Frame = Pick<PictureDraft, "from" | "to">;

/** Of these pictures, those that the scene does not name as another floor's. */
export function ofThisFloor(pictures: readonly Part[], scene: Account | undefined): Part[] {
  return pictures.filter(({ account }) => {
    const names = (file: string | undefined): boolean => isSameFile(file, account.file);
    if (!scene?.floors?.pictures.some(names) || scene.frames?.some(({ name }) => names(name))) return true;
    account.format = "a picture";
    account.read.push("nothing");
    account.leftOut.push("the picture: it is of another floor");
    return false;
  });
}

function hasShape({ from, to }: Frame, [width, height]: Pair): boolean {
  return Math.abs(((to[0] - from[0]) / (to[1] - from[1])) * (height / width) - 1) <= 0.02;
}

function areaOf({ from, to }: Frame): number {
  return (to[0] - from[0]) * (to[1] - from[1]);
}

/**
 * Where a picture lies on a map that it did not come in. It goes where the map, or one of a scene's tiles, names it.
 * One that is named nowhere takes the place of the map's own, unless that is a mere part and it has the shape of the whole.
 */
export function frameFor(
  file: string,
  pixels: Pair,
  map: ScenarioMap,
  tiles: readonly PictureDraft[],
  account: Account,
): Frame {
  const { picture, width, height } = map;
  if (!picture) {
    account.notes.push("the picture was scaled to the width of the map");
    return { from: [0, 0], to: pairOf({ x: width, y: (width * pixels[1]) / pixels[0] }) };
  }
  const own = { name: picture.name, from: pairOf(picture.from), to: pairOf(picture.to) };
  const extent = new Grid(map.layout).extent(width, height);
  const whole: Frame = tiles.at(-1) ?? { from: [0, 0], to: pairOf(extent) };
  const named = [own, ...tiles].find(({ name }) => isSameFile(name, file));
  // A picture that the GM has lined up has an image already.
  const isWhole = !named && !picture.image && areaOf(own) < 0.75 * areaOf(whole) && hasShape(whole, pixels);
  if (isWhole) account.notes.push("the picture is none that the scene names, and was laid over all of it");
  const { from, to } = named ?? (isWhole ? whole : own);
  if (!hasShape({ from, to }, pixels))
    account.notes.push("the picture has another shape than the map's own had, and was stretched to fit");
  return { from, to };
}
