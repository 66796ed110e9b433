import { type Keyed, type Luck, luckOf } from "../dice/luck.ts";
import type { NeededRoll, Pin } from "../dice/pins.ts";
import type { Cell } from "../grid/cell.ts";
import type { Sweep } from "../grid/shapes/sweep.ts";
import type { Ability } from "./creatures/sheet.ts";
import type { FightEvent } from "./events.ts";
import type { Form } from "./ground/events.ts";
import { GroundHistory } from "./ground/history.ts";
import type { DamageEvent, PerilRule } from "./perils/events.ts";
import type { Peril } from "./perils/peril.ts";
import type { PerilSpec } from "./perils/spec.ts";
import type { Body, Creature, Funnel, Hazard, Setup } from "./setup.ts";
import type { Crowd } from "./space/crowd.ts";
import type { CreatureState, Snapshot, TurnState, World } from "./world.ts";

/** What a function needs to read a fight. One that changes the fight takes a `Simulation`. */
export interface Situation {
  readonly setup: Setup;
  readonly world: World;
  /** Made when first needed. `displace` keeps it up to date. */
  crowd?: Crowd;
  /** A simulation has one, which makes the keys of caches quicker to find. */
  readonly history?: GroundHistory;
  /** The records of changed cells that no other world shares. */
  ownCells?: { rubble?: Record<number, true>; roofless?: Record<number, true> };
}

/** Takes note of the few things that odds are made of, at far less cost than events. */
export interface FightObserver {
  fightBegins(world: World): void;
  /** Before the hit points are taken off. `lost` includes overkill. */
  losesHp(creature: Creature, by: Keyed, rule: DamageEvent["rule"] | "recovery", lost: number): void;
  statusChanged(creature: Creature): void;
  /** An attack, a heal or a teleport. */
  used(creature: Creature, ability: Ability): void;
  swept(hazard: Hazard, sweep: Pick<Sweep, "forEachCell">): void;
  landed(body: Body, at: Cell, hitWall: boolean): void;
}

/** Which dice of a fight were fixed, and by what. */
export interface DiceLog {
  /** What a program says that real dice showed. These win over the scenario's pins. */
  readonly realDice: readonly Pin[];
  /** If given, it collects the indexes of the real dice that a roll took. */
  readonly usedDice?: Set<number>;
  /** If given, it collects the rolls that were left to the seed. */
  readonly needs?: NeededRoll[];
  /** By index: the pins that fixed a roll, and those that were passed over, with the reason. */
  readonly matchedPins: Set<number>;
  readonly unfitPins: Map<number, string>;
}

/** Something that one rule sets off and another has to deal with. `runReactions` does, in order. */
export type Reaction =
  | { readonly type: "moved-in"; readonly body: Body; readonly from: Cell }
  | { readonly type: "falls"; readonly by: Keyed | undefined; readonly body: Body; readonly height: number }
  | {
      readonly type: "struck";
      readonly by: Keyed;
      readonly creature: Creature;
      readonly peril: Peril;
      readonly rule: PerilRule;
    }
  | { readonly type: "on-trail"; readonly body: Body }
  | { readonly type: "drops-load"; readonly body: Body }
  | { readonly type: "died-held"; readonly creature: Creature }
  | { readonly type: "bowled"; readonly by: Keyed; readonly creature: Creature; readonly peril: PerilSpec };

/** A creature in the middle of its turn. */
export interface Actor {
  readonly sim: Simulation;
  readonly creature: Creature;
  readonly state: CreatureState;
  readonly turn: TurnState;
}

/** Chooses a creature's actions, and submits them to `perform`. */
export type Tactic = (actor: Actor) => void;

export interface PlayableSetup extends Setup {
  /** By creature. One that has none does nothing. */
  readonly tactics: readonly (Tactic | undefined)[];
  /** By turn: the index of a creature that has no tactic and that `isLeftAlone`, or else -1. */
  readonly idlers: readonly number[];
  /** It stands in for the tactic of a creature that is being escorted. */
  readonly following: Tactic;
  /** Where a recorded game stands. Fights then start from there. */
  readonly standing: Snapshot | undefined;
  /** The number of the ground on which those fights start, for `GroundHistory`. */
  readonly groundAtStart: number;
}

/** What a rule needs to change a fight: a `Situation`, with the dice, the events and the queue of reactions. */
export interface Simulation extends Situation {
  readonly setup: PlayableSetup;
  /** The world's own. What a table has already played uses the table's instead. */
  readonly ownLuck: Luck;
  luck: Luck;
  /** At the table, creatures do only what their players said. */
  usesTactics: boolean;
  /** By index, the creatures that wait for their players while others follow their tactics. */
  byHand: ReadonlySet<number> | undefined;
  /** Whether anyone has been roped. Most fights have no rope, and need not look for one after each turn. */
  hasRopes: boolean;
  /** Whether any creature's `rolled` may need emptying at the end of the round. */
  hasRolled: boolean;
  /** No condition wears off before this round. */
  nextExpiry: number;
  readonly reactions: Reaction[];
  readonly history: GroundHistory;
  /** Absent when nobody watches. `events?.push(…)` then does not even build the event. */
  readonly events: FightEvent[] | undefined;
  /** Collects how many events there were as each turn, and the end of the round, began. */
  readonly stops: number[] | undefined;
  readonly observer: FightObserver | undefined;
  readonly diceLog: DiceLog | undefined;
}

export function newSimulation(
  setup: PlayableSetup,
  world: World,
  {
    events,
    stops,
    observer,
    diceLog,
    history = new GroundHistory(),
  }: Partial<Pick<Simulation, "events" | "stops" | "observer" | "diceLog" | "history">> = {},
): Simulation {
  const luck = luckOf(world.seed);
  return {
    setup,
    world,
    crowd: undefined,
    ownLuck: luck,
    luck,
    usesTactics: true,
    byHand: undefined,
    hasRopes: world.creatures.some(isRoped),
    hasRolled: true,
    nextExpiry: 0,
    reactions: [],
    history,
    events,
    stops,
    observer,
    diceLog,
  };
}

function isRoped({ ropedTo }: CreatureState): boolean {
  return ropedTo !== null;
}

export function stateOf(situation: Situation, body: Body): CreatureState {
  return situation.world.creatures[body.index];
}

/** The funnel as it is now: itself, or the devil that it has become. */
export function formOf({ world }: Situation, funnel: Funnel): Funnel {
  const { form } = world.funnels[funnel.index];
  return form === null ? funnel : devilOf(funnel, form);
}

function devilOf(funnel: Funnel, form: Form): Funnel {
  return funnel.forms.find((one) => one.form === form)?.funnel ?? funnel;
}

/** The ground under a body, and its altitude above that. */
export function heightOf(situation: Situation, body: Body): number {
  const { at, altitude } = stateOf(situation, body);
  return situation.setup.terrain.heights.under(body.footprint, at) + altitude;
}

/** Once all else that one effect does to it is over, it falls from this height unless it can fly. */
export function queueFall(sim: Simulation, by: Keyed | undefined, body: Body, height = heightOf(sim, body)): void {
  if (!sim.reactions.some((one) => one.type === "falls" && one.body === body))
    sim.reactions.push({ type: "falls", by, body, height });
}
