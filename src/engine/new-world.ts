import { CLIMBING } from "./creatures/condition-ids.ts";
import type { Setup } from "./setup.ts";
import type { World } from "./world.ts";

const NO_CELLS = {};

const NOTHING: readonly never[] = [];

export function newWorld(setup: Setup, seed: string): World {
  return {
    scenario: setup.mark,
    seed,
    round: 0,
    turn: 0,
    inRound: false,
    acting: null,
    wind: null,
    creatures: setup.creatures.map(({ id, at, hp, climbing, arrives, ropedTo, altitude }) => ({
      id,
      at,
      hp,
      status: arrives === undefined ? "up" : "absent",
      conditions: climbing ? [{ id: CLIMBING, intensity: null, until: null }] : [],
      nonlethal: 0,
      dying: null,
      caught: false,
      held: null,
      metAgainBy: null,
      safeUntil: null,
      exposure: null,
      waypoint: 0,
      lead: null,
      shaken: false,
      losesTurn: false,
      used: NOTHING,
      altitude,
      carrying: null,
      carriedBy: null,
      escort: null,
      ropedTo: ropedTo ?? null,
      rolled: [],
    })),
    funnels: setup.hazards.map(({ id, at }) => ({
      id,
      at,
      phase: "coming",
      waypoint: 0,
      fadesIn: null,
      lastRound: null,
      spent: false,
      lastMove: null,
      form: null,
      debrisUntil: 0,
      facing: null,
      cells: null,
      grown: 0,
      deflected: false,
      trail: NOTHING,
      faced: NOTHING,
    })),
    doors: setup.terrain.map.doors.map(({ open }) => open),
    broken: {},
    doused: NO_CELLS,
    buildings: setup.ground.buildings.map(({ id }) => ({
      id,
      quality: null,
      openingsLost: 0,
      roofLost: 0,
      wallsDown: 0,
    })),
    objects: setup.ground.objects.map(({ id, at }) => ({
      id,
      at,
      status: "standing",
      quality: null,
      heading: null,
      smashed: false,
    })),
    roofless: NO_CELLS,
    rubble: NO_CELLS,
    snow: setup.snow,
    weather: setup.hasWeather
      ? [...setup.weather, ...setup.rings, ...setup.timedWeather.filter(({ isLater }) => isLater)].map(() => ({
          due: [0, 0, 0, 0],
          snowRate: null,
        }))
      : [],
  };
}
