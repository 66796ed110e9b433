import { Grid } from "../../grid/grid.ts";
import { count } from "../../scenario/words.ts";
import type { Account } from "../account.ts";
import type { MapDraft } from "../draft.ts";
import { listAt, numberAt, toNumber } from "../json.ts";
import { Walls } from "../maps/walls.ts";
import type { Canvas } from "./canvas.ts";
import { documents } from "./documents.ts";
import { type Floors, HEADROOM } from "./floors.ts";

/** How many feet a wall rises above the chosen floor. It is 0 if it is on another. */
function heightOf(wall: unknown, canvas: Canvas, floors: Floors): number {
  if (!floors.includes(wall)) return 0;
  const { base } = floors.chosen;
  const top = canvas.feetAt(wall, "flags.wall-height.top", "flags.wallHeight.wallHeightTop") ?? Infinity;
  const bottom = canvas.feetAt(wall, "flags.wall-height.bottom", "flags.wallHeight.wallHeightBottom") ?? -Infinity;
  if (top > base && bottom <= base + HEADROOM) return top - base;
  // The Wall Height module's numbers may be left from before the wall was given a level.
  return floors.all.length > 1 && floors.namedBy(wall).length > 0 ? Infinity : 0;
}

export function readWalls(scene: unknown, canvas: Canvas, floors: Floors, account: Account): Partial<MapDraft> {
  const { from, to } = canvas.picture;
  const extent = new Grid(canvas.layout).extent(canvas.width, canvas.height);
  const walls = new Walls(
    { from: [Math.min(0, from.x), Math.min(0, from.y)], to: [Math.max(extent.x, to.x), Math.max(extent.y, to.y)] },
    account,
  );
  const tally = { passable: 0, oneWay: 0, secret: 0, elsewhere: 0 };
  for (const [i, wall] of documents(scene, "walls", account).entries()) {
    const ends = listAt(wall, "c").flatMap((value) => toNumber(value) ?? []);
    if (ends.length !== 4) account.refuse("must be four numbers; the file is damaged", `walls[${i}].c`);
    const segment = { from: canvas.toCells(ends[0], ends[1]), to: canvas.toCells(ends[2], ends[3]) };
    const [door, state] = [numberAt(wall, "door") ?? 0, numberAt(wall, "ds") ?? 0];
    const height = heightOf(wall, canvas, floors);
    const sight = numberAt(wall, "sight", "sense") ?? 20;
    if (height === 0) tally.elsewhere++;
    else if (numberAt(wall, "move") === 0) tally.passable++;
    else {
      if (numberAt(wall, "dir")) tally.oneWay++;
      if (door === 2) tally.secret++;
      if (door > 0) walls.addDoor(segment, { open: state === 1, locked: state === 2 });
      else if (height <= HEADROOM) walls.add("lowWalls", segment);
      // Foundry's own window lets sight through by proximity, which is 30.
      else walls.add(sight === 0 || sight === 30 ? "windows" : "walls", segment);
    }
  }
  account.leave(tally.passable, "wall", "not a bar to movement in Foundry");
  account.leave(tally.elsewhere, "wall", "on another floor");
  if (tally.oneWay > 0) account.notes.push(`${count(tally.oneWay, "one-way wall")} will block both ways`);
  if (tally.secret > 0) account.notes.push(`${count(tally.secret, "secret door")} will be in plain view`);
  return walls.finish();
}
