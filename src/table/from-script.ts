import { newTurn } from "../engine/actions/turn.ts";
import { UNCONSCIOUS } from "../engine/condition-ids.ts";
import { rollsIn } from "../engine/rolls.ts";
import { playPiece } from "../engine/round.ts";
import { type ConditionRules, TURN_RULES } from "../engine/rules.ts";
import { firstStep, recordStep, type Step } from "../engine/snapshots.ts";
import { narrator } from "../narrate/log.ts";
import { blamingPins, newDiceLog } from "../replay/steps.ts";
import { compile, rescripted, turnOrder } from "../scenario/compile.ts";
import type { Game, GameStep } from "../scenario/game/game.ts";
import { shapeOf } from "../scenario/game/recast.ts";
import type { Placed, Scenario } from "../scenario/scenario.ts";
import { mayAttack } from "../tactics/index.ts";

// Version 1 stored a game as a script under `table`: pins and interventions, to be played again from round 1.

export interface Converted {
  readonly game: Game;
  /** The entries of `table` that are still to come, and that the game cannot hold. */
  readonly unplayed: readonly Placed[];
  /** Those of the rules that have been corrected since version 1 which acted in the turns played. */
  readonly corrected: readonly string[];
}

/** Plays the script one last time, up to where it stands, and records it. */
export function gameFromScript(loaded: Scenario, seed: string): Converted {
  const scenario = rescripted(loaded, { seed });
  const { round, turn } = scenario.table ?? { round: 1, turn: 0 };
  const [setup, log, tell, shape] = [compile(scenario), newDiceLog(), narrator(scenario), shapeOf(scenario)];
  const recorded = (cause: GameStep["cause"], play: () => Step): GameStep => {
    const step = blamingPins(scenario, play);
    return { ...step, lines: tell(step.events), shape, cause };
  };
  const steps = [recorded("start", () => firstStep(setup, seed, log))];
  const last = Math.min(turn, setup.order.length);
  for (let { world } = steps[0]; world.round < round || world.turn < last; { world } = steps[steps.length - 1])
    steps.push(recorded("move", () => recordStep(setup, world, playPiece, log)));

  // The creature whose turn came last could still be moved.
  const actor = setup.order[last - 1];
  const isScripted = scenario.interventions.some(
    (one) => one.path[0] !== "table" && one.round === round && one.after === actor?.id,
  );
  if (actor?.type === "creature" && !isScripted) {
    const reopen = recordStep(setup, steps[steps.length - 1].world, (sim) => {
      sim.world.turn--;
      sim.world.acting = newTurn(sim, actor);
    });
    steps.push(recorded("more", () => reopen));
  }

  const waiting = scenario.pins.filter(({ path }, i) => path[0] === "table" && !log.unfitPins.has(i));
  const isTyped = (pin: Scenario["pins"][number]): boolean =>
    [pin.round, pin.by, pin.roll, pin.nth].every((part) => part !== undefined);
  const dice = waiting
    .filter((pin) => isTyped(pin) && Number(pin.round) >= round && !log.matchedPins.has(scenario.pins.indexOf(pin)))
    .map(({ round = 0, by = "", on, roll = "", nth = 1, value }) => ({
      round,
      by,
      on,
      roll,
      nth,
      typed: String(value),
    }));
  const played = turnOrder(scenario).slice(0, last);
  const isToCome = ({ round: its, before, after }: Scenario["interventions"][number]): boolean =>
    its > round || (its === round && (before ?? after) !== undefined && !played.includes(before ?? after ?? ""));
  return {
    game: { seed, steps, dice, selfPlaying: [] },
    unplayed: [
      ...waiting.filter((pin) => !isTyped(pin) && (pin.round ?? round) >= round),
      ...scenario.interventions.filter((one) => one.path[0] === "table" && isToCome(one)),
    ],
    corrected: correctedRulesIn(scenario, steps, log.unfitPins.size > 0),
  };
}

