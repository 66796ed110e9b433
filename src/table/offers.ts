import { formatDice } from "../dice/dice.ts";
import type { Action } from "../engine/actions/action.ts";
import { costOfFirstAid, costOfHeal } from "../engine/actions/aid.ts";
import { actionsFor, costOfAttack, laterAttackPenalty } from "../engine/actions/attacks/multiattack.ts";
import { COST_OF_DEFENDING, wouldDefendHelp } from "../engine/actions/defend.ts";
import { NO_TIME } from "../engine/actions/rules.ts";
import { costOfTeleport, teleportPlaces } from "../engine/actions/teleport.ts";
import { type Cost, costOf } from "../engine/actions/turn.ts";
import { namesOrIndexes, usesLeft } from "../engine/actions/uses.ts";
import { BURIED } from "../engine/creatures/condition-ids.ts";
import { has } from "../engine/creatures/conditions.ts";
import type { Ability } from "../engine/creatures/sheet.ts";
import { areEnemies } from "../engine/creatures/sides.ts";
import { anchorAt } from "../engine/ground/bracing.ts";
import type { Creature } from "../engine/setup.ts";
import { type Actor, stateOf } from "../engine/simulation.ts";
import { gapTo } from "../engine/space/distance.ts";
import { thingName } from "../narrate/words.ts";
import type { MoveEntry } from "../scenario/game/game.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { capital, count } from "../scenario/words.ts";
import { nearestFirst, whyNot } from "./actor.ts";
import { QUICK_WORDS } from "./budget.ts";

/** One way to take an action, which the rules allow now. */
export interface Option {
  readonly words: string;
  readonly entry: MoveEntry;
  /** It still needs a cell. */
  readonly isAimed?: boolean;
  /** Allowed, but seldom meant, as is healing an enemy. */
  readonly isUnlikely?: boolean;
}

/** Something that the creature whose turn it is might do. */
export interface Offer {
  readonly name: string;
  /** Its numbers, its cost and its uses. */
  readonly notes: string;
  readonly options: readonly Option[];
  /** Why it cannot be done in the obvious way. */
  readonly refusal?: string;
}

type Ways = Pick<Offer, "options" | "refusal">;
type Detail = { readonly do: Action["do"]; readonly with?: string | number };
type Note = string | false | undefined;

