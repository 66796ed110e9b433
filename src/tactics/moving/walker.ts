import type { WalkEvent } from "../../engine/actions/events.ts";
import { perform } from "../../engine/actions/perform.ts";
import { movementLeft } from "../../engine/actions/turn.ts";
import { isCliff } from "../../engine/actions/walking/climb.ts";
import { WalkingCosts } from "../../engine/actions/walking/step-costs.ts";
import { lastStop } from "../../engine/actions/walking/ways.ts";
import type { Creature } from "../../engine/setup.ts";
import type { Actor, Simulation } from "../../engine/simulation.ts";
import { isTaken } from "../../engine/space/room.ts";
import { ropedTo, ropeLimit } from "../../engine/space/ropes.ts";
import type { CreatureState, TurnState } from "../../engine/world.ts";
import { type Cell, clampTo, inArea, sameCell } from "../../grid/cell.ts";
import type { Steps } from "../../grid/search/steps.ts";
import { IMPASSABLE, type Reached, standingAt, wayTo } from "../../grid/search/way.ts";
import { Danger } from "../danger/danger.ts";
import { Risk } from "../danger/risk.ts";
import { CERTAIN } from "../danger/zones.ts";
import type { KeyedGoal } from "./goals.ts";
import { type Answer, TAKEN } from "./known-ways.ts";
import { findWayTo, type Searcher, type WalkerSteps } from "./searches.ts";

export type Purpose = WalkEvent["rule"];
type FindWay = (steps: WalkerSteps) => Reached | undefined;

/** Chooses a creature's ways, around the dangers that it sees. What a walk costs and risks is the engine's business. */
export class Walker implements Searcher {
  readonly sim: Simulation;
  readonly creature: Creature;
  readonly state: CreatureState;
  readonly turn: TurnState;
  readonly danger: Danger;
  asked: Answer[] | undefined = undefined;
  /** Unless it is told otherwise, it ends no walk in a hazard's way. */
  private readonly isCareful: boolean;
  private knownRisk: Risk | undefined = undefined;
  private givenUpOn: readonly Creature[] | undefined = undefined;

  constructor({ sim, creature, state, turn }: Actor, isCareful = false) {
    this.isCareful = isCareful;
    this.sim = sim;
    this.creature = creature;
    this.state = state;
    this.turn = turn;
    this.danger = new Danger(sim, creature);
  }

  get risk(): Risk {
    this.knownRisk ??= new Risk(this.sim, this.creature, this.danger);
    return this.knownRisk;
  }

  isTaken(at: Cell): boolean {
    const isYes = isTaken(this.sim, this.creature, at);
    this.asked?.push({ topic: TAKEN, at, isYes });
    return isYes;
  }

  steps(bravesTrails = false): WalkerSteps {
    const { sim, danger } = this;
    const costs = new WalkingCosts(this);
    const isDangerous = danger.isNone
      ? undefined
      : (from: Cell, to: Cell): boolean => danger.entered(from, to, bravesTrails);
    if (sim.setup.terrain.heights.isFlat || !costs.isOnFoot) return { costs, shuns: isDangerous, bravesTrails };
    // A climb may take all of a turn, so it has to lead to a place where the creature can stop.
    return {
      costs,
      shuns: (from, to) => isDangerous?.(from, to) || (isCliff(this, from, to) && this.isTaken(to)),
      bravesTrails,
    };
  }

  /** Tells that going to another is too risky, once in a turn. */
  giveUpOn(other: Creature): void {
    if (!this.sim.events || this.givenUpOn?.includes(other)) return;
    this.givenUpOn = [...(this.givenUpOn ?? []), other];
    this.sim.events.push({ type: "balk", rule: "too-risky", on: this.creature.id, target: other.id });
  }

  get isThreatened(): boolean {
    return this.danger.at(this.state.at) > 0;
  }

