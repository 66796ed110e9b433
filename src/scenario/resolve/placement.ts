import type { Creature, Funnel, Setup } from "../../engine/setup.ts";
import { type Cell, inArea } from "../../grid/cell.ts";
import type { Gates } from "../../grid/terrain/map-data.ts";
import type { Findings, Path } from "../problems.ts";
import type { Scenario } from "../scenario.ts";
import { cellWords } from "../words.ts";
import { offTheMap } from "./ground.ts";

/** Checks that everything has room where the scenario puts it. */
export function checkPlacement(scenario: Scenario, setup: Setup, findings: Findings): void {
  const { doors } = scenario.map;
  const atStart = { doors: doors.map(({ open }) => open), broken: {} };
  for (const creature of setup.creatures) {
    const { at, footprint, index } = creature;
    const path = ["creatures", index, "at"];
    checkRoom(setup, creature, at, atStart, path, findings);
    // One who arrives later takes the nearest free place.
    const other = setup.creatures.find(
      (other) =>
        other.index < index && other.arrives === creature.arrives && footprint.overlaps(at, other.footprint, other.at),
    );
    if (other)
      findings.error(
        path,
        `${creature.id} overlaps ${other.id} at the start; move one, or give it "arrives" for a later round`,
      );
    const partner = setup.creaturesById.get(creature.ropedTo ?? "");
    const { ropeLength } = setup.rules;
    // It is no error, since the two may stand side by side in a game at the table.
    if (partner && footprint.gap(at, partner.footprint, partner.at) > ropeLength)
      findings.warn(
        ["creatures", index, "ropedTo"],
        `${partner.id} starts further off than a rope's ${ropeLength} cells, so the rope is lost at once`,
      );
    for (const [i, to] of creature.route.entries()) {
      if (!inArea(to, setup.terrain.area))
        findings.error(["creatures", index, "route", i], offTheMap(to, scenario.map));
    }
  }
  warnOfOverlaps(scenario, setup, findings);
  for (const funnel of setup.funnels) {
    const path = ["hazards", funnel.index];
    checkBounds(funnel, funnel.at, [...path, "at"], findings);
    checkWalls(setup, funnel, [...path, "at"], findings);
    if (funnel.course.moves !== "path") continue;
    for (const [i, at] of funnel.course.path.entries()) checkBounds(funnel, at, [...path, "path", i], findings);
  }
  for (const intervention of scenario.interventions) {
    const creature = setup.creatures.find(({ id }) => id === intervention.on);
    if (creature && (intervention.do === "move" || intervention.do === "walk" || intervention.do === "teleport"))
      checkRoom(setup, creature, intervention.to, undefined, [...intervention.path, "to"], findings);
  }
}

/** None is an error: in a game, what was there first may have been blown away. */
function warnOfOverlaps({ map }: Scenario, { ground }: Setup, findings: Findings): void {
  const firstObject =
    map.doors.length + map.sections.length + map.blocks.filter(({ object }) => object === undefined).length;
  const wallsOnly = {
    doors: map.doors.map(() => true),
    broken: Object.fromEntries(map.blocks.map((_, i) => [firstObject + i, true as const])),
  };
  const taken = new Map<string, string>();
  for (const { id, index, at, passage } of ground.objects) {
    const cells = map.objects[index].cells.map(String);
    const other = cells.map((cell) => taken.get(cell)).find((one) => one !== undefined);
    const why = other ? `overlaps ${other}` : !passage.fits(at, wallsOnly) && "is in a wall or a solid cell";
    if (why) findings.warn(["map", "objects", index, "at"], `${id} at ${cellWords(at)} ${why}`);
    for (const cell of cells) taken.set(cell, id);
  }
  const owners = new Map<string, string>();
  for (const { id, index, cells, openings, walls, roof } of ground.buildings) {
    const other =
      roof.length + walls.length + openings.length === 0 && cells.map((cell) => owners.get(String(cell))).find(Boolean);
    if (other && !map.buildings[index].rules.fence)
      findings.warn(
        ["map", "buildings", index],
        `has nothing of its own: ${other} is listed first, and so has the roof and the walls there`,
      );
    for (const cell of roof) owners.set(String(cell), id);
  }
}

function checkRoom(
  { terrain, ground }: Setup,
  { id, footprint, passage }: Creature,
  at: Cell,
  gates: Gates | undefined,
  path: Path,
  findings: Findings,
): void {
  const outside = footprint.cells(at).find((cell) => !inArea(cell, terrain.area));
  if (outside) findings[terrain.walled ? "error" : "warn"](path, `${id}: ${offTheMap(outside, terrain.map)}`);
  if (passage.fits(at, gates) || (outside && terrain.walled)) return;
  const covered = footprint.cells(at).map(String);
  const block = gates && terrain.map.blocks.find(({ cells }) => cells.some((cell) => covered.includes(String(cell))));
  const object = ground.objects[block?.object ?? -1];
  const why = object
    ? `overlaps ${object.id}, which nothing can enter`
    : block || terrain.touchesLayer("solid", footprint, at)
      ? "is inside a solid cell"
      : "has no room: a wall or a closed door runs through that place, which makes it solid";
  findings.error(path, `${id} at [${at.join(", ")}] ${why}`);
}

/** A front or a cloud only loses the cells that are solid. Doors and what can break may be gone by the time that it comes. */
function checkWalls(
  { terrain }: Setup,
  { id, rules, footprint, at, isShaped }: Funnel,
  path: Path,
  findings: Findings,
): void {
  if (!rules.stopsAtWalls) return;
  const fits = isShaped
    ? footprint.cells(at).some((cell) => terrain.narrowest.fits(cell))
    : terrain.passage(footprint.size).fits(at);
  if (!fits)
    findings.error(
      path,
      `${id} at ${cellWords(at)} has no room: it stops at walls, and a wall or a solid cell is there`,
    );
}

function checkBounds({ id, bounds, footprint }: Funnel, at: Cell, path: Path, findings: Findings): void {
  const broken = bounds.find(({ area }) => !footprint.whollyIn(at, area));
  if (!broken) return;
  const bound = broken.name === "edge" ? "the map, whose edge is a wall" : 'the area that it is kept "within"';
  findings.error(path, `at [${at.join(", ")}], ${id} sticks out of ${bound}`);
}
