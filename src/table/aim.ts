import type { Action } from "../engine/actions/action.ts";
import { creaturesInArea } from "../engine/actions/attacks/areas.ts";
import { abilitiesNamed } from "../engine/actions/uses.ts";
import { areEnemies } from "../engine/creatures/sides.ts";
import type { Attack, Creature } from "../engine/setup.ts";
import { type Actor, type Situation, stateOf } from "../engine/simulation.ts";
import { loadOf } from "../engine/space/carrying.ts";
import { rangeBetween } from "../engine/space/distance.ts";
import { type Cell, cellsIn } from "../grid/cell.ts";
import { listed } from "../narrate/words.ts";
import type { MoveEntry } from "../scenario/game/game.ts";
import { capital } from "../scenario/words.ts";
import { actorAt, nearestFirst, whyNot } from "./actor.ts";
import type { AtTable } from "./play.ts";

// Actions that are aimed at a cell: an area, a teleport, and putting someone down.

/** Those within the radius that no wall shields. */
export function cellsOfArea({ setup, world }: Situation, at: Cell, radius: number): Cell[] {
  const [x, y] = at;
  const passage = setup.terrain.narrowest;
  return cellsIn({ from: [x - radius, y - radius], to: [x + radius, y + radius] }).filter(
    (cell) => rangeBetween(setup, at, cell) <= radius && passage.joins(at, cell, world),
  );
}

export interface AimOutlook {
  readonly cells: readonly Cell[];
  /** The ids of those whom an area takes in. */
  readonly takesIn: readonly string[];
  readonly words: string;
  readonly isAllowed: boolean;
  /** It cannot be done, or takes in someone who is no enemy. */
  readonly warns: boolean;
}

function areaOf({ creature }: Actor, entry: MoveEntry): Attack | undefined {
  return entry.do === "attack" ? abilitiesNamed(creature.attacks, entry.with as string | number)[0] : undefined;
}

/** What the action would cover if it were aimed here. It tells of no roll. */
export function aimOutlook(scenario: AtTable, entry: MoveEntry, to: Cell): AimOutlook | undefined {
  const actor = actorAt(scenario);
  if (actor?.creature.id !== entry.on) return undefined;
  const { sim, creature } = actor;
  const refusal = whyNot(actor, { ...entry, to } as Action);
  const area = areaOf(actor, entry);
  const body = (entry.do === "put-down" && loadOf(sim, creature)) || creature;
  const cells = area ? cellsOfArea(sim, to, area.radius ?? 0) : body.footprint.cells(to);
  const victims = area && !refusal ? creaturesInArea(sim, creature, area, to) : [];
  const names = (some: readonly Creature[]): string => listed(some.map(({ index }) => scenario.creatures[index].name));
  const enemies = victims.filter((one) => areEnemies(creature, one));
  const friends = victims.filter((one) => !enemies.includes(one));
  const warning = friends.length > 0 ? `. Careful: it would hit ${names(friends)}` : "";
  const words = refusal ?? (area ? `takes in ${names(enemies) || "no enemy"}${warning}` : "that place is free");
  const takesIn = victims.map(({ id }) => id);
  return { cells, takesIn, words: `${capital(words)}.`, isAllowed: !refusal, warns: Boolean(refusal || warning) };
}

/** How many of the nearest enemies are tried for the first aim. */
const TRIED = 8;

/** An area starts on the enemy where it takes in most and no friend, or else the nearest. All else starts on its user. */
export function firstAim(scenario: AtTable, actor: Actor, entry: MoveEntry): Cell {
  const { sim, creature, state } = actor;
  const isFoe = (other: Creature): boolean => areEnemies(creature, other) && stateOf(sim, other).status === "up";
  const foes = areaOf(actor, entry) ? nearestFirst(actor).filter(isFoe).slice(0, TRIED) : [];
  const aims = foes.map((foe) => {
    const at = foe.footprint.closestCell(stateOf(sim, foe).at, state.at);
    const outlook = aimOutlook(scenario, entry, at);
    return { at, worth: outlook && !outlook.warns ? outlook.takesIn.length : 0 };
  });
  return aims.sort((a, b) => b.worth - a.worth)[0]?.at ?? state.at;
}
