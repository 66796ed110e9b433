import { computed, signal } from "@preact/signals";
import type { Cell } from "../../grid/cell.ts";
import type { MoveEntry } from "../../scenario/game/game.ts";
import { type Descent, walkEntry } from "../../table/cliffs.ts";
import { poseAt } from "../../view/playback/pose.ts";
import { encounter, fight, playback, table } from "../current.ts";
import { tab } from "../mode.ts";
import { intervene } from "./what-if.ts";

/** How things stand where a change would be made. At the table that is the present, whatever moment is on show. */
export const poseToChange = computed(() =>
  fight.value && table().scenario.value
    ? poseAt(fight.value.timeline, playback().duration.value)
    : playback().pose.value,
);

/** The id of the creature whose turn is open at the table, while any of it is left. */
export const actingId = computed(() => {
  const turn = table().world.value?.acting;
  return turn && !turn.over ? turn.id : undefined;
});

/** Whether a piece has come into the game, so that it has a place there that is not its first. */
export function isOnTheMap(id: string): boolean {
  const world = table().world.value;
  return (
    world !== undefined &&
    (world.creatures.some((one) => one.id === id && one.status !== "absent") ||
      world.funnels.some((one) => one.id === id && one.phase === "down"))
  );
}

/** Where a piece is in the game at the table, if there is one and the piece has come. */
export function placeInGame(id: string): Cell | undefined {
  const world = table().world.value;
  return world && isOnTheMap(id) ? [...world.creatures, ...world.funnels].find((one) => one.id === id)?.at : undefined;
}

/** A drag puts even the creature whose turn it is anywhere, at no cost. */
export const placesFreely = signal(false);

export const descent = signal<Descent>("round");

/** A walk of the creature whose turn it is, which goes down a cliff as the GM has chosen. */
export function walkTo(on: string, to: unknown): boolean {
  const scenario = table().scenario.value;
  return scenario !== undefined && makeMove(walkEntry(scenario, on, to, descent.value));
}

/** Makes a move at the table or, away from it, in the what-if branch. */
export function makeMove(entry: MoveEntry): boolean {
  if (!table().scenario.value) return intervene(encounter(), entry);
  const isMade = table().move(entry);
  // Its rolls have to be seen.
  if (isMade && table().scenario.value?.game.pending) tab.value = "Table";
  return isMade;
}
