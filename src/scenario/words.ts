import type { Cell } from "../grid/cell.ts";
import type { Grid } from "../grid/grid.ts";

// Messages about input need these too, so they are here and not in `narrate/`.

export function capital(text: string): string {
  return text.replace(/^./u, (first) => first.toUpperCase());
}

/** A key of a file as a rulebook prints it: "ac" is "AC". It is not for names or other text of the user's. */
export function term(key: string): string {
  return key.replace(/\b(ac|dc|cmb|cmd|thac0)\b/g, (short) => short.toUpperCase());
}

export function count(n: number, one: string, many = `${one}s`): string {
  return `${n} ${n === 1 ? one : many}`;
}

export function cellWords([x, y]: Cell): string {
  return `[${x}, ${y}]`;
}

export function cellsWords(grid: Grid, n: number): string {
  return grid.hex ? count(n, "hex", "hexes") : count(n, "square");
}
