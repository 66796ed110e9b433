import { isAction } from "../engine/actions/action.ts";
import { followOrder } from "../engine/actions/orders.ts";
import { actorOf, isUntouched } from "../engine/actions/turn.ts";
import { DAMAGE_TYPES, typesIn } from "../engine/creatures/damage-types.ts";
import { placeHazard } from "../engine/hazards/place.ts";
import { makeChange } from "../engine/interventions.ts";
import { finishTurn, pauseForChoice, playTurn } from "../engine/round.ts";
import type { Simulation } from "../engine/simulation.ts";
import type { Snapshot } from "../engine/world.ts";
import { compile } from "../scenario/compile/compile.ts";
import type { MoveEntry } from "../scenario/game/game.ts";
import { LIMITS } from "../scenario/limits.ts";
import { Findings } from "../scenario/problems.ts";
import { resolveIntervention } from "../scenario/resolve/interventions.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { parse } from "../scenario/schema/parse.ts";
import { intervention } from "../scenario/schema/scenario.ts";

// What the GM can do next, as something for the engine to play.

/** Plays within one round. Returns true if the move runs on into the next. */
export type Move = (sim: Simulation, isContinued: boolean) => boolean;

/** A bystander in someone's arms has nothing to decide. */
export function isPassenger({ neutral }: { readonly neutral: boolean }, state: Snapshot["creatures"][number]): boolean {
  return neutral && state.carriedBy !== null;
}

/** One who is escorted follows by itself, unless its turn has been played by hand. */
export function willFollow({ acting, creatures }: Snapshot): boolean {
  return (
    acting !== null && isUntouched(acting) && creatures.some(({ id, escort }) => id === acting.id && escort !== null)
  );
}

function endOpenTurn(sim: Simulation): void {
  const { byHand } = sim;
  // A creature that is played by hand is left out of its tactic by `byHand`.
  if (willFollow(sim.world)) sim.byHand = undefined;
  finishTurn(sim, true);
  sim.byHand = byHand;
}

/** Ends the turn that is open, and plays all that comes before a player has something to decide. */
export const nextTurn: Move = (sim, isContinued) => {
  const { setup, world, byHand } = sim;
  if (!world.inRound && world.round >= LIMITS.rounds)
    new Findings().refuse([], `a game has at most ${LIMITS.rounds} rounds`);
  const startedInRound = world.inRound;
  const waitsFor = (i: number): boolean =>
    Boolean(byHand?.has(i)) && !isPassenger(setup.creatures[i], world.creatures[i]);
  do {
    const next = setup.order[world.turn];
    if (world.acting) endOpenTurn(sim);
    else if (next?.type === "creature" && waitsFor(next.index)) pauseForChoice(sim);
    else playTurn(sim);
    if (world.acting && !world.acting.over) return false;
  } while (world.inRound);
  // With nobody to wait for, it goes a round at a time.
  return startedInRound && !isContinued && world.creatures.some(({ status }, i) => status === "up" && waitsFor(i));
};

/** Checks a move as a scenario's intervention would be checked. It may also be a `move` of a funnel. */
export function readMove(scenario: Scenario, entry: MoveEntry): Move {
  const findings: Findings = new Findings();
  // In the last round there can be, everyone has arrived. The world says who really has.
  const { with: _, ...unnamed } = entry;
  // An index tells apart two attacks or heals of one name, which a scenario cannot.
  const index = typeof entry.with === "number" ? { with: entry.with } : undefined;
  const parsed = parse(intervention, { ...(index ? unnamed : entry), round: LIMITS.rounds }, [], findings);
  if (parsed.damageType)
    parsed.damageType = typesIn(parsed.damageType)
      .map((type) => findings.pick([], "type of damage", type, damageTypesOf(scenario)))
      .join(", ");
  const hazard = compile(scenario).hazards.find(({ id }) => id === entry.on);
  if (hazard) {
    const { to } = parsed;
    if (parsed.do !== "move" || !to) findings.refuse([], "a hazard can only be moved");
    if (hazard.type !== "funnel") findings.refuse([], "a flood keeps to its channel; redraw that under Edit");
    if (hazard.bounds.some(({ area }) => !hazard.footprint.whollyIn(to, area)))
      findings.refuse([], "there it would stick out of the area that it is kept within");
    return once((sim) => placeHazard(sim, hazard, to));
  }
  const place = {
    book: scenario.book,
    hex: scenario.map.layout !== "square",
    path: [],
    findings,
    unusedKeys: undefined,
  };
  const move = resolveIntervention(parsed, scenario, place);
  findings.stopIfErrors();
  return once((sim) => {
    const { acting, creatures } = sim.world;
    const creature = move.do === "open" || move.do === "close" ? undefined : sim.setup.creaturesById.get(move.on);
    const { name } = scenario.creatures[creature?.index ?? -1] ?? { name: move.on };
    if (creature && creatures[creature.index].status === "absent") findings.refuse([], `${name} has not yet arrived`);
    if (!isAction(move)) makeChange(sim, move);
    else if (creature && acting?.id === move.on) followOrder(actorOf(sim, creature, acting), { ...move, ...index });
    else findings.refuse([], `it is not ${name}'s turn`);
    const [first] = sim.events ?? [];
    if (first?.rule === "not-allowed") findings.refuse([], `${name} cannot do that: ${first.reason}`);
  });
}

/** A misspelt type would pass every resistance, so only the usual ones and those on a sheet are taken. */
function damageTypesOf({ creatures }: Scenario): string[] {
  const own = creatures.flatMap(({ resist, vulnerable, immune = [] }) => [
    ...Object.keys({ ...resist, ...vulnerable }),
    ...immune,
  ]);
  return [...new Set([...DAMAGE_TYPES, "physical", ...own])];
}

function once(play: (sim: Simulation) => void): Move {
  return (sim) => {
    play(sim);
    return false;
  };
}