/** Version 1 kept no result to compare with, so this goes by what happened, and errs towards saying so. */
function correctedRulesIn(scenario: Scenario, steps: readonly Step[], droppedPins: boolean): string[] {
  const events = steps.flatMap((step) => step.events);
  const { settings } = scenario.book;
  const rings: readonly unknown[] = scenario.hazards.map(({ rules }) => rules.ring?.weather);
  const any = (...kinds: string[]): boolean =>
    events.some(({ type, rule }) => kinds.includes(type) || kinds.includes(rule));
  const hasWalked = events.some(({ type, rule }) => type === "walk" && rule !== "washed");
  const rules = {
    "dying and healing": settings.dying !== "threshold" && any("status"),
    "critical hits":
      settings.criticalHits && rollsIn(events).some(({ name, shown }) => name === "attack" && shown === 20),
    "a flood's channel": scenario.map.edge === "open" && any("flood-move"),
    climbing: any("off-the-wall"),
    "the weather around a funnel": events.some(
      (one) => ["strike", "douse"].includes(one.type) && "by" in one && rings.includes(one.by),
    ),
    "a funnel that lifts with someone in it": events.some(
      ({ type }, i) => type === "lift" && ["drop", "throw"].includes(events[i + 1]?.type),
    ),
    "effects that end a turn": any("turn-lost"),
    "extreme cold": events.some((one) => "source" in one && one.source === "extreme cold"),
    "first aid": any("first-aid", "aid"),
    "three actions": settings.turn === "three-actions" && (hasWalked || any("melee", "ranged", "concealed")),
    "standing up": TURN_RULES[settings.turn].hasWholeMoves && any("stand-up"),
    "conditions on attacks": isAttackChanged(scenario, steps),
    "shots into and out of a cellar": isShotBarred(scenario, steps),
    "roofs that fall": any("roof-falls"),
    "keys and pins that are no longer valid":
      droppedPins || scenario.warnings.some(({ sinceVersion1 }) => sinceVersion1),
  };
  return Object.entries(rules).flatMap(([name, acted]) => (acted ? [name] : []));
}

/** Whether a creature attacked in a turn at either end of which it or its target had a condition that bears on attacks. */
function isAttackChanged({ book, creatures }: Scenario, steps: readonly Step[]): boolean {
  const rules = book.settings.conditions ?? {};
  const indexes = new Map(creatures.map(({ id }, i) => [id, i]));
  return steps.some(({ events, world }, i) => {
    const has = (id: string, keys: readonly (keyof ConditionRules)[]): boolean =>
      [world, steps[Math.max(0, i - 1)].world].some(({ creatures: states }) => {
        const { status, conditions } = states[indexes.get(id) ?? -1];
        const ids = [...conditions.map((one) => one.id), ...(status === "down" ? [UNCONSCIOUS] : [])];
        return ids.some((condition) => keys.some((key) => rules[condition]?.[key] !== undefined));
      });
    return events.some(
      (one) => one.type === "attack" && indexes.has(one.by) && (has(one.by, OF_ATTACKER) || has(one.on, OF_TARGET)),
    );
  });
}

const OF_ATTACKER = ["penalties", "disadvantage", "prevents", "missChance"] as const;
const OF_TARGET = ["helpless", "defense", "grantsAdvantage", "grantsDisadvantage", "grantsCritical"] as const;

/** A shot that is barred leaves no event, so this asks whether one who can shoot was ever across a hatch from another side. */
function isShotBarred(scenario: Scenario, steps: readonly Step[]): boolean {
  if (scenario.map.cellars.length === 0) return false;
  const { creatures, terrain } = compile(scenario);
  const shooters = creatures.filter(
    ({ index, attacks }) =>
      mayAttack(scenario.creatures[index].tactic) && attacks.some(({ weapon }) => weapon !== "melee"),
  );
  return steps.some(({ world }) => {
    const isBelow = creatures.map(({ footprint, index }) =>
      terrain.whollyInLayer("cellars", footprint, world.creatures[index].at),
    );
    return shooters.some(({ index, team }) =>
      creatures.some((other) => other.team !== team && isBelow[other.index] !== isBelow[index]),
    );
  });
}
