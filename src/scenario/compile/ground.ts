import { newId } from "../../cache/ids.ts";
import { type Dice, isFlat, mapParts } from "../../dice/dice.ts";
import { keyed } from "../../dice/luck.ts";
import { isBesideObject, isLowGround } from "../../engine/ground/bracing.ts";
import type { Building, Ground, MapObject, Part, Roof } from "../../engine/ground/pieces.ts";
import { compilePeril, type Peril } from "../../engine/perils/peril.ts";
import type { PerilSpec } from "../../engine/perils/spec.ts";
import type { Rules } from "../../engine/rules.ts";
import { areaAround, type Cell, inArea, packed } from "../../grid/cell.ts";
import { pointsBeside } from "../../grid/segment.ts";
import { PlaceTable } from "../../grid/terrain/place-table.ts";
import type { Terrain } from "../../grid/terrain/terrain.ts";
import type { ScenarioMap } from "../scenario.ts";
import { CompiledParts } from "./parts.ts";

/** A share of the number of dice, with at least one of each sort left. */
function lighter(damage: Dice, weight: number): Dice {
  return mapParts(damage, (dice) => ({
    ...dice,
    handfuls: dice.handfuls.map(({ count, sides }) => ({
      count: Math.round(count * weight) || Math.sign(count),
      sides,
    })),
    plus: Math.round(dice.plus * weight) || (isFlat(dice) ? Math.sign(dice.plus) : 0),
  }));
}

/** The game's peril, with dice for something of this weight. */
export function perilOfWeight(spec: PerilSpec, weight: number): PerilSpec | undefined {
  if (weight === 0) return undefined;
  const scaled = <Effect extends Pick<PerilSpec, "damage"> | undefined>(effect: Effect): Effect =>
    effect?.damage ? { ...effect, damage: lighter(effect.damage, weight) } : effect;
  return { ...scaled(spec), onMiss: scaled(spec.onMiss), onCritical: scaled(spec.onCritical) };
}

const grounds = new CompiledParts<ScenarioMap, Ground>();

export function compileGround(map: ScenarioMap, terrain: Terrain, rules: Rules): Ground {
  return grounds.of(map, [terrain, rules], () => groundOf(map, terrain, rules));
}

function groundOf(map: ScenarioMap, terrain: Terrain, rules: Rules): Ground {
  const perils = new Map<string, Peril | undefined>();
  const perilOf = (key: "collapse" | "wreckage", weight: number): Peril | undefined => {
    const spec = perils.has(key + weight) ? undefined : perilOfWeight(rules[key], weight);
    if (spec) perils.set(key + weight, compilePeril(spec, rules));
    return perils.get(key + weight);
  };
  const parts = partsOf(map, terrain);
  const isRoof = (cell: Cell): boolean =>
    terrain.whollyInLayer("roofs", terrain.singleCell, cell) &&
    !terrain.whollyInLayer("cellars", terrain.singleCell, cell);
  const owned = new Set<string>();
  const buildings = map.buildings.map(({ id, rules: build, cells }, index): Building => {
    const own = parts.filter(({ building }) => building === index);
    const roof = build.fence ? [] : cells.filter((cell) => isRoof(cell) && !owned.has(String(cell))).map(packed);
    for (const cell of roof) owned.add(String(cell));
    const all = [...cells, ...own.flatMap(({ beside }) => beside)];
    return {
      ...keyed(id),
      index,
      rules: build,
      openings: own.filter(({ isOpening }) => isOpening),
      walls: own.filter(({ isOpening }) => !isOpening),
      roof,
      cells,
      box: areaAround(all.map(packed)),
      hasCellar: all.some((cell) => terrain.whollyInLayer("cellars", terrain.singleCell, cell)),
      collapse: perilOf("collapse", build.weight),
    };
  });
  const gates = new Map(map.blocks.map(({ object }, i) => [object, terrain.gates.length + i]));
  const objects = map.objects.map(({ id, at, rules: kind, footprint }, index): MapObject => {
    const passage = terrain.passage(footprint);
    const impact = perilOf("wreckage", kind.weight);
    return {
      ...keyed(id),
      index,
      at: packed(at),
      rules: kind,
      footprint: passage.footprint,
      passage,
      cells: passage.footprint.cells(packed(at)),
      gate: gates.get(index),
      impact,
    };
  });
  const walls = parts.filter(({ isOpening, isFence }) => !isOpening && !isFence);
  const loose = walls.some(({ building }) => building === undefined)
    ? map.roofs.filter((cell) => isRoof(cell) && !owned.has(String(cell)))
    : [];
  const roofs = [
    ...buildings.map((building) => ({ building, cells: building.roof, collapse: building.collapse })),
    ...touchingGroups(loose.map(packed), terrain).map((cells) => ({
      building: undefined,
      cells,
      collapse: perilOf("collapse", 1),
    })),
  ];
  const anchors = objects.filter(({ rules: { fixed } }) => fixed);
  const supported = withSupports(roofs, walls, terrain);
  const roofsOn = new Map<number, number[]>();
  for (const [i, { supports }] of supported.entries())
    for (const gate of supports) roofsOn.set(gate, [...(roofsOn.get(gate) ?? []), i]);
  return {
    cacheId: newId(),
    buildings,
    objects,
    roofs: supported,
    roofsOn,
    anchors,
    firstAnchor: new PlaceTable(terrain.region, (body, at) =>
      anchors.findIndex((one) => isBesideObject(terrain, one, body, at)),
    ),
    hollows: new PlaceTable(terrain.region, (body, at) => Number(isLowGround(terrain, body, at))),
    shelters: objects.filter(({ rules: { shelter } }) => shelter),
    debris: compilePeril(rules.debris, rules),
    hasLastResorts: anchors.length > 0 || !terrain.heights.isFlat,
  };
}

