import { repeated } from "../../dice/dice.ts";
import { PIT } from "../actions/leave-pit.ts";
import { FLAMES } from "../creatures/harm.ts";
import { ROOF } from "../ground/buildings.ts";
import { GROUND } from "../ground/falls.ts";
import { DEBRIS } from "../ground/wrecking.ts";
import { possibleRollsOfHazard } from "../hazards/index.ts";
import { GM } from "../interventions.ts";
import { type Peril, possibleCheck, possibleRollsOfPeril, type RollBounds } from "../perils/peril.ts";
import { possibleRollsOfCondition } from "../perils/steps.ts";
import type { Creature, Setup } from "../setup.ts";
import { possibleRollsOfDuration } from "../weather/durations.ts";
import { SPOTTING, WARNING } from "../weather/spotting.ts";
import { possibleRollsOfStrike } from "../weather/strikes.ts";
import type { Weather } from "../weather/weather.ts";
import { D6, D8, D20, D100, directionDie, mayRoll, type PossibleRoll, ROLLS } from "./names.ts";

/** A pool that grows by the minute has no largest size. */
const ENDLESS = 1e6;

/** Every roll that a fight may come to, by the id of its cause. Only creatures that `mayAttack` roll their weapons. */
export function possibleRolls(
  setup: Setup,
  mayAttack: (creature: Creature) => boolean,
): [by: string, rolls: PossibleRoll[]][] {
  const { rules, creatures, terrain, ground } = setup;
  const { drop } = rules;
  const mayFall = setup.optional.pits || !terrain.heights.isFlat || creatures.some(({ altitude }) => altitude > 0);
  const mostHelp = ({ bonuses = {} }: Creature): number =>
    Object.values(bonuses).reduce((sum, bonus) => sum + Math.max(0, bonus), 0);
  const bestSkill = Math.max(0, ...creatures.map((one) => Math.max(0, ...Object.values(one.skills)) + mostHelp(one)));
  const bounds: RollBounds = { rules, bestSkill, directionDie: directionDie(terrain.grid) };
  const ofCreature = (creature: Creature): PossibleRoll[] => [
    ...mayRoll(ROLLS.recovery, D20),
    ...mayRoll(ROLLS.concealment, D100),
    ...(mayAttack(creature) ? creature.attacks : []).flatMap(({ peril }) =>
      possibleRollsOfPeril(peril, bounds, mostHelp(creature)),
    ),
    ...mayRoll(ROLLS.recharge, creature.attacks.some(({ recharge }) => recharge) ? D6 : undefined),
    ...(creature.heals ?? []).flatMap(({ amount }) => mayRoll(ROLLS.healing, amount)),
    ...(rules.firstAid || ground.roofs.length > 0 ? possibleCheck(bounds) : []),
  ];
  const ofPeril = (peril: Peril | undefined): PossibleRoll[] => (peril ? possibleRollsOfPeril(peril, bounds) : []);
  const added = [...setup.interventions.values()].flat().flatMap((one) => (one.do === "add" ? [one.condition] : []));
  const later = setup.timedWeather.flatMap(({ weather, isLater }) => (isLater ? weather : []));
  const weather = [...setup.rings.map((ring) => ring.weather), ...setup.weather, ...later];
  const cause = (id: string, rolls: PossibleRoll[]): [string, PossibleRoll[]] => [id, rolls];
  return [
    ...setup.hazards.map((hazard) => cause(hazard.id, possibleRollsOfHazard(hazard, bounds))),
    ...weather.map((one) => cause(one.id, possibleRollsOfWeather(one, bounds, creatures.length))),
    ...creatures.map((creature) => cause(creature.id, ofCreature(creature))),
    ...[...ground.buildings, ...ground.objects].map((one) =>
      cause(one.id, [...mayRoll(ROLLS.quality, D100), ...ofPeril("collapse" in one ? one.collapse : one.impact)]),
    ),
    ...(ground.buildings.length + ground.objects.length > 0 ? [cause(DEBRIS.id, ofPeril(ground.debris))] : []),
    ...ground.roofs
      .filter(({ building }) => !building)
      .slice(0, 1)
      .map(({ collapse }) => cause(ROOF.id, ofPeril(collapse))),
    ...(mayFall
      ? [
          cause(GROUND.id, [
            ...possibleCheck(bounds),
            ...mayRoll(ROLLS.drop, repeated(drop.damage, drop.cap), drop.damage),
          ]),
        ]
      : []),
    ...[...(setup.optional.spotting ? [SPOTTING, WARNING] : []), ...(setup.optional.pits ? [PIT] : [])].map(({ id }) =>
      cause(id, possibleCheck(bounds)),
    ),
    cause(ROLLS.wind.id, mayRoll(ROLLS.wind, D8)),
    cause(FLAMES.id, mayRoll(ROLLS.damage, rules.burning)),
    cause(
      GM.id,
      added.flatMap((condition) => possibleRollsOfCondition(condition, rules)),
    ),
  ];
}

function possibleRollsOfWeather(weather: Weather, bounds: RollBounds, creatures: number): PossibleRoll[] {
  const { gust, flyers, climbers, headwind, flyersHeadwind, exposure, respite, strikes, rules } = weather;
  const ofPeril = (peril: Peril | undefined, grows?: number): PossibleRoll[] =>
    peril ? possibleRollsOfPeril(peril, bounds, grows ? ENDLESS : 0) : [];
  return [
    ...[gust, flyers, climbers, headwind, flyersHeadwind].flatMap((peril) => ofPeril(peril)),
    ...[exposure, respite].flatMap((peril) => ofPeril(peril, peril?.spec.perMinute)),
    ...strikes.flatMap((strike) => [...ofPeril(strike.peril), ...possibleRollsOfStrike(strike, creatures)]),
    ...mayRoll(ROLLS.throwDistance, rules.mph ? rules.gust?.throw : undefined),
    ...possibleRollsOfDuration(rules),
    ...mayRoll(ROLLS.flat, rules.shelter && D20),
    ...mayRoll(ROLLS.depth, rules.pit?.depth),
    ...mayRoll(ROLLS.direction, rules.pit?.slide ? bounds.directionDie : undefined),
    ...mayRoll(ROLLS.snowfall, rules.snowfall),
    ...mayRoll(ROLLS.douse, rules.douses ? D100 : undefined),
  ];
}
