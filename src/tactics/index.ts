import { pitTrapping } from "../engine/actions/leave-pit.ts";
import { perform } from "../engine/actions/perform.ts";
import { BURIED, ON_FIRE, PRONE } from "../engine/creatures/condition-ids.ts";
import { has, isMade } from "../engine/creatures/conditions.ts";
import { floodAt } from "../engine/hazards/shapes/water.ts";
import type { Tactic } from "../engine/simulation.ts";
import { hasEnemies } from "./attacking/enemies.ts";
import { IN_THE_WAY } from "./danger/zones.ts";
import { defendIfExposed, defendIfIdle } from "./defend.ts";
import { fight, fightInPlace } from "./fight.ts";
import { flee } from "./flee.ts";
import { follow } from "./follow.ts";
import { giveAid, isDying, patientsOf, riskLimitOf } from "./helping/aid.ts";
import { pullClear } from "./helping/carry.ts";
import { holdOnIfExposed, staysLow, takeLastResort } from "./last-resort.ts";
import { leaveWhatHurts, teleportToBest } from "./moving/places.ts";
import { Walker } from "./moving/walker.ts";
import { rescue } from "./rescue.ts";
import { route } from "./route.ts";
import { shelter } from "./shelter.ts";
import { skirmish, skirmishInPlace } from "./skirmish.ts";

type Play = (walker: Walker) => void;

interface Behaviour {
  readonly play: Play;
  /** What it does with the rest of a turn, if it has to stay by one who is dying. */
  readonly inPlace?: Play;
  /** It ends no walk in a hazard's way, and pulls the fallen out of one. */
  readonly isCareful?: boolean;
  /** It takes no last resort against a throw. */
  readonly isReckless?: boolean;
  /** Whether it has nothing to keep it from a dying ally who is more than a turn away. */
  readonly isFree?: (walker: Walker) => boolean;
}

/** Sees to water, flames, standing up and the fallen, and then plays what is left of the turn. */
function tactic({ play, inPlace, isCareful = false, isReckless = false, isFree = () => true }: Behaviour): Tactic {
  return (actor) => {
    const { sim, creature, state, turn } = actor;
    // A neutral lets itself be carried, and anyone else gets down as soon as it can.
    if (state.carriedBy !== null && (creature.neutral || perform(actor, { do: "put-down" }))) return;
    if (has(state, BURIED)) {
      perform(actor, { do: "dig", target: creature.id });
      if (has(state, BURIED)) return;
    }
    const walker = new Walker(actor, isCareful);
    const limit = riskLimitOf(walker);
    if (!isReckless && staysLow(walker, limit)) return;
    if (floodAt(sim, creature, state.at) && !teleportToBest(walker, (at) => walker.risk.at(at), IN_THE_WAY)) {
      perform(actor, { do: "get-out" });
      return;
    }
    const patients = patientsOf(actor);
    const isUrgent = patients.some((one) => isDying(sim, one));
    if (has(state, ON_FIRE) && !walker.isThreatened && !isUrgent) perform(actor, { do: "put-out" });
    else if (has(state, PRONE)) perform(actor, { do: "stand-up" });
    if (turn.over || (has(state, PRONE) && !isMade(sim.setup.rules, state, "immobile"))) return;
    if (pitTrapping(sim, creature)) perform(actor, { do: "get-out" });
    if (isCareful) pullClear(walker);
    const stays = patients.length > 0 && giveAid(walker, () => isFree(walker));
    if (turn.over) return;
    if (!isUrgent) defendIfIdle(walker);
    if (stays || (!isReckless && takeLastResort(walker, limit))) inPlace?.(walker);
    else if (isUrgent && has(state, ON_FIRE) && !walker.isThreatened && !perform(actor, { do: "put-out" })) return;
    else play(walker);
    if (!isReckless) holdOnIfExposed(walker, limit);
    defendIfExposed(walker);
  };
}

const isUnthreatened = (walker: Walker): boolean => !walker.isThreatened;

export const TACTICS = {
  /** It does not even stand up. */
  still: undefined,
  flee: tactic({ play: flee, isFree: isUnthreatened }),
  shelter: tactic({ play: shelter, isFree: isUnthreatened }),
  fight: tactic({
    play(walker) {
      leaveWhatHurts(walker);
      fight(walker);
    },
    inPlace: fightInPlace,
    isReckless: true,
    isFree: (walker) => !hasEnemies(walker),
  }),
  skirmish: tactic({
    play: skirmish,
    inPlace: skirmishInPlace,
    isCareful: true,
  }),
  rescue: tactic({
    play(walker) {
      rescue(walker);
      // It looks for no fight, but uses an action that it has to spare.
      if (walker.state.carrying === null) skirmishInPlace(walker);
    },
    inPlace: skirmishInPlace,
    isCareful: true,
  }),
  route: tactic({ play: route, isReckless: true }),
} satisfies Record<string, Tactic | undefined>;

export type TacticId = keyof typeof TACTICS;

export const FOLLOWING = tactic({ play: follow, isCareful: true, isFree: () => false });

/** Whether a creature with this tactic goes looking for its enemies. */
export function fights(id: string): boolean {
  return id === "fight" || id === "skirmish";
}

/** Whether it ever attacks. */
export function mayAttack(id: string): boolean {
  return fights(id) || id === "rescue";
}
