import { keyed } from "../../dice/luck.ts";
import type { Cell } from "../../grid/cell.ts";
import { BURIED } from "../creatures/condition-ids.ts";
import { has, isHelpless } from "../creatures/conditions.ts";
import { actingConditions, rollerModifiers } from "../creatures/modifiers.ts";
import { areAllies, areEnemies } from "../creatures/sides.ts";
import { isRoofed } from "../ground/state.ts";
import { extentOf } from "../hazards/shapes/extent.ts";
import { type Contest, type Penalty, rollContest, succeeds } from "../perils/contest.ts";
import { FightTarget } from "../perils/target.ts";
import { ROLLS } from "../rolls/names.ts";
import type { Creature, Hazard } from "../setup.ts";
import { type Simulation, type Situation, stateOf } from "../simulation.ts";
import { takesRoom } from "../space/room.ts";
import { sees, seesCell, sightRange } from "../space/sight.ts";
import { isExposed } from "./current.ts";
import type { NoticeEvent } from "./events.ts";
import { hasNoticed, hindranceTo, knowsOf, learnOf } from "./noticed.ts";

/** Stand as the causes of the two checks, in events and in the addresses of rolls. */
export const SPOTTING = keyed("spotting");
export const WARNING = keyed("warning");

/** A check that the GM has set aside counts as beating this difficulty. */
const ANY_DC = 1e6;

type Other = Creature | Hazard;

function gapTo(situation: Situation, creature: Creature, other: Other): number {
  const { at } = stateOf(situation, creature);
  return other.type === "creature"
    ? other.footprint.gap(stateOf(situation, other).at, creature.footprint, at)
    : extentOf(situation, other).gap(creature.footprint, at);
}

/** The hazards and the enemies that it could see. */
function inView(situation: Situation, creature: Creature): Other[] {
  const { setup, world } = situation;
  const range = sightRange(situation, creature);
  const hazards = setup.funnels.filter(
    (one) => world.funnels[one.index].phase === "down" && gapTo(situation, creature, one) <= range,
  );
  const enemies = setup.creatures.filter((one) => {
    const state = stateOf(situation, one);
    return areEnemies(creature, one) && state.status === "up" && takesRoom(state) && !knowsOf(situation, creature, one);
  });
  return [...hazards, ...enemies.filter((one) => sees(situation, creature, one))];
}

export function unnoticedBy(situation: Situation, creature: Creature): Other[] {
  return inView(situation, creature).filter((one) => !hasNoticed(situation, creature, one));
}

export function difficultyOfSpotting(situation: Situation, creature: Creature, other: Other): number {
  const { dc, hazardDc } = situation.setup.rules.spotting;
  return (other.type === "creature" ? dc : hazardDc) + forDistance(situation, gapTo(situation, creature, other));
}

function forDistance({ setup }: Situation, cells: number): number {
  const { per } = setup.rules.spotting;
  return per ? Math.floor(cells / per) : 0;
}

function canLook({ setup, world }: Situation, creature: Creature): boolean {
  const state = world.creatures[creature.index];
  return !isHelpless(setup.rules, state) && !has(state, BURIED);
}

