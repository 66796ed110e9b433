import { CLIMBING } from "../../engine/condition-ids.ts";
import { lastingCondition } from "../../engine/conditions.ts";
import { displace } from "../../engine/displace.ts";
import { storeCells } from "../../engine/hazards/extent.ts";
import { touchDown } from "../../engine/hazards/life-span.ts";
import { placeHazard } from "../../engine/hazards/place.ts";
import { isFree, nearestFree, takesRoom } from "../../engine/room.ts";
import { isWithinRope } from "../../engine/ropes.ts";
import { arrive, rollWind } from "../../engine/round.ts";
import type { Funnel } from "../../engine/setup.ts";
import { type Simulation, type Situation, stateOf } from "../../engine/simulation.ts";
import { recordStep, type Snapshot } from "../../engine/snapshots.ts";
import { INCH } from "../../engine/weather/current.ts";
import { sameCell } from "../../grid/cell.ts";
import { compile, rescripted } from "../compile.ts";
import { LIMITS } from "../limits.ts";
import { Findings } from "../problems.ts";
import type { Placed, Scenario } from "../scenario.ts";
import { capital, cellWords } from "../words.ts";
import { sharingLists } from "./differences.ts";
import { fitGround } from "./fit-ground.ts";
import { fitHeights } from "./fit-height.ts";
import { type Game, type LogLine, lastStep, placeOf, type Shape, type Tell } from "./game.ts";
import { matchGround } from "./ground-shape.ts";
import { idOf, placesIn } from "./matching.ts";
import { isSameShape, recast, shapeOf, weatherKey } from "./recast.ts";
import { upgradedGame } from "./upgrade.ts";

// A change to the scenario in mid-game holds from now on. It becomes a step of the game, and earlier steps stay as they are.

/** A fight that plays on from a game lasts at least this many more rounds. */
const ROUNDS_AHEAD = 3;

/** A game is played without the scenario's what-if branch. */
export function withoutBranches(scenario: Scenario): Scenario {
  const isOwn = ({ path }: Placed): boolean => path[0] !== "whatIf" && path[0] !== "table";
  const [pins, interventions] = [scenario.pins.filter(isOwn), scenario.interventions.filter(isOwn)];
  return rescripted(scenario, { pins, interventions, whatIf: undefined, table: undefined });
}

/** In a game, a rope goes by where the two stand, and not by where they started. */
export function warningsInGame({ warnings }: Scenario): Scenario["warnings"] {
  return warnings.filter(({ path }) => path[0] !== "creatures" || path[2] !== "ropedTo");
}

/** The scenario with a game's seed, and with the game fitted to it. */
export function withGame(scenario: Scenario, game: Game, findings = new Findings(scenario.file)): Scenario {
  const plain = withoutBranches(scenario);
  const rounds = Math.min(LIMITS.rounds, Math.max(scenario.rounds, placeOf(game).round - 1 + ROUNDS_AHEAD));
  const own = fitted(upgradedGame(game), plain, findings);
  return rescripted(plain, { seed: game.seed, rounds, game: own, warnings: warningsInGame(scenario) });
}

function fitted(game: Game, scenario: Scenario, findings: Findings): Game {
  const { world, shape } = lastStep(game);
  const now = shapeOf(scenario);
  const was = isSameShape(shape, now) ? now : shape;
  if (was.rules !== now.rules || was.layout !== now.layout)
    findings.refuse(["game"], "a game at the table keeps its ruleset and its grid; end the game to change them");
  const lines: LogLine[] = [];
  const step = recordStep(compile(scenario), recast(world, was, scenario), (sim) => {
    const events = sim.events ?? [];
    let told = 0;
    const tell: Tell = (text, event = { type: "edit", rule: "intervention" }) => {
      if (events.length === told) events.push(event);
      lines.push({ text, event: told, rules: ["intervention"] });
      told = events.length;
    };
    fitHazards(sim, was, now, tell);
    fitDoors(sim, was, now, scenario, tell);
    fitGround(sim, { was, now, scenario, before: world }, tell);
    fitCreatures(sim, was, now, tell);
    fitHeights(sim, was, now, tell);
    fitRopes(sim, was, now, world, tell);
    fitWeather(sim, was, now, tell);
    // One who is set down in a funnel meets it on its next move, so that an edit rolls nothing against anyone.
    sim.reactions.length = 0;
  });
  if (lines.length === 0 && was === now) return game;
  // All edits since the last move count as one. Else a line that is cut and pasted would come back as a fresh creature.
  if (lastStep(game).cause === "edit" && game.steps.length > 1)
    return fitted({ ...game, steps: game.steps.slice(0, -1) }, scenario, findings);
  return { ...game, steps: [...game.steps, { ...step, lines, shape: sharingLists(now, shape), cause: "edit" }] };
}