/** A creature's own abilities are always listed. What anyone can do is listed when there is someone to do it for. */
export function offersFor(scenario: Scenario, actor: Actor): Offer[] {
  const { sim, creature, state } = actor;
  const { attacks, heals = [], teleport } = creature;
  const everyone = nearestFirst(actor);
  const nameOf = ({ index }: Creature): string => scenario.creatures[index].name;
  const isFriend = (other: Creature): boolean => !areEnemies(creature, other);
  const isUp = (other: Creature): boolean => stateOf(sim, other).status === "up";
  const isBeside = (other: Creature): boolean => other !== creature && gapTo(actor, other) <= 1;
  const isAfoot = (other: Creature): boolean => isBeside(other) && stateOf(sim, other).carriedBy === null;

  /** The refusal is that for the nearest whom it is `meantFor`. */
  const onOthers = (detail: Detail, meantFor: (other: Creature) => boolean, ifNobody?: string): Ways => {
    const tried = everyone.map((other) => {
      const entry = { ...detail, on: creature.id, target: other.id };
      return { entry, words: nameOf(other), isUnlikely: !meantFor(other), why: whyNot(actor, entry as Action) };
    });
    const meant = tried.filter(({ isUnlikely }) => !isUnlikely);
    const [first] = meant;
    const refusal = first ? first.why?.replace("the target", () => first.words) : ifNobody;
    return { options: tried.filter(({ why }) => !why), refusal: meant.some(({ why }) => !why) ? undefined : refusal };
  };
  /** `sample` is a cell for which it is allowed if it is for any. */
  const single = (detail: Detail, words: string, sample?: Creature["at"]): Ways => {
    const refusal = whyNot(actor, { ...detail, to: sample } as Action);
    const entry = { ...detail, on: creature.id };
    return { refusal, options: refusal ? [] : [{ words, entry, isAimed: sample !== undefined }] };
  };
  const offer = (name: string, notes: Note[], ways: Ways): Offer => ({
    name: capital(name),
    notes: notes.filter(Boolean).join(", "),
    ...ways,
  });
  const price = (cost: Cost): Note => costWords(actor, cost);

  const load = sim.setup.creaturesById.get(state.carrying ?? "");
  const setDown = single({ do: "put-down" }, load ? `${nameOf(load)}, here` : "Here");
  const elsewhere = setDown.options.map((one) => ({ ...one, words: "Pick a place", isAimed: true }));
  return [
    ...namesOrIndexes(attacks).map((handle, i) => {
      const [attack, detail] = [attacks[i], { do: "attack", with: handle } as const];
      const hasTime = costOfAttack(actor, attack) !== undefined;
      const later = hasTime && attack.attack !== undefined ? laterAttackPenalty(actor, attack) : 0;
      const notes = [
        later > 0 && `at −${later} as a later attack`,
        attack.damage && formatDice(attack.damage),
        attack.radius !== undefined && `radius ${attack.radius}`,
        price(costOf(actor, "action", actionsFor(attack))),
        usesWords(actor, attack),
      ];
      const ways =
        attack.radius === undefined
          ? onOthers(detail, (other) => !isFriend(other) && isUp(other), "no enemy is standing")
          : single(detail, "Aim", state.at);
      const lacksActions = !hasTime && sim.setup.rules.turn === "three-actions";
      return offer(attack.name, notes, lacksActions ? { options: [], refusal: NO_TIME } : ways);
    }),
    ...namesOrIndexes(heals).map((handle, i) =>
      offer(
        heals[i].name,
        [`heals ${formatDice(heals[i].amount)}`, price(costOfHeal(actor, heals[i])), usesWords(actor, heals[i])],
        onOthers(
          { do: "cure", with: handle },
          (other) => isFriend(other) && stateOf(sim, other).hp < other.hp,
          "no friend is hurt",
        ),
      ),
    ),
    ...(teleport
      ? [
          offer(
            teleport.name,
            [`range ${teleport.range}`, price(costOfTeleport(actor, teleport)), usesWords(actor, teleport)],
            single({ do: "teleport" }, "Pick a place", teleportPlaces(actor)[0] ?? state.at),
          ),
        ]
      : []),
    offer(
      "first aid",
      [price(costOfFirstAid(actor))],
      onOthers({ do: "first-aid" }, (other) => isFriend(other) && stateOf(sim, other).dying?.stable === false),
    ),
    ...(load || state.carriedBy !== null
      ? [offer(load ? "put down" : "get down", [], { ...setDown, options: [...setDown.options, ...elsewhere] })]
      : []),
    offer(
      "pick up",
      [price({ as: "move", moves: 1 })],
      onOthers({ do: "pick-up" }, (other) => isAfoot(other) && isFriend(other) && (other.neutral || !isUp(other))),
    ),
    offer(
      "escort",
      [],
      onOthers(
        { do: "escort" },
        (other) => isAfoot(other) && other.neutral && stateOf(sim, other).escort !== creature.id,
      ),
    ),
    offer(
      "dig out",
      [price(costOf(actor, "action", 2))],
      onOthers({ do: "dig" }, (other) => isFriend(other) && has(stateOf(sim, other), BURIED)),
    ),
    offer(
      "defend",
      ["not struck this round", price(COST_OF_DEFENDING)],
      wouldDefendHelp(sim, creature) ? single({ do: "defend" }, "Against the storm") : { options: [] },
    ),
    // Nobody looks for these three until they can be done, so none gives a reason.
    offer("brace", ["free"], { options: single({ do: "brace" }, braceWords(scenario, actor)).options }),
    offer("rope", [price(costOf(actor, "action", 2))], { options: onOthers({ do: "rope" }, isFriend).options }),
    offer("let go of", [], { options: onOthers({ do: "let-go" }, () => true).options }),
  ].filter(({ options, refusal }) => options.length > 0 || refusal);
}

function braceWords(scenario: Scenario, { sim, creature, state }: Actor): string {
  const anchor = anchorAt(sim, creature, state.at);
  return anchor ? `Hold on to ${thingName(scenario, scenario.map.objects[anchor.index])}` : "Lie flat";
}

function costWords({ sim }: Actor, { as, moves }: Cost): Note {
  const style = sim.setup.rules.turn;
  return style === "three-actions" ? count(moves, "action") : as === "quick" && QUICK_WORDS[style];
}

function usesWords({ state }: Actor, ability: Ability & { readonly recharge?: number }): Note {
  const { uses, recharge } = ability;
  if (uses !== undefined) return `${usesLeft(state, ability)} of ${count(uses, "use")} left`;
  return recharge !== undefined && `recharges on ${recharge < 6 ? `${recharge}–6` : 6}`;
}
