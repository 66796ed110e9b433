import { type Cell, inArea, mapArea, sameCell } from "../../grid/cell.ts";
import { Grid } from "../../grid/grid.ts";
import type { Segment } from "../../grid/segment.ts";
import { compile } from "../../scenario/compile/compile.ts";
import type { Scenario, ScenarioBuilding, ScenarioObject } from "../../scenario/scenario.ts";
import { type Landmark, labelName, landmarksOf } from "../landmarks.ts";
import { rankOf } from "../places.ts";
import { indefinite } from "./grammar.ts";
import { nameFromId, withArticle } from "./names.ts";

/** On a map of more cells than this, it takes too long to find the patches of plain ground. */
const LARGE_MAP = 10_000;

const sceneries = new WeakMap<Scenario["map"], Scenery>();

/** A map's landmarks, by the names that they have aloud, and quick to find from a cell. */
export class Scenery {
  readonly grid: Grid;
  /** The buildings and the objects, by id. */
  readonly things = new Map<string, { readonly name: string; readonly isHidden: boolean }>();
  private readonly scenario: Scenario;
  private readonly hidden: Set<string>;
  private found: { all: Landmark[]; byCell: Map<number, Landmark[]> } | undefined;
  private refuges: readonly Landmark[] | undefined;

  static of(scenario: Scenario): Scenery {
    const scenery = sceneries.get(scenario.map) ?? new Scenery(scenario);
    sceneries.set(scenario.map, scenery);
    return scenery;
  }

  private constructor(scenario: Scenario) {
    const { layout, buildings, objects } = scenario.map;
    this.scenario = scenario;
    this.grid = new Grid(layout);
    const counts = new Map<string, number>();
    for (const { kind } of objects) counts.set(kind, (counts.get(kind) ?? 0) + 1);
    this.hidden = new Set(scenario.map.hidden.map(String));
    for (const one of buildings)
      this.things.set(one.id, { name: this.buildingName(one), isHidden: this.hides(one.cells) });
    for (const one of objects) {
      const name = objectName(one, counts.get(one.kind) === 1);
      this.things.set(one.id, { name, isHidden: one.hidden || this.hides(one.cells) });
    }
  }

  /** Whether all of these cells are kept from the players. */
  hides(cells: readonly Cell[]): boolean {
    return this.hidden.size > 0 && cells.every((cell) => this.hidden.has(String(cell)));
  }

  /** The players take a hidden door for a wall. */
  hasHiddenDoorNear(at: Cell, reach: number): boolean {
    return this.scenario.map.doors.some(
      ({ hidden, line }) => hidden && this.cellsAtEnds(line).some((end) => this.grid.steps(end, at) <= reach),
    );
  }

  isDoorHidden(id: string): boolean {
    const door = this.scenario.map.doors.find((one) => one.id === id);
    return door !== undefined && (door.hidden || this.hides(this.cellsAtEnds(door.line)));
  }

  private cellsAtEnds({ from, to }: Segment): Cell[] {
    return [from, to].map((end) => this.grid.cellAt(end));
  }

  private shownLabels(): Scenario["map"]["labels"] {
    return this.scenario.map.labels.filter(({ at, hidden }) => !hidden && !this.hides([this.grid.cellAt(at)]));
  }

  /** Those that cover a cell, the most telling first. */
  at(cell: Cell): readonly Landmark[] {
    const { map } = this.scenario;
    return (inArea(cell, mapArea(map)) && this.landmarks().byCell.get(cell[1] * map.width + cell[0])) || [];
  }

  /** Where people run to: the cellars, or the buildings over them, or with no cellar any roofed building. */
  shelters(): readonly Landmark[] {
    const { all } = this.landmarks();
    const cellars = all.filter(({ isCellar }) => isCellar);
    this.refuges ??=
      cellars.length > 0
        ? cellars.map((cellar) => this.at(cellar.cells[0]).find((one) => this.isRoofed(one)) ?? cellar)
        : all.filter((one) => this.isRoofed(one));
    return this.refuges;
  }

  isRoofed({ of }: Landmark): boolean {
    return of !== undefined && "build" in of && this.sizeOf(of.id).roof > 0;
  }

  /** A building's roof in cells, and its walls in cells' lengths. One that has been removed has neither. */
  sizeOf(id: string): { roof: number; walls: number } {
    const building = compile(this.scenario).ground.buildings.find((one) => one.id === id);
    return { roof: building?.roof.length ?? 0, walls: building?.walls.length ?? 0 };
  }

  private landmarks(): NonNullable<Scenery["found"]> {
    if (this.found) return this.found;
    const { map } = this.scenario;
    const plain = map.width * map.height > LARGE_MAP && { solid: [], difficult: [], elevation: [] };
    const all = landmarksOf({ ...this.scenario, map: { ...map, ...plain, labels: this.shownLabels() } }, this.grid)
      .filter(({ of, cells }) => !(of ? this.things.get(of.id)?.isHidden : this.hides(cells)))
      .map((one) => {
        const name = one.of && this.things.get(one.of.id)?.name;
        return name ? { ...one, name, isNamed: !/^an? /.test(name) } : one;
      })
      // A label such as "12" or "B4" is a key to the GM's notes.
      .filter(({ name }) => /\p{L}{2}/u.test(name.replace(/^(the|an?) /, "")))
      .sort((a, b) => rankOf(a) - rankOf(b) || a.cells.length - b.cells.length);
    const byCell = new Map<number, Landmark[]>();
    for (const one of all)
      for (const [x, y] of one.cells) byCell.set(y * map.width + x, [...(byCell.get(y * map.width + x) ?? []), one]);
    this.found = { all, byCell };
    return this.found;
  }

  private buildingName({ id, name, cells, rules }: ScenarioBuilding): string {
    const { buildings } = this.scenario.map;
    const own = name ? withArticle(name) : nameFromId(id);
    if (own) return own;
    const label = this.shownLabels().find(({ at }) => cells.some((cell) => sameCell(cell, this.grid.cellAt(at))));
    if (label && /\p{L}{2}/u.test(label.text)) return labelName(label.text, this.scenario);
    const isAlone = buildings.filter((other) => other.rules.fence === rules.fence).length === 1;
    return `${isAlone ? "the" : "a"} ${rules.fence ? "fence" : "building"}`;
  }
}

function objectName({ id, name, kind, rules }: ScenarioObject, isAlone: boolean): string {
  const own = name ? withArticle(name) : id.startsWith(kind) ? undefined : nameFromId(id);
  return own ?? (isAlone ? `the ${rules.name}` : indefinite(rules.name));
}
