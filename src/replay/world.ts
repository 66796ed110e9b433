import { WOUNDED } from "../engine/creatures/condition-ids.ts";
import { lastingCondition, withCondition } from "../engine/creatures/conditions.ts";
import { dyingRulesOf } from "../engine/creatures/dying.ts";
import { newWorld } from "../engine/new-world.ts";
import type { Setup } from "../engine/setup.ts";
import type { Snapshot } from "../engine/snapshots.ts";
import type { CreatureState, World } from "../engine/world.ts";
import { sameCell } from "../grid/cell.ts";
import { compile } from "../scenario/compile/compile.ts";
import { upgradedWorld } from "../scenario/game/upgrade.ts";
import { Findings } from "../scenario/problems.ts";
import type { Scenario } from "../scenario/scenario.ts";

/** The world, if it is one of this scenario. Its numbers may have been changed since, but not its cast or its map. */
export function checkWorld(scenario: Scenario, world: Snapshot): Snapshot {
  const setup = compile(scenario);
  const refuse = (why: string): never => new Findings(scenario.file).refuse(["world"], why);
  if (![world?.creatures, world?.funnels, world?.doors, world?.weather].every(Array.isArray))
    refuse('this is no world; pass the "world" that start or a step gave');
  const current = world.scenario ? world : fromVersion1(setup, world as unknown as Version1World);
  if (current?.scenario.key === setup.mark.key) {
    if (!hasSameIds(current.creatures, setup.creatures) || !hasSameIds(current.funnels, setup.hazards))
      refuse("its creatures or hazards have been added to, removed or put in another order");
    const upgraded = upgradedWorld(current);
    const fault = faultInGround(upgraded, setup);
    return fault ? refuse(fault) : upgraded;
  }
  const other =
    world.scenario && world.scenario.name !== scenario.name ? `"${world.scenario.name}"` : "another scenario";
  return refuse(`it belongs to ${other}, whose creatures, hazards, weather, turn order or map differ from this one's`);
}

function faultInGround({ buildings, objects, broken }: Snapshot, { ground }: Setup): string | undefined {
  if (!hasSameIds(buildings, ground.buildings) || !hasSameIds(objects, ground.objects))
    return "its buildings or objects have been added to, removed or put in another order";
  const odd = ground.objects.find(({ index, at, gate }) => {
    const state = objects[index];
    const stands = state.status === "standing";
    return (stands && !sameCell(state.at, at)) || (gate !== undefined && stands === Boolean(broken[gate]));
  });
  return odd && `its object ${odd.id} does not stand where this scenario's does, or does not block as that does`;
}

function hasSameIds(states: readonly { id: string }[], cast: readonly { id: string }[]): boolean {
  return Array.isArray(states) && states.length === cast.length && cast.every(({ id }, i) => states[i]?.id === id);
}

interface Version1World extends Omit<World, "creatures"> {
  creatures: (Omit<CreatureState, "dying"> & {
    dying: { toll: number; saves: number; stable: boolean; wounded: number } | null;
  })[];
}

/** A world that version 1 stored names no scenario, so its ids have to show that it is of this one. */
function fromVersion1(setup: Setup, old: Version1World): World | undefined {
  const fresh = newWorld(setup, old.seed);
  const shapeOf = ({ creatures, funnels, doors }: World | Version1World): string =>
    JSON.stringify([creatures.map(({ id }) => id), funnels.map(({ id }) => id), doors.length]);
  if (shapeOf(old) !== shapeOf(fresh) || old.weather.length !== setup.weather.length) return undefined;
  // It had no buildings or objects.
  if (fresh.buildings.length + fresh.objects.length > 0) return undefined;
  const creatures = old.creatures.map(
    ({ dying, ...state }): CreatureState => ({
      ...state,
      hp: dyingRulesOf(setup.rules).stopsAtZero ? Math.max(0, state.hp) : state.hp,
      conditions: dying?.wounded
        ? withCondition(state.conditions, lastingCondition(WOUNDED, String(dying.wounded)))
        : state.conditions,
      dying: dying && { dyingValue: dying.toll, saves: dying.saves, stable: dying.stable },
      losesTurn: false,
    }),
  );
  const weather = fresh.weather.map((state, i) => ({
    ...state,
    ...old.weather[i],
    due: state.due.map((_, slot) => old.weather[i]?.due[slot] ?? 0),
  }));
  return { ...fresh, ...old, inRound: old.turn > 0, creatures, weather };
}
