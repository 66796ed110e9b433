import { meanOfDice } from "../../dice/dice.ts";
import type { Action } from "../../engine/actions/action.ts";
import { costOfFirstAid, costOfHeal } from "../../engine/actions/aid.ts";
import { isWithinReach } from "../../engine/actions/attacks/reach.ts";
import { perform } from "../../engine/actions/perform.ts";
import type { Cost } from "../../engine/actions/turn.ts";
import { usesLeft } from "../../engine/actions/uses.ts";
import { isHelpless } from "../../engine/creatures/conditions.ts";
import { areAllies } from "../../engine/creatures/sides.ts";
import type { Creature } from "../../engine/setup.ts";
import { type Actor, type Situation, stateOf } from "../../engine/simulation.ts";
import { gapTo } from "../../engine/space/distance.ts";
import { isOnGround, takesRoom } from "../../engine/space/room.ts";
import type { Cell } from "../../grid/cell.ts";
import { IN_THE_WAY, LATER } from "../danger/zones.ts";
import { approach, hasRoomBeside, mightReach } from "../moving/approach.ts";
import { getThereInTime, goToBest, stepAside } from "../moving/places.ts";
import type { Walker } from "../moving/walker.ts";

// Help for the fallen, which comes before all else that a tactic does.

/** Nobody sets out for an ally that is more turns of running away than this. It would be over by then. */
const FURTHEST_IN_TURNS = 5;

export function givesAid({ aid, tactic }: Pick<Creature, "aid" | "tactic">): boolean {
  return aid !== false && tactic !== "still" && tactic !== "route";
}

export function isDying(situation: Situation, creature: Creature): boolean {
  return stateOf(situation, creature).dying?.stable === false;
}

/** A rescuer looks after neutrals as well as its own. So do the skirmishers on its team, once no enemy is left. */
export function isRescuing(situation: Situation, creature: Creature): boolean {
  if (creature.tactic !== "skirmish") return creature.tactic === "rescue";
  const { hasRescuer, enemies } = situation.setup.relations[creature.index];
  return (
    hasRescuer &&
    !enemies.some((other) => stateOf(situation, other).status === "up" && !stateOf(situation, other).shaken)
  );
}

export function looksAfter(situation: Situation, creature: Creature, other: Creature): boolean {
  return areAllies(creature, other) || (other.neutral && isRescuing(situation, creature));
}

const NOBODY: readonly Creature[] = [];

/** Those whom it has the means to help, the closest to death first. */
export function patientsOf({ sim, creature, state }: Actor): readonly Creature[] {
  const { creatures, rules } = sim.setup;
  const canHeal = creature.heals?.some((one) => usesLeft(state, one) > 0) ?? false;
  if (!givesAid(creature) || (!canHeal && !rules.firstAid)) return NOBODY;
  const patients: Creature[] = [];
  for (let i = 0; i < creatures.length; i++) {
    const other = creatures[i];
    const theirs = stateOf(sim, other);
    const needsIt = canHeal
      ? theirs.hp < other.hp && theirs.hp * 100 <= other.hp * rules.healBelow
      : isDying(sim, other);
    if (needsIt && isOnGround(theirs) && looksAfter(sim, creature, other)) patients.push(other);
  }
  if (patients.length < 2) return patients;
  const urgency = (other: Creature): number => {
    const { dying, status } = stateOf(sim, other);
    return dying && !dying.stable ? 2 + dying.dyingValue : Number(status === "down");
  };
  const away = (other: Creature): number => sim.setup.terrain.grid.distanceSquared(state.at, stateOf(sim, other).at);
  return patients.sort((a, b) => urgency(b) - urgency(a) || away(a) - away(b));
}

interface Remedy {
  readonly action: Action;
  readonly reach: number;
  readonly cost: Cost;
}

/** The best first: a quick heal leaves the turn free, and first aid leaves the patient down. */
function remediesFor(walker: Walker, patient: Creature): Remedy[] {
  const { sim, creature, state } = walker;
  const target = patient.id;
  const heals = (creature.heals ?? [])
    .map((spec, index) => ({ spec, index }))
    .filter(({ spec }) => usesLeft(state, spec) > 0)
    .sort(
      (a, b) =>
        Number(b.spec.quick ?? false) - Number(a.spec.quick ?? false) ||
        meanOfDice(b.spec.amount) - meanOfDice(a.spec.amount),
    )
    .map(
      ({ spec, index }): Remedy => ({
        action: { do: "cure", target, with: index },
        reach: spec.range,
        cost: costOfHeal(walker, spec),
      }),
    );
  const firstAid: Remedy = { action: { do: "first-aid", target }, reach: 1, cost: costOfFirstAid(walker) };
  return sim.setup.rules.firstAid && isDying(sim, patient) ? [...heals, firstAid] : heals;
}

