import type { Cell } from "../../grid/cell.ts";
import { nearest } from "../../grid/nearest.ts";
import { CLIFF } from "../../grid/terrain/heights.ts";
import { pitUnder } from "../ground/pits.ts";
import type { Creature } from "../setup.ts";
import { type Simulation, type Situation, stateOf } from "../simulation.ts";
import { displace } from "./displace.ts";
import { isFree, isSheltered, nearestFree } from "./room.ts";

// A creature that is carried is at its carrier's place, and takes no room. `displace` moves the two together.

export function loadOf(situation: Situation, carrier: Creature): Creature | undefined {
  const { carrying } = stateOf(situation, carrier);
  return carrying === null ? undefined : situation.setup.creaturesById.get(carrying);
}

export function carrierOf(situation: Situation, load: Creature): Creature | undefined {
  return situation.setup.creaturesById.get(stateOf(situation, load).carriedBy ?? "");
}

/** The nearest free place beside its carrier with no wall in between, and in shelter if it can be. */
export function placeForLoad(situation: Situation, load: Creature, wants?: (at: Cell) => boolean): Cell | undefined {
  const { at } = stateOf(situation, load);
  const { terrain } = situation.setup;
  const { footprint } = carrierOf(situation, load) ?? load;
  const isBeside = (place: Cell): boolean =>
    footprint.gap(at, load.footprint, place) <= 1 &&
    isFree(situation, load, place) &&
    !pitUnder(situation, load.footprint, place) &&
    Math.abs(terrain.heights.under(footprint, at) - terrain.heights.under(load.footprint, place)) < CLIFF &&
    terrain.shots.joins(at, place, situation.world);
  const find = (test: (place: Cell) => boolean): Cell | undefined =>
    nearest(terrain.grid, at, footprint.after + load.footprint.after + 1, (place) => test(place) && isBeside(place));
  return wants ? find(wants) : (find((place) => isSheltered(situation, load, place)) ?? find(() => true));
}

export function setDownLoad(
  sim: Simulation,
  load: Creature,
  to: Cell,
  rule: "put-down" | "get-down" | "dropped",
): void {
  const by = stateOf(sim, load).carriedBy ?? "";
  displace(sim, load, to, rule === "dropped" ? "shifted" : "placed", { type: "rescue", rule, by, on: load.id, to });
}

/** A carrier that is thrown, held or felled lets go where it stood. */
export function dropLoad(sim: Simulation, carrier: Creature): void {
  const load = loadOf(sim, carrier);
  if (!load) return;
  const { at } = stateOf(sim, load);
  setDownLoad(sim, load, placeForLoad(sim, load, () => true) ?? nearestFree(sim, load, at) ?? at, "dropped");
}
