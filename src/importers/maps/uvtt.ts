import type { Point } from "../../grid/cell.ts";
import { segmentsOf } from "../../grid/segment.ts";
import { pictureKey } from "../../scenario/picture.ts";
import { count } from "../../scenario/words.ts";
import type { Account } from "../account.ts";
import { type PictureDraft, pairOf, type Scene } from "../draft.ts";
import { type Image, readBase64Image } from "../image.ts";
import { dig, listAt, numberAt, textAt } from "../json.ts";
import { withoutFrames } from "./portals.ts";
import { cellsOver, Walls } from "./walls.ts";

export interface UvttOptions {
  /** What a portal that is not closed stands for. Dungeondraft means a window by it, and others an open door. */
  readonly portals?: "windows" | "doors";
  /** What the outlines of furniture and pillars become. */
  readonly objects?: "low" | "walls";
}

/** Each is compared with every other. */
const MOST_PORTALS = 10_000;

export function isUvtt(file: unknown): boolean {
  return dig(file, "resolution.map_size", "resolution.pixels_per_grid", "line_of_sight") !== undefined;
}

export function readUvtt(file: unknown, { portals, objects }: UvttOptions, account: Account): Scene {
  account.format = "a Universal VTT map";
  const [across, down] = ["x", "y"].map((axis) => {
    const cells = numberAt(file, `resolution.map_size.${axis}`) ?? 0;
    return cells > 0 ? cells : account.refuse("must be the map's size in cells", `resolution.map_size.${axis}`);
  });
  const [width, height] = [cellsOver(across, account), cellsOver(down, account)];
  account.read.push(`${width} by ${height} squares`);
  const [left, top] = ["x", "y"].map((axis) => numberAt(file, `resolution.map_origin.${axis}`) ?? 0);
  const entries = (key: string): unknown[] => {
    const list = dig(file, key) ?? [];
    return Array.isArray(list) ? list : account.refuse("must be a list; the file is damaged", key);
  };
  const lineOf = (points: unknown, field: string): Point[] =>
    (Array.isArray(points) ? points : [undefined]).map((point) => {
      const [x, y] = [numberAt(point, "x"), numberAt(point, "y")];
      if (x === undefined || y === undefined) return account.refuse("must be a list of points with x and y", field);
      return { x: x - left, y: y - top };
    });

  const walls = new Walls({ from: [0, 0], to: [width, height] }, account);
  for (const key of ["line_of_sight", "objects_line_of_sight"]) {
    const kind = key === "line_of_sight" || objects === "walls" ? "walls" : "lowWalls";
    for (const [i, points] of entries(key).entries())
      for (const segment of segmentsOf(lineOf(points, `${key}[${i}]`))) walls.add(kind, segment);
  }
  const openings = entries("portals").map((portal, i) => {
    const field = `portals[${i}].bounds`;
    const [segment = account.refuse("must be two points", field)] = segmentsOf(lineOf(dig(portal, "bounds"), field));
    // A file of Stormgrid's own says which of its portals are doors.
    const [isDoor, locked] = ["door", "locked"].map((key) => dig(portal, `stormgrid.${key}`) === true);
    return { segment, open: dig(portal, "closed") === false, isDoor, locked };
  });
  if (openings.length > MOST_PORTALS) account.refuse(`a map takes at most ${MOST_PORTALS}`, "portals");
  const apart = withoutFrames(openings.filter(({ isDoor }) => !isDoor));
  for (const door of openings.filter(({ isDoor }) => isDoor)) walls.addDoor(door.segment, door);
  account.leave(apart.frames, "portal", "the frame of a door, or a second door in its place");
  for (const segment of apart.posts) walls.add("walls", segment);
  for (const { segment, open } of apart.portals) {
    if (open && portals !== "doors") walls.add("windows", segment);
    else walls.addDoor(segment, { open });
  }
  const built = walls.finish();
  // A file that we exported marks its doors, so the rest are known to be windows.
  if (built.windows && !portals && !openings.some(({ isDoor }) => isDoor))
    account.notes.push(
      `${count(built.windows.length, "open portal is a window", "open portals are windows")}; the file cannot tell a window from an open door`,
    );
  if (built.lowWalls && !objects)
    account.notes.push("the outlines of objects are low walls, which slow a walker but stop no throw");
  account.leave(listAt(file, "lights").length, "light", "Stormgrid has no lighting");

  const picture: PictureDraft = { from: [0, 0], to: pairOf({ x: across, y: down }) };
  const image = imageOf(file, account);
  const perCell = Math.round(numberAt(file, "resolution.pixels_per_grid") ?? 0);
  if (image) Object.assign(picture, { image: pictureKey(image.dataUrl), pixels: image.pixels });
  else if (perCell > 0 && perCell * Math.max(across, down) < 30_000)
    picture.pixels = [Math.ceil(across * perCell), Math.ceil(down * perCell)];
  return { map: { grid: "square", width, height, ...built, picture }, tokens: [], image: image?.dataUrl };
}

function imageOf(file: unknown, account: Account): Image | undefined {
  const written = textAt(file, "image");
  if (!written) return undefined;
  const isAddress = written.length < 2000 && !written.startsWith("data:") && /[.:]/.test(written);
  const image = isAddress ? "the file only names it, and an address is never fetched" : readBase64Image(written);
  if (typeof image === "string") {
    account.leftOut.push(`the picture: ${image}`);
    return undefined;
  }
  account.read.push(`a picture of ${image.pixels.join(" by ")} pixels`);
  return image;
}
