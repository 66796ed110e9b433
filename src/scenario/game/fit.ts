import { rollWind } from "../../engine/round.ts";
import type { Simulation } from "../../engine/simulation.ts";
import { recordStep } from "../../engine/snapshots.ts";
import { INCH } from "../../engine/weather/current.ts";
import { compile, withScript } from "../compile/compile.ts";
import { LIMITS } from "../limits.ts";
import { Findings } from "../problems.ts";
import type { Placed, Scenario } from "../scenario.ts";
import { capital } from "../words.ts";
import { sharingLists } from "./differences.ts";
import { fitCreatures, fitRopes } from "./fit-creatures.ts";
import { fitGround } from "./fit-ground.ts";
import { fitHazards } from "./fit-hazards.ts";
import { fitHeights } from "./fit-height.ts";
import { type Game, type LogLine, lastStep, placeOf, type Shape, type Tell } from "./game.ts";
import { matchGround } from "./ground-shape.ts";
import { withHidden } from "./hidden.ts";
import { placesIn } from "./matching.ts";
import { isSameShape, recast, shapeOf, weatherKey } from "./recast.ts";
import { upgradedGame } from "./upgrade.ts";

// A change to the scenario in mid-game holds from now on. It becomes a step of the game, and earlier steps stay as they are.

/** A fight that plays on from a game lasts at least this many more rounds. */
const ROUNDS_AHEAD = 3;

/** A game is played without the scenario's what-if branch. */
export function withoutBranches(scenario: Scenario): Scenario {
  const isOwn = ({ path }: Placed): boolean => path[0] !== "whatIf" && path[0] !== "table";
  const [pins, interventions] = [scenario.pins.filter(isOwn), scenario.interventions.filter(isOwn)];
  return withScript(scenario, { pins, interventions, whatIf: undefined, table: undefined });
}

/** In a game, a rope goes by where the two stand, and not by where they started. */
export function warningsInGame({ warnings }: Scenario): Scenario["warnings"] {
  return warnings.filter(({ path }) => path[0] !== "creatures" || path[2] !== "ropedTo");
}

/** The scenario with a game's seed, and with the game fitted to it. */
export function withGame(scenario: Scenario, game: Game, findings = new Findings(scenario.file)): Scenario {
  const plain = withoutBranches(scenario);
  const rounds = Math.min(LIMITS.rounds, Math.max(scenario.rounds, placeOf(game).round - 1 + ROUNDS_AHEAD));
  const own = withHidden(fitted(upgradedGame(game), plain, findings), plain);
  return withScript(plain, { seed: game.seed, rounds, game: own, warnings: warningsInGame(scenario) });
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

function fitDoors({ world }: Simulation, was: Shape, now: Shape, scenario: Scenario, tell: Tell): void {
  for (const [i, from] of matchGround(was, now, scenario).doors.entries()) {
    const { id, open } = now.doors[i];
    if (from < 0 || was.doors[from].open === open || world.doors[i] === open) continue;
    world.doors[i] = open;
    tell(`The GM ${open ? "opens" : "closes"} ${id}.`, { type: "door", rule: "intervention", door: id, open });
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
