import { isFlat, shownRange } from "../../dice/dice.ts";
import { type Pin, whyNotShown } from "../../dice/pins.ts";
import { type PossibleRoll, ROLLS } from "../../engine/rolls/names.ts";
import { possibleRolls } from "../../engine/rolls/possible.ts";
import type { Creature, Setup } from "../../engine/setup.ts";
import { mayAttack } from "../../tactics/index.ts";
import type { Findings } from "../problems.ts";
import type { Placed, Scenario } from "../scenario.ts";

/** Version 1 looked at pins for these only when the fight came to the roll, so a file with a wrong one could be saved. */
const UNCHECKED_IN_VERSION_1 = [
  ...[ROLLS.duration, ROLLS.lasts, ROLLS.fall, ROLLS.holds, ROLLS.recharge, ROLLS.initiative, ROLLS.wallDamage],
  ...[ROLLS.interval, ROLLS.flat, ROLLS.tries, ROLLS.snowfall, ROLLS.douse, ROLLS.concealment, ROLLS.recovery],
].map(({ id }) => id);

/**
 * Ties each pin's names to the scenario's ids. It refuses a pin whose value none of the rolls that it could match can
 * show, whether or not the fight gets to one. A pin that names no roll is checked when it matches one.
 */
export function resolvePins(scenario: Scenario, setup: Setup, findings: Findings): Scenario["pins"] {
  if (scenario.pins.length === 0) return [];
  const isArmed = ({ id, index }: Creature): boolean =>
    mayAttack(scenario.creatures[index].tactic) ||
    scenario.interventions.some((one) => one.do === "attack" && one.on === id);
  const causes = possibleRolls(setup, isArmed);
  const causeIds = [...new Set(causes.map(([id]) => id))];
  const creatureIds = [...scenario.creatures, ...scenario.map.buildings, ...scenario.map.objects].map(({ id }) => id);
  const known = new Map<string, PossibleRoll[]>();
  const rollsFor = (roll: string | undefined, by: string | undefined): PossibleRoll[] => {
    const rolls =
      known.get(`${roll} ${by}`) ??
      causes.flatMap(([id, all]) =>
        // Anything can be the cause of a fall.
        (by ?? id) === id || roll === ROLLS.drop.id
          ? all.filter(({ name, dice }) => name.id === roll && !isFlat(dice))
          : [],
      );
    known.set(`${roll} ${by}`, rolls);
    return rolls;
  };
  return scenario.pins.flatMap((pin) => {
    const by = pin.by && findings.pick([...pin.path, "by"], "hazard, weather or creature", pin.by, causeIds);
    const on = pin.on && findings.pick([...pin.path, "on"], "creature", pin.on, creatureIds);
    return canFit(pin, rollsFor(pin.roll, by), findings) ? [{ ...pin, by, on }] : [];
  });
}

function canFit({ value, roll = "", path }: Pin & Placed, rolls: readonly PossibleRoll[], findings: Findings): boolean {
  const fits = ({ dice, fewest = dice }: PossibleRoll): boolean => {
    const [few, many] = [shownRange(fewest), shownRange(dice)];
    return value >= Math.min(few.min, many.min) && value <= Math.max(few.max, many.max);
  };
  if (rolls.length === 0 || rolls.some(fits)) return true;
  const [{ dice, fewest = dice }] = rolls;
  const why = whyNotShown(value < shownRange(fewest).min ? fewest : dice, value);
  if (UNCHECKED_IN_VERSION_1.includes(roll)) findings.refuseSinceVersion1([...path, "value"], why);
  else findings.error([...path, "value"], why);
  return false;
}
