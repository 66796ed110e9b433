import { flat } from "../dice/dice.ts";
import { keyed } from "../dice/luck.ts";
import type { Cell } from "../grid/cell.ts";
import { isAction } from "./actions/action.ts";
import { CLIMBING, DYING, PRONE, STABLE, UNCONSCIOUS, WOUNDED } from "./creatures/condition-ids.ts";
import {
  addCondition,
  endCondition,
  has,
  isHelpless,
  lastingCondition,
  withCondition,
} from "./creatures/conditions.ts";
import { dyingRulesOf, woundedValue } from "./creatures/dying.ts";
import { dealDamage, heal, healable, setHp, stabilise, takeDamage } from "./creatures/harm.ts";
import { setAltitude } from "./ground/falls.ts";
import { swingDoor } from "./ground/state.ts";
import { damageOf } from "./perils/resolve.ts";
import type { ConditionSpec } from "./perils/spec.ts";
import { runReactions } from "./reactions.ts";
import { ROLLS } from "./rolls/names.ts";
import { roll } from "./rolls/roll.ts";
import type { Creature, GmChange, Intervention } from "./setup.ts";
import { type Simulation, type Situation, stateOf } from "./simulation.ts";
import { displace } from "./space/displace.ts";
import { creatureInDoorway, nearestFree } from "./space/room.ts";
import { isInPlay } from "./world.ts";

/** Stands as the cause of the GM's changes, in events and in the addresses of rolls. */
export const GM = keyed("gm");

/** Those of this round that are due before or after a turn, or with neither at the start of the round. */
export function interventionsDue({ setup, world }: Situation, before?: string, after?: string): Intervention[] {
  return (setup.interventions.get(world.round) ?? []).filter((one) => one.before === before && one.after === after);
}

export function makeChanges(sim: Simulation, due: readonly Intervention[]): void {
  for (const one of due) if (!isAction(one)) makeChange(sim, one);
}

export function makeChange(sim: Simulation, change: GmChange & { readonly on: string }): void {
  const creature = sim.setup.creaturesById.get(change.on);
  if (change.do === "open" || change.do === "close") setDoor(sim, change.on, change.do === "open");
  else if (creature) changeCreature(sim, creature, change);
  runReactions(sim);
}

function changeCreature(sim: Simulation, creature: Creature, change: GmChange): void {
  const state = stateOf(sim, creature);
  switch (change.do) {
    case "move":
      place(sim, creature, change.to);
      break;
    case "set-hp": {
      const wasDead = state.status === "dead";
      setHp(sim, creature, change.hp);
      // Someone may be standing where it lay.
      if (wasDead && isInPlay(state)) place(sim, creature, state.at);
      break;
    }
    case "damage": {
      if (state.status === "absent") break;
      const damage = damageOf("damage", roll(sim, ROLLS.damage, flat(change.amount), GM), change.damageType);
      const own = { ...damage, rule: "intervention" } as const;
      if (state.status === "dead") takeDamage(sim, GM, creature, own);
      else dealDamage(sim, GM, creature, own, change.critical);
      break;
    }
    case "heal": {
      const { amount } = change;
      const gained = healable(sim, creature, amount);
      sim.events?.push({ type: "heal", rule: "intervention", on: creature.id, amount, gained, hp: state.hp + gained });
      heal(sim, creature, amount);
      break;
    }
    case "add":
      if (isInPlay(state)) add(sim, creature, change.condition);
      break;
    case "end":
      end(sim, creature, change.condition);
  }
}

/** Whether the place is free depends on the seed, so a taken one gives way to the nearest and is no error. */
function place(sim: Simulation, creature: Creature, wanted: Cell): void {
  const { held, at } = stateOf(sim, creature);
  const to = nearestFree(sim, creature, wanted) ?? held?.pickedUpAt ?? at;
  displace(sim, creature, to, "placed", { type: "place", rule: "intervention", on: creature.id, to });
}

function add(sim: Simulation, creature: Creature, spec: ConditionSpec): void {
  const state = stateOf(sim, creature);
  if (spec.id === STABLE) stabilise(sim, creature);
  else if (spec.id === WOUNDED && dyingRulesOf(sim.setup.rules).wounds) {
    const condition = lastingCondition(WOUNDED, String(woundedValue(state) + 1));
    state.conditions = withCondition(state.conditions, condition);
    sim.events?.push({ type: "condition", rule: "condition", by: GM.id, on: creature.id, condition });
  } else addCondition(sim, GM, creature, spec);
}

/** What comes of being down ends only with hit points, whatever the GM says. Ending `dying` makes a creature stable. */
function end(sim: Simulation, creature: Creature, id: string): void {
  const state = stateOf(sim, creature);
  const stays =
    (id === PRONE && isHelpless(sim.setup.rules, state)) ||
    (state.status !== "up" && (id === UNCONSCIOUS || id === STABLE));
  if (!has(state, id) || stays) return;
  if (id === DYING && state.dying) stabilise(sim, creature);
  else endCondition(sim, state, id, "intervention");
  if (id === CLIMBING) setAltitude(sim, creature, 0, "climbs-down");
}

function setDoor(sim: Simulation, door: string, open: boolean): void {
  const index = sim.setup.terrain.map.doors.findIndex(({ id }) => id === door);
  const inTheWay = open ? undefined : creatureInDoorway(sim, index);
  if (inTheWay) {
    sim.events?.push({ type: "door", rule: "doorway", door, open: true, on: inTheWay.id });
    return;
  }
  swingDoor(sim, index, open);
  sim.events?.push({ type: "door", rule: "intervention", door, open });
}
