import type { FightEvent } from "../engine/events.ts";
import { newWorld } from "../engine/new-world.ts";
import type { Step } from "../engine/snapshots.ts";
import type { World } from "../engine/world.ts";
import { sameCell } from "../grid/cell.ts";
import { compile } from "../scenario/compile/compile.ts";
import { withFlags } from "../scenario/game/flags.ts";
import type { Scenario } from "../scenario/scenario.ts";
import type { Recording } from "./recording.ts";
import { groundOf, wreckingBetween } from "./rerun-ground.ts";

/** A recording as steps to show, for when today's rules would play it otherwise. Pieces go straight to where they ended. */
export function stepsOf({ rounds }: Recording, scenario: Scenario): Step[] {
  const setup = compile(scenario);
  let before: World = { ...newWorld(setup, scenario.seed), wind: scenario.wind ?? null };
  return rounds.map((saved, round) => {
    const byId = new Map(saved.creatures.map((creature) => [creature.id, creature]));
    const altitudes = new Map(saved.aloft?.map(({ id, altitude }) => [id, altitude]));
    const world: World = {
      ...before,
      round,
      creatures: before.creatures.map((state) => {
        const found = byId.get(state.id);
        if (!found) return state;
        const { at, hp, status, conditions } = found;
        return {
          ...state,
          at,
          altitude: altitudes.get(state.id) ?? 0,
          hp,
          status,
          conditions: conditions.map(({ id, intensity = null }) => ({ id, intensity, until: null })),
        };
      }),
      funnels: before.funnels.map((state, i) => {
        const at = saved.hazards.find(({ id }) => id === state.id)?.at;
        const channel = setup.floods.find(({ index }) => index === i)?.channel ?? [];
        const waypoint = Math.max(
          0,
          channel.findIndex((cell) => sameCell(cell, at ?? state.at)),
        );
        const form = saved.devils?.find(({ id }) => id === state.id)?.form ?? null;
        const shape = saved.shapes?.find(({ id }) => id === state.id);
        const trail = shape?.trail.map((cells) => ({ until: null, cells })) ?? [];
        return {
          ...state,
          at: at ?? state.at,
          phase: at ? "down" : "gone",
          waypoint,
          form,
          cells: shape?.cells ?? null,
          trail,
        };
      }),
      doors: before.doors.map((_, door) => saved.open.includes(door)),
      doused: withFlags(before.doused, saved.doused),
      ...groundOf(saved, before, setup),
    };
    const events = round === 0 ? [] : changesBetween(before, world, wreckingBetween(before, world, setup));
    before = world;
    return { world, events, stops: [] };
  });
}

function changesBetween(before: World, after: World, wrecking: readonly FightEvent[]): FightEvent[] {
  const events: FightEvent[] = [];
  for (const [i, { id: by, phase, form }] of after.funnels.entries()) {
    const old = before.funnels[i];
    if (phase === "down" && old.phase !== "down")
      events.push({ type: "touch-down", rule: "touch-down", by, at: old.at });
    if (form && form !== old.form) events.push({ type: "form", rule: "form", by, form });
    if (phase !== "down" && old.phase === "down") events.push({ type: "lift", rule: "life-span", by });
  }
  for (const [i, { id: on, at, hp, status, conditions, altitude }] of after.creatures.entries()) {
    const old = before.creatures[i];
    if (status === "absent") continue;
    if (old.status === "absent") events.push({ type: "place", rule: "arrival", on, to: at });
    else if (!sameCell(at, old.at)) events.push({ type: "place", rule: "intervention", on, to: at });
    const cells = Math.abs(altitude - old.altitude);
    if (cells > 0)
      events.push({ type: "altitude", rule: altitude > old.altitude ? "rises" : "swoops", on, altitude, cells });
    if (hp !== old.hp) events.push({ type: "set-hp", rule: "intervention", on, hp });
    if (status !== old.status) events.push({ type: "status", rule: status, on, status, conditions });
  }
  const moves = after.funnels.flatMap(({ id: by, at, cells }, i): FightEvent[] => {
    const old = before.funnels[i];
    const covers = cells && [old.cells ?? cells, cells];
    return sameCell(at, old.at) && !covers
      ? []
      : [{ type: "funnel-move", rule: "path-move", by, path: [old.at, at], ...(covers && { covers }) }];
  });
  return [
    ...events.filter(({ type }) => type === "touch-down"),
    ...moves,
    ...wrecking,
    ...events.filter(({ type }) => type !== "touch-down"),
  ];
}
