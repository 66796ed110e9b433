import type { Keyed } from "../dice/luck.ts";
import { dyingRulesOf, isPastSaving } from "../engine/dying.ts";
import { hasReachedShelter } from "../engine/room.ts";
import { playOut } from "../engine/round.ts";
import type { Body, Creature, Hazard } from "../engine/setup.ts";
import type { FightObserver, PlayableSetup } from "../engine/simulation.ts";
import { newWorld, type World } from "../engine/world.ts";
import { type Cell, inArea } from "../grid/cell.ts";
import type { Track } from "../grid/track.ts";
import { compile } from "../scenario/compile.ts";
import type { Scenario } from "../scenario/scenario.ts";
import type { DangerCounter } from "./danger.ts";
import { causesOf, neutralsOf, SHARED_CAUSES, type Side, sidesOf } from "./sides.ts";

/** What can befall a creature in a fight. Each is a bit of its fate. */
export const FATES = ["caught", "down", "dead", "offMap", "hitWall", "thrown"] as const;
export type Fate = (typeof FATES)[number];
export const BIT = { caught: 1, down: 2, dead: 4, offMap: 8, hitWall: 16, thrown: 32 } as const satisfies Record<
  Fate,
  number
>;

const NOBODY = -1;

type DamageRule = Parameters<FightObserver["losesHp"]>[2];

/** Damage by these rules has a cause of its own, whoever dealt it. */
const CAUSES_BY_RULE: Partial<Record<DamageRule, number>> = {
  collision: SHARED_CAUSES.collision,
  fall: SHARED_CAUSES.fall,
  burning: SHARED_CAUSES.burning,
  recovery: SHARED_CAUSES.bleeding,
  intervention: SHARED_CAUSES.gm,
};

export function seedOf(seed: string, trial: number): string {
  return `${seed}/${trial}`;
}

/** Plays fights of one scenario, and holds how the last one went. It keeps nothing from one to the next. */
export class Trial implements FightObserver {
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
  /** For each of the dead, the index of what killed it. It is worked out only along with `byCause`. */
  readonly killedBy: Int32Array;
  /** The index of the only side that has anyone up at the end, neutrals apart. */
  winner = NOBODY;
  /** How many neutrals are alive at the end, and how many of those are in shelter. */
  neutralsAlive = 0;
  neutralsSheltered = 0;
  /** If given, it adds up damage over all the fights, by creature and then by cause. */
  byCause: Float64Array | undefined;
  danger: DangerCounter | undefined;
  private readonly setup: PlayableSetup;
  private readonly rounds: number;
  private readonly causes: Map<string | undefined, number>;
  private readonly causeCount: number;
  /** The hit points that each creature's last damage left it, and how much that was. */
  private readonly lastHp: Float64Array;
  private readonly lastLoss: Float64Array;
  private world: World;

  constructor(scenario: Scenario) {
    const crowd = scenario.creatures.length;
    const causes = causesOf(scenario);
    this.setup = compile(scenario);
    this.rounds = scenario.rounds;
    this.sides = sidesOf(scenario);
    this.neutrals = neutralsOf(scenario);
    this.causes = new Map(causes.map(({ id }, i) => [id, i]));
    this.causeCount = causes.length;
    this.fates = new Uint8Array(crowd);
    this.damage = new Float64Array(crowd);
    this.downIn = new Int32Array(crowd);
    this.deadIn = new Int32Array(crowd);
    this.already = new Uint8Array(crowd);
    this.killedBy = new Int32Array(crowd);
    this.lastHp = new Float64Array(crowd);
    this.lastLoss = new Float64Array(crowd);
    this.world = newWorld(this.setup, scenario.seed);
  }

  play(seed: string): void {
    const { fates, damage, sides } = this;
    for (let i = 0; i < fates.length; i++) fates[i] = damage[i] = 0;
    const { creatures } = playOut(this.setup, seed, this.rounds, this);
    for (let i = 0; i < fates.length; i++) if (creatures[i].caught) fates[i] |= BIT.caught;
    if (this.neutrals.length > 0) this.countNeutrals();
    if (sides.length < 2) return;
    const stands = ({ members, neutral }: Side): boolean =>
      !neutral && members.some((i) => creatures[i].status === "up");
    const first = sides.findIndex(stands);
    this.winner = first === sides.findLastIndex(stands) ? first : NOBODY;
  }

  private countNeutrals(): void {
    const { setup, world } = this;
    const alive = this.neutrals.filter((i) => world.creatures[i].status !== "dead");
    this.neutralsAlive = alive.length;
    this.neutralsSheltered = alive.filter((i) =>
      hasReachedShelter({ setup, world }, setup.creatures[i], world.creatures[i].at),
    ).length;
  }

  fightBegins(world: World): void {
    this.world = world;
    this.danger?.nextFight();
    for (let i = 0; this.byCause && i < this.lastHp.length; i++) {
      this.lastHp[i] = world.creatures[i].hp;
      // One who is dying already, and is not hurt again, dies of its wounds.
      this.killedBy[i] = SHARED_CAUSES.bleeding;
    }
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
    // An earlier part of the same blow may have killed already, as a tornado can before the wall does.
    if (!this.byCause) return;
    const state = this.world.creatures[index];
    const { rules } = this.setup;
    this.lastHp[index] = state.hp - lost;
    if (isPastSaving(rules, creature, state)) return;
    const cause = CAUSES_BY_RULE[rule] ?? this.causes.get(by.id) ?? SHARED_CAUSES.attacks;
    this.byCause[index * this.causeCount + cause] += lost;
    // Where hit points stop at 0, a blow is judged as a whole, so its larger part is to blame.
    const isLesserPart =
      state.status === "up" && state.hp <= 0 && lost <= this.lastLoss[index] && dyingRulesOf(rules).stopsAtZero;
    if (lost === 0 || rule === "recovery" || isLesserPart) return;
    this.killedBy[index] = cause;
    this.lastLoss[index] = lost;
  }

  statusChanged({ index }: Creature): void {
    const { status, hp } = this.world.creatures[index];
    // Only the GM takes hit points without dealing damage.
    if (hp < this.lastHp[index]) this.killedBy[index] = SHARED_CAUSES.gm;
    const fate = this.fates[index];
    if (status !== "up" && !(fate & BIT.down)) this.downIn[index] = this.world.round;
    if (status === "dead") this.deadIn[index] = this.world.round;
    this.fates[index] = (fate & ~BIT.dead) | (status === "up" ? 0 : BIT.down) | (status === "dead" ? BIT.dead : 0);
  }

  used(): void {}

  swept(hazard: Hazard, track: Track): void {
    this.danger?.swept(hazard.footprint, track, this.world.round, hazard.type === "funnel");
  }

  landed({ index }: Body, at: Cell, hitWall: boolean): void {
    const offMap = !inArea(at, this.setup.terrain.area);
    this.fates[index] |= BIT.thrown | (offMap ? BIT.offMap : 0) | (hitWall ? BIT.hitWall : 0);
    this.danger?.landed(at, this.world.round);
  }
}