interface OwnedPart extends Part {
  readonly building: number | undefined;
  readonly isOpening: boolean;
  readonly isFence: boolean;
}

/** Every gate that is part of a wall. */
function partsOf({ blocks }: ScenarioMap, { gates, grid }: Terrain): OwnedPart[] {
  const lines = gates.map((part, gate) => ({
    gate,
    beside: pointsBeside(part.line).map((point) => packed(grid.cellAt(point))),
    building: part.building,
    isOpening: !("window" in part) || part.window,
    isFence: "low" in part && part.low === true,
  }));
  const solids = blocks.flatMap(({ cells: [cell], building }, i) => {
    const beside = [packed(cell), ...grid.straightFirst[0].map((direction) => grid.step(cell, direction))];
    return building === undefined
      ? []
      : [{ gate: gates.length + i, beside, building, isOpening: false, isFence: false }];
  });
  return [...lines, ...solids];
}

/** Roofed cells that touch make one roof. */
function touchingGroups(cells: readonly Cell[], { grid }: Terrain): Cell[][] {
  const left = new Map(cells.map((cell) => [String(cell), cell]));
  const stretches: Cell[][] = [];
  for (const [key, start] of left) {
    const stretch = [start];
    left.delete(key);
    for (const cell of stretch)
      for (const next of grid.straightFirst[0].map((direction) => grid.step(cell, direction)))
        if (left.delete(String(next))) stretch.push(next);
    stretches.push(stretch);
  }
  return stretches;
}

function withSupports(
  roofs: readonly Omit<Roof, "supports" | "lasting">[],
  walls: readonly Part[],
  terrain: Terrain,
): Roof[] {
  const { grid } = terrain;
  const gatesByCell = new Map<string, number[]>();
  for (const { gate, beside } of roofs.length > 0 ? walls : [])
    for (const cell of beside) gatesByCell.set(String(cell), [...(gatesByCell.get(String(cell)) ?? []), gate]);
  return roofs.flatMap((roof) => {
    const supports = [...new Set(roof.cells.flatMap((cell) => gatesByCell.get(String(cell)) ?? []))];
    const isWalled = (cell: Cell): number =>
      grid.straightFirst[0].filter(
        (direction) => !terrain.narrowest.canStep(cell, direction) && inArea(grid.step(cell, direction), terrain.area),
      ).length;
    const lasting = roof.cells.reduce((sum, cell) => sum + isWalled(cell), 0);
    return roof.cells.length > 0 && (roof.building || supports.length > 0) ? [{ ...roof, supports, lasting }] : [];
  });
}
