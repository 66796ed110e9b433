import { DYING } from "../engine/creatures/condition-ids.ts";
import type { CreatureSheet } from "../engine/creatures/sheet.ts";
import type { Roll } from "../engine/rolls/names.ts";
import type { Rules } from "../engine/rules.ts";
import type { Condition } from "../engine/world.ts";
import { type Cell, clampTo, mapArea } from "../grid/cell.ts";
import { COMPASS, type Compass } from "../grid/compass.ts";
import type { Grid } from "../grid/grid.ts";
import type { Scenario, ScenarioBuilding, ScenarioHazard, ScenarioObject } from "../scenario/scenario.ts";
import { cellsWords, cellWords, count } from "../scenario/words.ts";

export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}

export function either(items: readonly string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} or ${items.at(-1)}`;
}

export function roundHeading(round: number): string {
  return round === 0 ? "At the start" : `Round ${round}`;
}

export function signed(n: number): string {
  return String(n).replace("-", "−");
}

export { cellsWords };

/** A roll that a reader can check: "d20 11 + 18 = 29", "2d20 9 × 5 = 45" or "10D 6 successes". */
export function rollWords({ dice, shown, times, plus, total, pinned, setAside }: Roll): string {
  if (setAside) return "set aside by the GM";
  const fell = dice.endsWith("D") ? count(shown, "success", "successes") : signed(shown);
  const multiplied = times === 1 ? "" : ` × ${times}`;
  const added = plus === 0 ? "" : ` ${plus < 0 ? "−" : "+"} ${Math.abs(plus)}`;
  const result = multiplied || added ? ` = ${signed(total)}` : "";
  return `${pinned ? "pinned " : ""}${dice.replace(/^1d(\d+)$/, "d$1")} ${fell}${multiplied}${added}${result}`;
}

/** Notes and rolls in brackets. Flat numbers have nothing to check, and are left out. */
export function aside(...parts: (Roll | string | undefined | false)[]): string {
  const said = parts.map((part) => (typeof part === "object" ? part.dice && rollWords(part) : part)).filter(Boolean);
  return said.length > 0 ? ` (${said.join("; ")})` : "";
}

export function conditionWords({ id, intensity }: Pick<Condition, "id" | "intensity">): string {
  const name = id.replaceAll("-", " ");
  return !intensity ? name : /^\d+$/.test(intensity) ? `${name} ${intensity}` : `${name} (${intensity})`;
}

const NUMBERS = ["no", "one", "two", "three", "four", "five"];

export function numberWords(n: number): string {
  return NUMBERS[n] ?? String(n);
}

/** The same for a creature's own conditions. In a game with death saves, its dying value is the ones that it failed. */
export function stateWords(condition: Pick<Condition, "id" | "intensity">, { dying }: Rules): string {
  const failed = condition.id === DYING && dying === "death-saves" ? Number(condition.intensity) : 0;
  if (!failed) return conditionWords(condition);
  return `dying, with ${numberWords(failed)} failed death ${failed === 1 ? "save" : "saves"}`;
}

/** One that was added in the middle of a game may have no round of its own. */
export function absentWords({ arrives }: Pick<CreatureSheet, "arrives">): string {
  return arrives === undefined ? "not yet in the game" : `arrives in round ${arrives}`;
}

/** "the tornado", or where that would be unclear, "tornado north-one". */
export function hazardName({ hazards }: Scenario, hazard: ScenarioHazard): string {
  if (hazard.name) return hazard.name;
  const alone = !hazards.some((other) => other !== hazard && other.kind === hazard.kind && !other.name);
  if (alone) return `the ${hazard.rules.name}`;
  return hazard.id.startsWith(hazard.kind) ? hazard.id.replaceAll("-", " ") : `${hazard.rules.name} ${hazard.id}`;
}

/** "the barn", "the cart", or for one of several that have no ids of their own, "the tree at [3, 4]". */
export function thingName({ map }: Pick<Scenario, "map">, thing: ScenarioBuilding | ScenarioObject): string {
  if (thing.name) return thing.name;
  const words = `the ${thing.id.replaceAll("-", " ")}`;
  if (!("kind" in thing) || !thing.id.startsWith(thing.kind)) return /\d$/.test(thing.id) ? words.slice(4) : words;
  const isAlone = !map.objects.some((other) => other !== thing && other.kind === thing.kind);
  return `the ${thing.rules.name}${isAlone ? "" : ` at ${cellWords(thing.at)}`}`;
}

/** The compass point from one cell to another. Ratios decide it, since browsers differ in `atan2`. */
export function bearing(grid: Grid, from: Cell, to: Cell): Compass {
  const [a, b] = [grid.center(from), grid.center(to)];
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const tan22 = Math.SQRT2 - 1;
  const upDown = Math.abs(dy) < Math.abs(dx) * tan22 ? "" : dy < 0 ? "north" : "south";
  const across = Math.abs(dx) < Math.abs(dy) * tan22 ? "" : dx < 0 ? "west" : "east";
  return COMPASS.find((name) => name === [upDown, across].filter(Boolean).join("-")) ?? "north";
}

/** "105 squares north-west" of the map's nearest cell, or nothing for a cell on the map. */
export function offMapWords(grid: Grid, map: Scenario["map"], at: Cell): string | undefined {
  const edge = clampTo(at, mapArea(map));
  const steps = grid.steps(edge, at);
  return steps === 0 ? undefined : `${cellsWords(grid, steps)} ${bearing(grid, edge, at)}`;
}