  /**
   * Walks as far along a way as it can while `keeping` so many moves, to a free place that `canRest` accepts.
   * Returns whether it got to the end.
   */
  go(findWay: FindWay, purpose: Purpose, canRest?: (at: Cell) => boolean, keeping = 0): boolean {
    const { sim, creature, turn, state } = this;
    const goal = this.chooseWay(findWay, purpose);
    const wants = canRest ?? (this.isCareful ? (at: Cell) => !this.risk.isInTheWay(at) : undefined);
    const budget = keeping > 0 ? { sim, creature, state, turn: { ...turn, used: turn.used + keeping } } : this;
    if (goal && purpose !== "route") this.untieIfHeldBack(goal);
    const stop = goal && lastStop(budget, goal, wants);
    if (!stop?.previous) return stop !== undefined && stop === goal;
    const shut = this.danger.funnels.some(({ rules }) => rules.stopsAtWalls);
    const wasUntested = turn.headwind === "untested";
    perform(this, { do: "walk", to: stop.at, way: stop, purpose, climb: true, shut });
    if (turn.over) return false;
    if (wasUntested && turn.headwind === "failed") return this.go(findWay, purpose, canRest, keeping);
    return sameCell(state.at, goal?.at ?? stop.at);
  }

  /** Makes for a goal on the map. From far off it, a creature first walks straight back. */
  seek(goal: KeyedGoal, purpose: Purpose, canRest?: (at: Cell) => boolean, keeping = 0): boolean {
    if (this.isFarOff) this.go((steps) => this.straightBack(steps), "walk-back", canRest);
    return !this.isFarOff && this.go((steps) => findWayTo(this, steps, goal), purpose, canRest, keeping);
  }

  /** It crosses a trail that hurts only if there is no other way, or if it would else end where a hazard is sure to come. */
  private chooseWay(findWay: FindWay, purpose: Purpose): Reached | undefined {
    const { danger } = this;
    const around = findWay(this.steps());
    const isGood = (way: Reached | undefined): boolean => way !== undefined && danger.at(way.at) < CERTAIN;
    if (!danger.zones.some(({ isBearable }) => isBearable) || isGood(around)) return around;
    const across = findWay(this.steps(true));
    if (across && purpose !== "route" && danger.hurtsAt(across.at) && !around) return undefined;
    return !around || isGood(across) ? across : around;
  }

  /**
   * One who starts a turn at the rope's end has a partner who is going another way, so it unties. It keeps a rope to an
   * anchor or to one who is played by hand, and any rope until a flood is over.
   */
  private untieIfHeldBack(goal: Reached): void {
    const { sim, creature, turn } = this;
    const onRope = turn.spent === 0 && goal.previous ? ropeLimit(sim, creature) : undefined;
    if (!onRope || onRope(wayTo(goal)[1].at) || onRope(goal.at)) return;
    if (sim.setup.floods.some(({ index }) => sim.world.funnels[index].phase !== "gone")) return;
    for (const other of ropedTo(sim, creature))
      if (other.tactic !== "still" && !sim.byHand?.has(other.index)) perform(this, { do: "let-go", target: other.id });
  }

  private get isFarOff(): boolean {
    return !inArea(this.state.at, this.sim.setup.pathfinder.area);
  }

  private straightBack({ costs, shuns }: Steps): Reached {
    const { terrain, pathfinder } = this.sim.setup;
    const from = this.state.at;
    const goal = clampTo(from, terrain.area);
    const left = movementLeft(this);
    let end = standingAt(from);
    while (end.cost < left && !inArea(end.at, pathfinder.area)) {
      const direction = terrain.grid.along(
        from,
        goal,
        end.at,
        (to, way) => costs.of(end.at, way, to) !== IMPASSABLE && !shuns?.(end.at, to),
      );
      if (!direction) break;
      const at = terrain.grid.step(end.at, direction);
      end = { at, cost: end.cost + costs.of(end.at, direction, at), previous: end, direction };
    }
    return end;
  }
}
