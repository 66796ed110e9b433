import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { cellsIn, mapArea, type Point } from "../../grid/cell.ts";
import { Grid, type Layout } from "../../grid/grid.ts";
import { Account } from "../../importers/account.ts";
import type { Pair } from "../../importers/draft.ts";
import { type Alignment, layOn } from "../../importers/maps/backdrop.ts";
import { LIMITS } from "../../scenario/limits.ts";
import type { Picture } from "../../scenario/picture.ts";
import type { ScenarioMap } from "../../scenario/scenario.ts";
import { trace } from "../../view/drawing/canvas.ts";
import { Choice } from "../controls/controls.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { Entry } from "../controls/entry.tsx";
import { encounter } from "../current.ts";
import { alignPicture } from "../edit/switch/actions.ts";

const LAYOUTS: [Layout, string][] = [
  ["square", "squares"],
  ["odd-r", "hexes in rows, odd ones shifted"],
  ["even-r", "hexes in rows, even ones shifted"],
  ["odd-q", "hexes in columns, odd ones shifted"],
  ["even-q", "hexes in columns, even ones shifted"],
];
const PREVIEW = 1600;
const MOST_DRAWN = 40_000;

interface Props {
  readonly map: ScenarioMap;
  readonly picture: Picture;
  readonly bitmap: ImageBitmap;
  onClose(): void;
}

/** Lays the grid on the picture, by a drag along a few of its cells or by numbers. */
export function Align({ map, picture: { from, to, pixels: stated }, bitmap, onClose }: Props): JSX.Element {
  const pixels: Pair = [stated?.[0] ?? bitmap.width, stated?.[1] ?? bitmap.height];
  const first = pixels[0] / (to.x - from.x);
  const alignment = useSignal<Alignment>({ cell: first, corner: { x: -from.x * first, y: -from.y * first } });
  const [layout, span] = [useSignal(map.layout), useSignal(5)];
  const canvas = useRef<HTMLCanvasElement>(null);
  const start = useRef<Point | undefined>(undefined);
  const { cell, corner } = alignment.value;
  const grid = new Grid(layout.value);
  const scale = PREVIEW / Math.max(...pixels);
  const laid = layOn(pixels, alignment.value, grid.layout, new Account("The picture"));

  const change = (changes: Partial<Alignment>): boolean => {
    const next = { ...alignment.value, ...changes };
    const cells = Math.max(...pixels) / next.cell;
    // Lines of hexes are closer together than their width.
    const fits = cells >= 1 && cells <= LIMITS.mapSide * 0.85 && Number.isFinite(next.corner.x + next.corner.y);
    if (fits) alignment.value = next;
    return fits;
  };
  const pixelOf = ({ offsetX, offsetY, currentTarget }: PointerEvent): Point => {
    const shown = pixels[0] / (currentTarget as HTMLElement).clientWidth;
    return { x: offsetX * shown, y: offsetY * shown };
  };
  const drag = (event: PointerEvent): void => {
    if (!start.current || event.buttons === 0) return;
    const [{ x, y }, end] = [start.current, pixelOf(event)];
    const size = Math.max(Math.abs(end.x - x), Math.abs(end.y - y)) / span.value;
    const inset = grid.hex ? grid.center([0, 0]) : { x: 0, y: 0 };
    change({ cell: size, corner: { x: x - inset.x * size, y: y - inset.y * size } });
  };

  useEffect(() => {
    const brush = canvas.current?.getContext("2d");
    if (!brush) return;
    brush.resetTransform();
    brush.drawImage(bitmap, 0, 0, brush.canvas.width, brush.canvas.height);
    const unit = cell * scale;
    brush.setTransform(unit, 0, 0, unit, -laid.from[0] * unit, -laid.from[1] * unit);
    brush.beginPath();
    for (const one of cellsIn(mapArea(laid)).slice(0, MOST_DRAWN))
      trace(brush, grid.corners(one).slice(0, grid.hex ? 4 : 3));
    Object.assign(brush, { strokeStyle: "#ff2bd6", lineWidth: 2 / unit }).stroke();
  });

  const apply = (): void => {
    alignPicture(encounter(), grid.layout, laid);
    onClose();
  };
  const field = (label: string, value: number, onSet: (typed: number) => boolean): JSX.Element => (
    <Entry
      label={label}
      value={Math.round(value * 100) / 100}
      onSet={(typed) => onSet(Number(typed?.replace(",", ".")))}
    />
  );
  const setSpan = (cells: number): boolean => {
    if (cells >= 1) span.value = cells;
    return cells >= 1;
  };
  return (
    <Dialog title="Line up the grid" wide onClose={onClose}>
      <p class="note">
        Drag along a straight line of {span.value} cells in the picture, from{" "}
        {grid.hex ? "centre to centre" : "corner to corner"}. Or type how many cells it is across.
      </p>
      <div class="align">
        <canvas
          ref={canvas}
          width={Math.round(pixels[0] * scale)}
          height={Math.round(pixels[1] * scale)}
          aria-label="The picture, with the grid over it"
          onPointerDown={(event) => {
            start.current = pixelOf(event);
            event.currentTarget.setPointerCapture(event.pointerId);
          }}
          onPointerMove={drag}
        />
        <div>
          <Choice
            label="Grid"
            value={layout.value}
            options={LAYOUTS}
            onPick={(picked) => {
              layout.value = picked;
            }}
          />
          {field("Cells in a drag", span.value, setSpan)}
          {field("Cells across", pixels[0] / cell, (cells) => change({ cell: pixels[0] / cells }))}
          {field("Pixels a cell", cell, (typed) => change({ cell: typed }))}
          {field("Corner x", corner.x, (x) => change({ corner: { ...corner, x } }))}
          {field("Corner y", corner.y, (y) => change({ corner: { ...corner, y } }))}
          <button type="button" class="primary worded" onClick={apply}>
            Use this grid
          </button>
        </div>
      </div>
    </Dialog>
  );
}