function tellRemoved(was: Shape["creatures" | "hazards"], now: Shape["creatures" | "hazards"], tell: Tell): void {
  for (const { id, name } of was) if (!now.some((one) => one.id === id)) tell(`${name} is taken out of the game.`);
}

function fitHazards(sim: Simulation, was: Shape, now: Shape, tell: Tell): void {
  tellRemoved(was.hazards, now.hazards, tell);
  for (const [i, from] of placesIn(was.hazards, now.hazards, idOf).entries()) {
    const [hazard, state, old, { name, at, course, cells }] = [
      sim.setup.hazards[i],
      sim.world.funnels[i],
      was.hazards[from],
      now.hazards[i],
    ];
    if (state.form && (hazard.type !== "funnel" || !hazard.forms.some(({ form }) => form === state.form))) {
      state.form = null;
      tell(`${name} is no longer a devil.`);
    }
    if (!hazard.trail && state.trail.length > 0) {
      state.trail = [];
      tell(`${name} no longer has a trail.`);
    }
    if (!hazard.rules.spreads) state.grown = 0;
    // What it has spread over stays, for as long as it is one that spreads.
    if (!hazard.rules.spreads && old?.cells !== cells) state.cells = null;
    if (!old && hazard.start <= Math.max(1, sim.world.round)) {
      touchDown(sim, hazard);
      tell(`${name} appears at ${cellWords(at)}.`);
    } else if (hazard.type === "flood") {
      state.waypoint = Math.min(state.waypoint, hazard.channel.length - 1);
      state.at = hazard.channel[state.waypoint];
    } else if (old) {
      if (old.course !== course) restartCourse(sim, hazard);
      if (state.phase === "down") storeCells(sim, hazard);
      const isInside = hazard.bounds.every(({ area }) => hazard.footprint.whollyIn(state.at, area));
      if (sameCell(old.at, at) && isInside) continue;
      placeHazard(sim, hazard, at);
      tell(`${name} is now at ${cellWords(at)}.`);
    }
  }
}

/** It sets out on a new course from where it stands. */
export function restartCourse(situation: Situation, funnel: Funnel): void {
  const state = situation.world.funnels[funnel.index];
  Object.assign(state, { waypoint: 0, facing: null, deflected: false });
  if (!funnel.rules.spreads) state.cells = null;
  if (state.phase === "down") storeCells(situation, funnel);
}

function fitDoors({ world }: Simulation, was: Shape, now: Shape, scenario: Scenario, tell: Tell): void {
  for (const [i, from] of matchGround(was, now, scenario).doors.entries()) {
    const { id, open } = now.doors[i];
    if (from < 0 || was.doors[from].open === open || world.doors[i] === open) continue;
    world.doors[i] = open;
    tell(`The GM ${open ? "opens" : "closes"} ${id}.`, { type: "door", rule: "intervention", door: id, open });
  }
}