/** At the start of its turn, and after each of its moves. One check of each sense serves for the whole turn. */
export function lookAround(sim: Simulation, creature: Creature): void {
  if (!canLook(sim, creature)) return;
  let left: Other[] = [];
  for (const one of inView(sim, creature)) {
    if (hasNoticed(sim, creature, one)) learnOf(sim, creature, one);
    else left.push(one);
  }
  const notice = (rule: NoticeEvent["rule"], found: readonly Other[], more?: Partial<NoticeEvent>): void => {
    if (found.length === 0 && !more?.missed?.length) return;
    for (const one of found) learnOf(sim, creature, one);
    left = left.filter((one) => !found.includes(one));
    sim.events?.push({ type: "notice", rule, on: creature.id, noticed: found.map(({ id }) => id), ...more });
  };
  const warn = (ally: Creature): void =>
    notice(
      "warned",
      left.filter((one) => knowsOf(sim, ally, one)),
      { ally: ally.id },
    );

  notice(
    "close-by",
    left.filter((one) => gapTo(sim, creature, one) <= 1),
  );
  if (left.length === 0) return;
  const { earshot } = sim.setup.rules.spotting;
  const allies = alliesOf(sim, creature);
  for (const ally of allies)
    if (gapTo(sim, creature, ally) <= earshot || !hindranceTo(sim, creature, "hearing", ally)) warn(ally);
  if (left.length === 0) return;

  const state = stateOf(sim, creature);
  const { round } = sim.world;
  const difficulty = (one: Other): number => difficultyOfSpotting(sim, creature, one);
  if (state.look?.round === round) {
    const { beats } = state.look;
    notice(
      "spotted",
      left.filter((one) => difficulty(one) <= beats),
    );
    return;
  }
  const easiest = left.reduce((best, one) => (difficulty(one) < difficulty(best) ? one : best));
  const dc = difficulty(easiest);
  const contest = rollSense(sim, creature, "sight", dc, hindranceTo(sim, creature, "sight", easiest));
  const beats = highestBeaten(contest, dc);
  state.look = { round, beats };
  const missed = left.filter((one) => difficulty(one) > beats);
  notice(
    "spotted",
    left.filter((one) => !missed.includes(one)),
    { missed: missed.map((one) => ({ id: one.id, needs: contest.target + difficulty(one) - dc })) },
  );

  const callers = allies.filter((ally) => left.some((one) => knowsOf(sim, ally, one)));
  if (callers.length > 0 && hears(sim, creature, callers[0])) warn(callers[0]);
}

/** Those who would call out to it, nearest first. Anybody warns a neutral. */
function alliesOf(sim: Simulation, creature: Creature): Creature[] {
  return sim.setup.creatures
    .filter((one) => one !== creature && (creature.neutral || areAllies(creature, one)) && canLook(sim, one))
    .sort((a, b) => gapTo(sim, creature, a) - gapTo(sim, creature, b));
}

function hears(sim: Simulation, creature: Creature, ally: Creature): boolean {
  const dc = sim.setup.rules.spotting.hazardDc + forDistance(sim, gapTo(sim, creature, ally));
  return succeeds(rollSense(sim, creature, "hearing", dc, hindranceTo(sim, creature, "hearing", ally), ally));
}

function rollSense(
  sim: Simulation,
  creature: Creature,
  sense: "sight" | "hearing",
  dc: number,
  weather: Penalty | undefined,
  ally?: Creature,
): Contest {
  const { rules } = sim.setup;
  const skill = rules.spotting[sense];
  const [by, rule] = sense === "sight" ? ([SPOTTING, "spot"] as const) : ([WARNING, "listen"] as const);
  const conditions = actingConditions(rules, stateOf(sim, creature));
  const modifiers = rollerModifiers(rules, creature, conditions, [skill, ROLLS.check.id], weather);
  const roller = new FightTarget(sim, by, creature);
  const contest = rollContest(rules, roller, ROLLS.check, creature.skills[skill], dc, modifiers, false);
  sim.events?.push({ type: "check", rule, by: by.id, on: creature.id, skill, contest, target: ally?.id });
  return contest;
}

/** The highest difficulty that a check against `dc` would have passed. A natural 1 or 20 may overrule the total. */
function highestBeaten(contest: Contest, dc: number): number {
  if (contest.roll.setAside) return ANY_DC;
  const beats = dc + contest.roll.total - contest.target;
  return succeeds(contest) ? Math.max(dc, beats) : Math.min(dc - 1, beats);
}

/** Whether a look is enough to tell that no enemy is at a place. Where it could overlook one, it has to go there. */
export function canRuleOut(situation: Situation, creature: Creature, place: Cell): boolean {
  if (!seesCell(situation, creature, place)) return false;
  const { optional, terrain } = situation.setup;
  return (
    !optional.spotting ||
    !hindranceTo(situation, creature, "sight") ||
    (!isExposed(situation, creature) && isRoofed(situation, terrain.singleCell, place)) ||
    terrain.singleCell.gap(place, creature.footprint, stateOf(situation, creature).at) <= 1
  );
}
