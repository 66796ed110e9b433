import { newWorld } from "../../engine/new-world.ts";
import type { Snapshot } from "../../engine/world.ts";
import type { HazardKind } from "../../rules/ruleset.ts";
import { compile } from "../compile/compile.ts";
import { turnOrder } from "../compile/turn-order.ts";
import { laterWeatherOf } from "../resolve/optional-rules.ts";
import type { Scenario } from "../scenario.ts";
import { type Game, type PlayedRound, roundsOf, type Shape } from "./game.ts";
import { groundShapeOf, hashOfLine, matchGround } from "./ground-shape.ts";
import { hashOf, idOf, placesIn } from "./matching.ts";
import { recastEvents, recastGround } from "./recast-ground.ts";
import { limitedAbilities, renamedUses } from "./uses.ts";

// A world refers to things by their place in a list. This file matches those places between two versions of a scenario.

const shapes = new WeakMap<Scenario["map"], Shape>();

export function shapeOf(scenario: Scenario): Shape {
  const { book, map, creatures, hazards, weather, wind, snow } = scenario;
  // Each loading of a scenario has a map of its own, which its copies with another seed or game share.
  const shape = shapes.get(map) ?? {
    rules: book.id,
    layout: map.layout,
    width: map.width,
    order: turnOrder(scenario),
    creatures: creatures.map((creature) => {
      const { id, name, at, hp, route, ropedTo, altitude } = creature;
      const abilities = limitedAbilities(creature);
      return {
        id,
        name,
        at,
        hp,
        ...(route.length > 0 && { route: hashOf(route) }),
        ...(ropedTo !== undefined && { ropedTo }),
        ...(altitude > 0 && { altitude }),
        ...(abilities.length > 0 && { abilities }),
      };
    }),
    hazards: hazards.map(({ id, name, rules, at, course, heading }) => ({
      id,
      name: name ?? `The ${rules.name}`,
      at,
      course: hashOf(course.moves === "path" ? course.path : heading ? [course.moves, heading] : course.moves),
      ...shapeHashOf(rules),
    })),
    doors: map.doors.map(({ id, open, line, building }) => ({
      id,
      open,
      ...(building !== undefined && { line: hashOfLine(line) }),
    })),
    sections: map.sections.map(({ line }) => hashOfLine(line)),
    weather: [
      ...weather.map(({ id, rules }) => ({ id, name: rules.name, isRing: false })),
      ...hazards.flatMap(({ id, rules }) => (rules.ring ? [{ id, name: rules.ring.weather, isRing: true }] : [])),
      ...laterWeatherOf(scenario).map(({ id, rules }) => ({ id, name: rules.name, isRing: false, isLater: true })),
    ],
    wind: wind ?? null,
    snow,
    ...groundShapeOf(scenario),
  };
  shapes.set(map, shape);
  return shape;
}

/** Only where it has any, so that the shape of a stored game stays as it was. */
function shapeHashOf(rules: HazardKind): { cells?: number } {
  const { size, across, spreads, stopsAtWalls, trail } = rules;
  const flows = "whenBlocked" in rules && rules.whenBlocked === "flow";
  return across || spreads || flows || trail
    ? { cells: hashOf([size, across, !spreads, flows, stopsAtWalls, !trail]) }
    : {};
}

/** Every step of a game is compared with the scenario, and most steps share a shape. */
const compared = new WeakMap<Shape, { other: Shape; isSame: boolean }>();

export function isSameShape(a: Shape, b: Shape): boolean {
  if (a === b) return true;
  const known = compared.get(a);
  const isSame = known?.other === b ? known.isSame : JSON.stringify(a) === JSON.stringify(b);
  compared.set(a, { other: b, isSame });
  return isSame;
}

export const weatherKey = ({ id, isRing, isLater }: Shape["weather"][number]): string =>
  `${isLater ? "later" : isRing} ${id}`;

/** The same state of play in the lists of another version of the scenario. Whoever is new to it is absent. */
export function recast(world: Snapshot, was: Shape, scenario: Scenario): Snapshot {
  const now = shapeOf(scenario);
  if (isSameShape(was, now)) return world;
  const fresh = newWorld(compile(scenario), world.seed);
  const hazards = placesIn(was.hazards, now.hazards, idOf);
  return {
    ...world,
    ...placeInOrder(world, was.order, now.order),
    ...recastGround(world, fresh, was, now, scenario),
    scenario: fresh.scenario,
    creatures: placesIn(was.creatures, now.creatures, idOf).map((from, i) => {
      if (from < 0) return { ...fresh.creatures[i], status: "absent" };
      const used = renamedUses(world.creatures[from].used, was.creatures[from].abilities, now.creatures[i].abilities);
      return { ...renumbered(world.creatures[from], hazards, now), used };
    }),
    funnels: hazards.map((from, i) => world.funnels[from] ?? fresh.funnels[i]),
    doors: matchGround(was, now, scenario).doors.map((from, i) => world.doors[from] ?? fresh.doors[i]),
    weather: placesIn(was.weather, now.weather, weatherKey).map((from, i) => world.weather[from] ?? fresh.weather[i]),
  };
}

/** A game's rounds, to be shown on the map of this version of its scenario. */
export function roundsOn({ steps }: Game, scenario: Scenario): PlayedRound[] {
  const now = shapeOf(scenario);
  const recastSteps = steps.map((step) =>
    isSameShape(step.shape, now) ? step : { ...step, events: recastEvents(step.events, step.shape, now, scenario) },
  );
  return roundsOf(recastSteps).map((round) => ({ ...round, world: recast(round.world, round.shape, scenario) }));
}

/** Whoever was next is still next. One that is gone passes the turn on. */
function placeInOrder(
  { turn, inRound, acting }: Snapshot,
  was: readonly string[],
  now: readonly string[],
): Pick<Snapshot, "turn" | "acting"> {
  if (!inRound) return { turn: 0, acting: null };
  const next = was.slice(turn).find((id) => now.includes(id));
  return { turn: next === undefined ? now.length : now.indexOf(next), acting: acting?.id === next ? acting : null };
}

type CreatureState = Snapshot["creatures"][number];

/** `hazards` gives the old place of each hazard that there is now. */
function renumbered(state: CreatureState, hazards: readonly number[], { creatures }: Shape): CreatureState {
  const kept = (link: string | null): string | null => (creatures.some(({ id }) => id === link) ? link : null);
  const now = (old: number | null | undefined): number | null =>
    typeof old === "number" && hazards.includes(old) ? hazards.indexOf(old) : null;
  const funnel = now(state.held?.funnel);
  const safe = Object.entries(state.safeUntil ?? {}).filter(([hazard]) => now(Number(hazard)) !== null);
  return {
    ...state,
    held: state.held && funnel !== null ? { ...state.held, funnel } : null,
    carrying: kept(state.carrying),
    carriedBy: kept(state.carriedBy),
    escort: kept(state.escort),
    ropedTo: kept(state.ropedTo),
    metAgainBy: now(state.metAgainBy),
    safeUntil: state.safeUntil && Object.fromEntries(safe.map(([hazard, until]) => [now(Number(hazard)), until])),
  };
}
