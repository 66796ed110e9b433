import { BURIED } from "../../engine/creatures/condition-ids.ts";
import { isRoofed } from "../../engine/ground/state.ts";
import type { Creature } from "../../engine/setup.ts";
import type { Situation } from "../../engine/simulation.ts";
import { seesCell } from "../../engine/space/sight.ts";
import { isInPlay } from "../../engine/world.ts";
import { partyOnMap } from "../../forecast/map-party.ts";
import type { Cell } from "../../grid/cell.ts";
import { keyOfCell } from "../../grid/shapes/cell-set.ts";
import type { Layout } from "../layout.ts";
import type { CreaturePose } from "../playback/creature-pose.ts";
import { groundKey } from "../playback/damage.ts";
import { type Pose, worldAt } from "../playback/pose.ts";
import { situationOf } from "../playback/situation.ts";

/** In cells. Ground that is further from all of the party counts as out of sight, so that a huge map stays quick. */
const REACH = 60;

/** The index of each creature of the players' team. */
export function partyIn(layout: Layout): number[] {
  return partyOnMap(layout.scenario).map(({ id }) => layout.indexOf(id));
}

const canLook = ({ status, grip, conditions }: CreaturePose): boolean =>
  status === "up" && grip === 0 && !conditions.some(({ id }) => id === BURIED);

/** Those of the party whose sight counts. When none is on its feet, the players still see what befalls them. */
function lookoutsIn(party: readonly number[], { creatures }: Pose): number[] {
  const choices = [canLook, isInPlay, ({ status }: CreaturePose): boolean => status !== "absent"];
  return choices.map((can) => party.filter((i) => can(creatures[i]))).find(({ length }) => length > 0) ?? [];
}

/** The ground that the party can see, by the rules of sight. It serves for as long as its `key` stays the same. */
export class PartySight {
  readonly key: string;
  readonly lookouts: readonly Creature[];
  readonly situation: Situation;
  /** A scenario with no party is seen from above. */
  readonly isFromAbove: boolean;
  private readonly groundKey: string;
  /** By a lookout and its place, so that one who walks does not make the others look again. */
  private readonly answers: Map<string, Map<number, boolean>>;

  private constructor(layout: Layout, pose: Pose, keys: Keys, before: PartySight | undefined) {
    const kept = before?.groundKey === keys.ground ? before.answers : undefined;
    this.key = keys.all;
    this.groundKey = keys.ground;
    this.situation = situationOf(layout, worldAt(pose));
    this.lookouts = keys.lookouts.map((i) => this.situation.setup.creatures[i]);
    this.isFromAbove = partyIn(layout).length === 0;
    this.answers = new Map(keys.places.map((place) => [place, kept?.get(place) ?? new Map()]));
  }

  /** Gives `before` back if nothing that sight depends on has changed. */
  static at(layout: Layout, pose: Pose, before?: PartySight): PartySight {
    const keys = keysOf(layout, pose);
    return before?.key === keys.all ? before : new PartySight(layout, pose, keys, before);
  }

  sees(cell: Cell): boolean {
    const { situation, lookouts } = this;
    const { grid, singleCell } = situation.setup.terrain;
    if (this.isFromAbove) return !isRoofed(situation, singleCell, cell);
    const key = keyOfCell(cell);
    let i = 0;
    for (const answers of this.answers.values()) {
      const lookout = lookouts[i++];
      if (grid.steps(situation.world.creatures[lookout.index].at, cell) > REACH) continue;
      if (!answers.has(key)) answers.set(key, seesCell(situation, lookout, cell));
      if (answers.get(key)) return true;
    }
    return false;
  }
}

interface Keys {
  readonly lookouts: readonly number[];
  readonly places: readonly string[];
  readonly ground: string;
  readonly all: string;
}

function keysOf(layout: Layout, pose: Pose): Keys {
  const party = partyIn(layout);
  const lookouts = lookoutsIn(party, pose);
  const places = lookouts.map((i) => [i, pose.creatures[i].at, Math.round(pose.creatures[i].altitude)].join());
  const ground = sightKey(layout, pose);
  // One who cannot look may still be under a roof, which is then off.
  const all = [ground, ...places, ...party.map((i) => [pose.creatures[i].at, pose.creatures[i].grip > 0])].join(" ");
  return { lookouts, places, ground, all };
}

/** All but the looker's own place that decides what it sees. */
export function sightKey({ scenario }: Layout, pose: Pose): string {
  const screens = pose.funnels
    .filter((_, i) => {
      const { blocksSight, trail, ring } = scenario.hazards[i].rules;
      return blocksSight || trail?.hides || ring;
    })
    .map(({ at, cells, front, presence, trail }) => [at, cells, front, presence > 0, trail.changes.length]);
  return JSON.stringify([pose.round, pose.doors, groundKey(pose), pose.toppled.size, screens]);
}