function fitCreatures(sim: Simulation, was: Shape, now: Shape, tell: Tell): void {
  tellRemoved(was.creatures, now.creatures, tell);
  for (const [i, from] of placesIn(was.creatures, now.creatures, idOf).entries()) {
    const [creature, old, { name }] = [sim.setup.creatures[i], was.creatures[from], now.creatures[i]];
    const state = stateOf(sim, creature);
    if (state.status === "absent") {
      const { at, hp, altitude, climbing, ropedTo = null } = creature;
      Object.assign(state, { at, hp, altitude, ropedTo, conditions: climbing ? [lastingCondition(CLIMBING)] : [] });
      if ((creature.arrives ?? 0) > sim.world.round) continue;
      arrive(sim, creature);
      tell(`${name} joins the game at ${cellWords(state.at)}.`);
      continue;
    }
    if (old.hp !== creature.hp && state.status === "up") {
      // The damage that it has taken stays.
      state.hp = Math.max(1, state.hp + creature.hp - old.hp);
      state.nonlethal = Math.max(0, Math.min(state.nonlethal, creature.hp - state.hp));
      const event = { type: "set-hp", rule: "intervention", on: creature.id, hp: state.hp } as const;
      tell(`${name} now has ${state.hp} of ${creature.hp} hp.`, event);
    }
    if (old.route !== now.creatures[i].route) state.waypoint = 0;
    const isMoved = !sameCell(old.at, creature.at);
    // The dead give way to the living, but are not left inside a wall or an object.
    const isBuiltOver =
      state.status === "dead" && !state.held && state.carriedBy === null && !creature.passage.fits(state.at, sim.world);
    if (!isMoved && !isBuiltOver && (!takesRoom(state) || isFree(sim, creature, state.at))) continue;
    const to = nearestFree(sim, creature, isMoved ? creature.at : state.at);
    if (!to) continue;
    displace(sim, creature, to, "placed", { type: "place", rule: "intervention", on: creature.id, to });
    tell(
      `${name} ${isMoved ? "is now at" : `has no room, and ${state.status === "up" ? "steps" : "is moved"} to`} ${cellWords(to)}.`,
    );
  }
}

/** Call once everyone is in place, since a rope has to reach between the two as they stand. */
function fitRopes(sim: Simulation, was: Shape, now: Shape, before: Snapshot, tell: Tell): void {
  for (const [i, from] of placesIn(was.creatures, now.creatures, idOf).entries()) {
    const [creature, { name }] = [sim.setup.creatures[i], now.creatures[i]];
    const [state, partner] = [stateOf(sim, creature), sim.setup.creaturesById.get(creature.ropedTo ?? "")];
    const hasJoined = (before.creatures[from]?.status ?? "absent") === "absent";
    const isChanged = was.creatures[from]?.ropedTo !== creature.ropedTo && state.ropedTo !== (partner?.id ?? null);
    if (state.status === "absent" || !(hasJoined ? partner : isChanged)) continue;
    const other = partner && now.creatures[partner.index].name;
    const isTooFar = partner && stateOf(sim, partner).status !== "absent" && !isWithinRope(sim, creature, partner);
    state.ropedTo = isTooFar ? null : (partner?.id ?? null);
    if (isTooFar)
      tell(`${name} is not roped to ${other}, who is further off than a rope's ${sim.setup.rules.ropeLength} cells.`);
    else tell(partner ? `${name} is now roped to ${other}.` : `${name} is no longer roped.`);
  }
}

function fitWeather(sim: Simulation, was: Shape, now: Shape, tell: Tell): void {
  const { setup, world } = sim;
  const places = placesIn(was.weather, now.weather, weatherKey);
  for (const [i, { name, isRing, isLater }] of was.weather.entries())
    if (!isRing && !isLater && !places.includes(i)) tell(`The GM ends the ${name}.`);
  for (const [i, { start, wind }] of setup.weather.entries()) {
    if (places[i] >= 0 || start > Math.max(1, world.round)) continue;
    world.wind = wind ?? world.wind;
    tell(`${capital(now.weather[i].name)} sets in.`);
  }
  const turnsTo = was.wind === now.wind ? null : now.wind;
  if (turnsTo) world.wind = turnsTo;
  const isRolled = !world.wind && setup.wind === "roll";
  if (isRolled) rollWind(sim);
  if (turnsTo || isRolled) tell(`The wind now blows to the ${world.wind}.`);
  if (was.snow === now.snow) return;
  world.snow = Math.round(now.snow * INCH);
  tell(`The snow is now ${now.snow} inches deep.`);
}
