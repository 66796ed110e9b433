import { computed, signal } from "@preact/signals";
import { type Cell, type Point, sameCell } from "../../grid/cell.ts";
import type { MoveEntry } from "../../scenario/game/game.ts";
import { actorAt } from "../../table/actor.ts";
import { aimOutlook, firstAim } from "../../table/aim.ts";
import { toScreen } from "../../view/camera.ts";
import { onScreen, type Sketch } from "../../view/frame.ts";
import { type Gesture, tap } from "../board/gesture.ts";
import { camera, lookAt, screen } from "../board/viewpoint.ts";
import { fight, playback, table } from "../current.ts";
import { mode, tab } from "../mode.ts";
import { makeMove } from "./moves.ts";

interface Aim {
  readonly name: string;
  readonly entry: MoveEntry;
  readonly to: Cell;
  /** The game's world when the aiming began. Any move replaces that, and so ends the aiming. */
  readonly step: object | undefined;
}

const startedAim = signal<Aim | undefined>(undefined);

/** The action that waits for a cell, with what it would do there. */
export const aim = computed(() => {
  const [now, scenario] = [startedAim.value, table().scenario.value];
  if (!now || !scenario || mode.value !== "table" || tab.value !== "Table") return undefined;
  const isLive = now.step === table().world.value && !scenario.game.pending;
  const outlook = isLive && aimOutlook(scenario, now.entry, now.to);
  return outlook ? { ...now, ...outlook } : undefined;
});

/** An area stays on the map while its dice are typed. */
export const aimSketch = computed((): Sketch | undefined => {
  const scenario = mode.value === "table" ? table().scenario.value : undefined;
  const pending = scenario?.game.pending;
  const to = aim.value?.to ?? (pending?.do === "attack" ? (pending.to as Cell | undefined) : undefined);
  const outlook = aim.value ?? (scenario && pending && to && aimOutlook(scenario, pending, to));
  const grid = fight.value?.timeline.layout.grid;
  if (!outlook || !to || !grid) return undefined;
  return { cells: outlook.cells, line: [grid.center(to)], erases: outlook.warns, marked: outlook.takesIn };
});

export function startAiming(name: string, entry: MoveEntry): void {
  const scenario = table().scenario.value;
  const actor = scenario && actorAt(scenario);
  if (!scenario || !actor) return;
  playback().pauseAt(Infinity);
  startedAim.value = { name, entry, to: actor.state.at, step: table().world.value };
  aimAndLookAt(firstAim(scenario, actor, entry));
}

export function stopAiming(): void {
  startedAim.value = undefined;
}

function aimAt(to: Cell | undefined): void {
  if (aim.value && to && !sameCell(to, aim.value.to)) startedAim.value = { ...aim.value, to };
}

export function aimAndLookAt(to: Cell): void {
  aimAt(to);
  const point = fight.value?.timeline.layout.grid.center(to);
  if (point && !onScreen(toScreen(camera.value, screen.value, point), screen.value, -20)) lookAt(point);
}

export function aimAtPoint(point: Point): void {
  aimAt(fight.value?.timeline.layout.grid.cellAt(point));
}

export function confirmAim(): void {
  if (aim.value?.isAllowed && makeMove({ ...aim.value.entry, to: aim.value.to })) stopAiming();
}

/** A tap aims, and one on the cell that is aimed at confirms. A mouse has aimed already, by hovering. */
export function tapToAim(to: Cell): Gesture {
  const isAimedAt = aim.value !== undefined && sameCell(aim.value.to, to);
  return tap(() => (isAimedAt ? confirmAim() : aimAt(to)));
}
