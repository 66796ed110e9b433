import type { Keyed } from "../../dice/luck.ts";
import type { Ability } from "../../engine/creatures/sheet.ts";
import { newWorld } from "../../engine/new-world.ts";
import { playOut } from "../../engine/round.ts";
import type { Body, Creature, Hazard } from "../../engine/setup.ts";
import type { FightObserver, PlayableSetup } from "../../engine/simulation.ts";
import { hasReachedShelter, isOnGround } from "../../engine/space/room.ts";
import type { World } from "../../engine/world.ts";
import { type Cell, inArea } from "../../grid/cell.ts";
import type { Sweep } from "../../grid/shapes/sweep.ts";
import { compile } from "../../scenario/compile/compile.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { neutralsOf, type Side, sidesOf } from "../sides.ts";
import { abilitiesOf } from "../unplayed.ts";
import type { DangerCounter } from "./danger-map.ts";
import type { CauseTracker, DamageRule } from "./deaths.ts";
import type { Threats } from "./threats.ts";

/** What can happen to a creature in a fight. Each has a bit in `Trial.fates`. */
export const FATES = ["caught", "down", "dead", "offMap", "hitWall", "thrown"] as const;
export type Fate = (typeof FATES)[number];
export const BIT = { caught: 1, down: 2, dead: 4, offMap: 8, hitWall: 16, thrown: 32 } as const satisfies Record<
  Fate,
  number
>;

const NOBODY = -1;

function winnerOf(sides: readonly Side[], creatures: World["creatures"]): number {
  const stands = ({ members, neutral }: Side): boolean => !neutral && members.some((i) => creatures[i].status === "up");
  const first = sides.findIndex(stands);
  return first === sides.findLastIndex(stands) ? first : NOBODY;
}

export function seedOf(seed: string, trial: number): string {
  return `${seed}/${trial}`;
}

/** Plays fights of one scenario, and holds how the last one went. It keeps nothing from one to the next. */
export class Trial implements FightObserver {
  readonly setup: PlayableSetup;
  /** That of the fight being played, and afterwards its end. */
  world: World;
  readonly sides: readonly Side[];
  readonly neutrals: readonly number[];
  readonly fates: Uint8Array;
  /** At the table: the bits of those who are already down or dead where the game stands. */
  readonly already: Uint8Array;
  /** Hit points lost. */
  readonly damage: Float64Array;
  /** The round in which each creature went down, and died. Only those with that fate have one. */
  readonly downIn: Int32Array;
  readonly deadIn: Int32Array;
  /** The index of the only side that has anyone up at the end, neutrals apart. */
  winner = NOBODY;
  /** These four are kept only if they are given. `uses` counts each creature's abilities in turn, over all the fights. */
  causes: CauseTracker | undefined;
  uses: Float64Array | undefined;
  danger: DangerCounter | undefined;
  threats: Threats | undefined;
  private readonly rounds: number;
  /** By creature, the place of each of its abilities in `uses`. */
  private readonly abilities: readonly Map<Ability, number>[];

  constructor(scenario: Scenario) {
    const creatureCount = scenario.creatures.length;
    this.setup = compile(scenario);
    this.rounds = scenario.rounds;
    this.sides = sidesOf(scenario);
    this.neutrals = neutralsOf(scenario);
    let next = 0;
    this.abilities = this.setup.creatures.map((one) => new Map(abilitiesOf(one).map((ability) => [ability, next++])));
    this.fates = new Uint8Array(creatureCount);
    this.damage = new Float64Array(creatureCount);
    this.downIn = new Int32Array(creatureCount);
    this.deadIn = new Int32Array(creatureCount);
    this.already = new Uint8Array(creatureCount);
    this.world = newWorld(this.setup, scenario.seed);
  }

  play(seed: string): void {
    const { fates, damage, sides } = this;
    for (let i = 0; i < fates.length; i++) fates[i] = damage[i] = 0;
    const { creatures } = playOut(this.setup, seed, this.rounds, this);
    for (let i = 0; i < fates.length; i++) if (creatures[i].caught) fates[i] |= BIT.caught;
    if (sides.length > 1) this.winner = winnerOf(sides, creatures);
  }

  /** Whether it is alive and in shelter at the end. */
  isSaved(index: number): boolean {
    const { setup, world } = this;
    const state = world.creatures[index];
    return isOnGround(state) && hasReachedShelter({ setup, world }, setup.creatures[index], state.at);
  }

  fightBegins(world: World): void {
    this.world = world;
    this.danger?.nextFight();
    this.threats?.fightBegins(world);
    this.causes?.fightBegins(world);
    if (!this.setup.standing) return;
    for (const [i, state] of world.creatures.entries()) {
      state.caught = false;
      this.fates[i] = this.already[i] =
        state.status === "dead" ? BIT.down | BIT.dead : state.status === "down" ? BIT.down : 0;
      this.downIn[i] = this.deadIn[i] = 0;
    }
  }

  losesHp(creature: Creature, by: Keyed, rule: DamageRule, lost: number): void {
    const { index } = creature;
    this.damage[index] += lost;
    this.causes?.losesHp(creature, this.world.creatures[index], by, rule, lost);
  }

  statusChanged(creature: Creature): void {
    const { index } = creature;
    const { status } = this.world.creatures[index];
    this.causes?.statusChanged(creature, this.world.creatures[index]);
    const fate = this.fates[index];
    if (status !== "up" && !(fate & BIT.down)) this.downIn[index] = this.world.round;
    if (status === "dead") this.deadIn[index] = this.world.round;
    this.fates[index] = (fate & ~BIT.dead) | (status === "up" ? 0 : BIT.down) | (status === "dead" ? BIT.dead : 0);
  }

  used({ index }: Creature, ability: Ability): void {
    const place = this.uses && this.abilities[index].get(ability);
    if (this.uses && place !== undefined) this.uses[place]++;
  }

  swept(hazard: Hazard, sweep: Pick<Sweep, "forEachCell">): void {
    this.danger?.swept(sweep, this.world, hazard.type === "funnel" ? hazard.shelter : undefined);
    this.threats?.swept(hazard, sweep, this.world);
  }

  landed({ index }: Body, at: Cell, hitWall: boolean): void {
    const offMap = !inArea(at, this.setup.terrain.area);
    this.fates[index] |= BIT.thrown | (offMap ? BIT.offMap : 0) | (hitWall ? BIT.hitWall : 0);
    this.danger?.landed(at, this.world.round);
  }
}