/** The risk that counts as a hazard's way. One whose tactic is to run takes no chance at all. */
export function riskLimitOf({ creature: { tactic } }: Walker): number {
  return tactic === "flee" || tactic === "shelter" ? LATER + 1 : IN_THE_WAY;
}

function treat(walker: Walker, patient: Creature): boolean {
  const { sim, creature } = walker;
  return remediesFor(walker, patient).some(({ action, reach, cost }) => {
    const reaches = (at: Cell): boolean => isWithinReach(sim, creature, at, patient, reach);
    if (!mightReach(walker, patient, reach + (creature.teleport?.range ?? 0), cost.moves)) return false;
    return getThereInTime(walker, reaches, cost, "aid", riskLimitOf(walker)) && perform(walker, action) === undefined;
  });
}

/**
 * Heals or stabilises whom it can. One who `goesFar` also sets out for a dying ally that it cannot reach this turn.
 * Returns whether the creature has to stay where that leaves it, for the sake of one who is still dying.
 */
export function giveAid(walker: Walker, goesFar: () => boolean): boolean {
  const { sim, turn } = walker;
  let treated: Creature | undefined;
  // Each treatment costs something, so this ends.
  for (let next = patientsOf(walker).find((one) => treat(walker, one)); next; ) {
    treated = next;
    next = turn.over ? undefined : patientsOf(walker).find((one) => treat(walker, one));
  }
  if (treated) stepAside(walker, riskLimitOf(walker));
  if (treated && isDying(sim, treated)) return true;
  const dying = patientsOf(walker).filter((one) => isDying(sim, one) && takesRoom(stateOf(sim, one)));
  return !turn.over && dying.some((patient) => hurryTo(walker, patient, dying.length, goesFar));
}

/** Returns whether it is beside the patient, or on its way there. */
function hurryTo(walker: Walker, patient: Creature, patients: number, goesFar: () => boolean): boolean {
  const { sim, creature, state, risk } = walker;
  const isSafe = (at: Cell): boolean => risk.at(at) < riskLimitOf(walker);
  const isBeside = (at: Cell): boolean => isWithinReach(sim, creature, at, patient, 1) && isSafe(at);
  if (isBeside(state.at)) return true;
  const isNear = mightReach(walker, patient, 1);
  if (!hasRoomBeside(walker, patient, isSafe)) {
    if (isNear && !isSafe(stateOf(sim, patient).at)) walker.giveUpOn(patient);
    return false;
  }
  if (state.carrying !== null || helpersNearer(walker, patient) >= patients) return false;
  if (isNear && goToBest(walker, (at) => Number(!isBeside(at)), 1, "aid")) return true;
  const isWorthIt = gapTo(walker, patient) <= FURTHEST_IN_TURNS * walker.turn.moves * creature.speed && goesFar();
  return isWorthIt && approach(walker, patient, "aid", isSafe);
}

/** How many others are nearer to the patient, and sure to go. One whose tactic is not made for it goes only a short way. */
function helpersNearer(walker: Walker, patient: Creature): number {
  const { sim, creature } = walker;
  return sim.setup.creatures.filter((other) => {
    const theirs = stateOf(sim, other);
    const gap = other.footprint.gap(theirs.at, patient.footprint, stateOf(sim, patient).at);
    const isAble =
      takesRoom(theirs) &&
      !isHelpless(sim.setup.rules, theirs) &&
      theirs.carrying === null &&
      !sim.byHand?.has(other.index);
    const goes =
      other.tactic === "skirmish" || other.tactic === "rescue" ? other.speed > 0 || gap <= 1 : gap <= other.speed + 1;
    return (
      other !== creature &&
      gap < gapTo(walker, patient) &&
      isAble &&
      goes &&
      givesAid(other) &&
      looksAfter(sim, other, patient)
    );
  }).length;
}
