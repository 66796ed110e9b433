import { keyed } from "../../dice/luck.ts";
import { fireNumber } from "../../engine/fire.ts";
import { type CreatureState, newWorld, type Snapshot, thawed, type World } from "../../engine/world.ts";
import { compile, turnOrder } from "../compile.ts";
import type { Scenario } from "../scenario.ts";
import type { Shape } from "./game.ts";

// A world refers to things by their place in a list. This file matches those places between two versions of a scenario.

const shapes = new WeakMap<Scenario["map"], Shape>();

const hashOf = (value: unknown): number => keyed(JSON.stringify(value)).key;

export function shapeOf(scenario: Scenario): Shape {
  const { book, map, creatures, hazards, weather, wind, snow } = scenario;
  // Each loading of a scenario has a map of its own, which its copies with another seed or game share.
  const shape = shapes.get(map) ?? {
    rules: book.id,
    layout: map.layout,
    width: map.width,
    order: turnOrder(scenario),
    creatures: creatures.map(({ id, name, at, hp, route, ropedTo }) => ({
      id,
      name,
      at,
      hp,
      ...(route.length > 0 && { route: hashOf(route) }),
      ...(ropedTo !== undefined && { ropedTo }),
    })),
    hazards: hazards.map(({ id, name, rules, at, course }) => ({
      id,
      name: name ?? `The ${rules.name}`,
      at,
      course: hashOf(course.moves === "path" ? course.path : course.moves),
    })),
    doors: map.doors.map(({ id, open }) => ({ id, open })),
    sections: map.sections.map(({ line }) => hashOf(line)),
    weather: [
      ...weather.map(({ id, rules }) => ({ id, name: rules.name, isRing: false })),
      ...hazards.flatMap(({ id, rules }) => (rules.ring ? [{ id, name: rules.ring.weather, isRing: true }] : [])),
    ],
    wind: wind ?? null,
    snow,
  };
  shapes.set(map, shape);
  return shape;
}

export function isSameShape(a: Shape, b: Shape): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

/** For each of `now`, its place in `before`, or -1. Of several with one key, the first matches the first, and so on. */
export function placesIn<Item>(
  before: readonly Item[],
  now: readonly Item[],
  keyOf: (item: Item) => unknown,
): number[] {
  const places = new Map<unknown, number[]>();
  for (const [i, item] of before.entries()) places.set(keyOf(item), [...(places.get(keyOf(item)) ?? []), i]);
  return now.map((item) => places.get(keyOf(item))?.shift() ?? -1);
}

export const idOf = ({ id }: { readonly id: string }): string => id;
export const weatherKey = ({ id, isRing }: Shape["weather"][number]): string => `${isRing} ${id}`;

/** The same state of play in the lists of another version of the scenario. Whoever is new to it is absent. */
export function recast(world: Snapshot, was: Shape, scenario: Scenario): Snapshot {
  const now = shapeOf(scenario);
  if (isSameShape(was, now)) return world;
  const [old, fresh] = [thawed(world), newWorld(compile(scenario), world.seed)];
  const hazards = placesIn(was.hazards, now.hazards, idOf);
  const doors = placesIn(was.doors, now.doors, idOf);
  const sections = placesIn(was.sections, now.sections, Number);
  const gates = [...doors, ...sections.map((i) => (i < 0 ? i : was.doors.length + i))];
  const fires = Object.keys(old.doused).flatMap((number) => {
    const [x, y] = [(Number(number) - 1) % was.width, Math.floor((Number(number) - 1) / was.width)];
    return x < now.width ? [fireNumber(now, [x, y])] : [];
  });
  return {
    ...old,
    ...placeInOrder(old, was.order, now.order),
    scenario: fresh.scenario,
    creatures: placesIn(was.creatures, now.creatures, idOf).map((from, i) =>
      from < 0 ? { ...fresh.creatures[i], status: "absent" } : renumbered(old.creatures[from], hazards, now),
    ),
    funnels: hazards.map((from, i) => old.funnels[from] ?? fresh.funnels[i]),
    doors: doors.map((from, i) => old.doors[from] ?? fresh.doors[i]),
    broken: Object.fromEntries(gates.flatMap((from, i) => (old.broken[from] ? [[i, true]] : []))),
    doused: Object.fromEntries(fires.map((number) => [number, true])),
    weather: placesIn(was.weather, now.weather, weatherKey).map((from, i) => old.weather[from] ?? fresh.weather[i]),
  };
}

/** Whoever was next is still next. One that is gone passes the turn on. */
function placeInOrder(
  { turn, inRound, acting }: World,
  was: readonly string[],
  now: readonly string[],
): Pick<World, "turn" | "acting"> {
  if (!inRound) return { turn: 0, acting: null };
  const next = was.slice(turn).find((id) => now.includes(id));
  return { turn: next === undefined ? now.length : now.indexOf(next), acting: acting?.id === next ? acting : null };
}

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
