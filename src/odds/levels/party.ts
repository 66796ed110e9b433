import { RULESETS, rulesetOf } from "../../rules/index.ts";
import { ROLES } from "../../rules/ruleset.ts";
import { valueAt, withKeys } from "../../scenario/keys.ts";
import { loadLike } from "../../scenario/load.ts";
import { Findings } from "../../scenario/problems.ts";
import type { Scenario, ScenarioCreature } from "../../scenario/scenario.ts";
import { CREATURE } from "../../scenario/schema/creature.ts";
import { writtenOn } from "../../scenario/variants/knobs.ts";
import type { Variation } from "../../scenario/variants/vary.ts";
import { sidesOf } from "../sides.ts";

/** Who plays a scenario's party at each level. */
export interface LevelParty {
  /** With the ready party in it, and no game. */
  readonly scenario: Scenario;
  /** The indexes of the members that have a level. */
  readonly members: readonly number[];
  /** The scenario's party has no levels, so these roles play in its places. */
  readonly standIns: readonly string[];
  /** The names of members that have no level, and of those that have hit points or saves of their own. */
  readonly fixed: readonly string[];
}

/** Why a scenario cannot be tuned by level, if it cannot. */
export function whyNoLevels(scenario: Scenario): string | undefined {
  const { id } = scenario.book;
  const games = RULESETS.filter(({ readyParty }) => readyParty).map((one) => one.id);
  if (!rulesetOf(id).readyParty)
    return `${id} has no levels, and so no ready party to tune for. These rulesets have one: ${games.join(", ")}`;
  if (sidesOf(scenario)[0].members.length === 0) return "there is no party on the map; place one first";
  return undefined;
}

const OWN_NUMBERS = ["hp", "defenses", "skills", "saves"];

export function levelParty(given: Scenario): LevelParty {
  const whyNot = whyNoLevels(given);
  if (whyNot) new Findings(given.file).refuse([], `cannot tune by level: ${whyNot}`);
  const source = withKeys(given.source, { game: undefined, table: undefined });
  const own = loadLike(given, source);
  const [{ members }] = sidesOf(own);
  const ready = members.filter((i) => own.creatures[i].level !== undefined);
  if (ready.length > 0) {
    const isFixed = (i: number): boolean => !ready.includes(i) || OWN_NUMBERS.some((key) => writtenOn(own, i, key));
    const fixed = members.filter(isFixed).map((i) => own.creatures[i].name);
    return { scenario: own, members: ready, standIns: [], fixed };
  }
  const standIns = members.map((_, n) => ROLES[n % ROLES.length]);
  const creatures = [valueAt(source, "creatures")].flat().map((entry, i) => {
    const [{ id, name }, kind] = [own.creatures[i], standIns[members.indexOf(i)]];
    // An id that was made up from a kind would change with it.
    return withKeys(entry, kind ? { ...withoutNumbers(own.creatures[i]), id, name, kind } : { id, name });
  });
  return { scenario: loadLike(given, withKeys(source, { creatures })), members, standIns, fixed: [] };
}

/** A stand-in keeps the place, the team and the tactic, and nothing of the sheet. */
function withoutNumbers({ climbing }: ScenarioCreature): object {
  const keys = [...Object.keys(CREATURE), "estimates", ...(climbing ? [] : ["altitude"])];
  return Object.fromEntries(keys.map((key) => [key, undefined]));
}

export function atLevel({ scenario, members }: LevelParty, level: number): Variation {
  return Object.fromEntries(members.map((i) => [`creatures.${scenario.creatures[i].id}.level`, level]));
}
