import { type Dice, die } from "../../dice/dice.ts";
import type { Keyed } from "../../dice/luck.ts";
import { D20, ROLLS, type Roll } from "../rolls/names.ts";
import type { StrikeSpec } from "./spec.ts";
import type { CompiledWeather, Strike } from "./weather.ts";

// Whether a strike falls, and on whom. Fights and forecasts both ask here.

/** The weather whose `extremeChill` is in force, because another with a `chill` acts beside it. */
function extremeOf(acting: readonly CompiledWeather[]): CompiledWeather | undefined {
  return acting.find((one) => one.rules.extremeChill && acting.some((other) => other !== one && other.rules.chill));
}

export function isChill({ part }: Strike): boolean {
  return part === "chill" || part === "extremeChill";
}

/** Whether this part of a weather strikes a creature in the open, while all of `acting` acts there. */
export function strikesAt(
  strike: Strike,
  weather: CompiledWeather,
  acting: readonly CompiledWeather[],
  hasGear: boolean,
): boolean {
  if (!isChill(strike)) return true;
  const { part } = strike;
  const extreme = extremeOf(acting);
  if (!extreme) return part === "chill" && !hasGear;
  return weather === extreme && part === (hasGear ? "chill" : "extremeChill");
}

/** A fight's creatures or a forecast's party, as a strike finds them. */
export interface StrikeHost<Who> {
  /** `on` is absent for a roll that is made once for everyone. */
  roll(name: Keyed, dice: Dice, on?: Who): Roll;
  isOut(who: Who): boolean;
  flatChecked(rolled: Roll, dc: number, harms: boolean, on?: Who): void;
  /** `pick` is the roll that chose the victim, if one did. */
  strike(who: Who, pick?: Roll): void;
}

/** One fall of a strike on those who are open to it. */
export function resolveStrike<Who>(spec: StrikeSpec, open: readonly Who[], host: StrikeHost<Who>): void {
  if (spec.onAll) {
    for (const who of open) {
      const tries = spec.flatCheck?.tries ? host.roll(ROLLS.tries, spec.flatCheck.tries, who).total : 1;
      for (let i = 0; i < tries && !host.isOut(who); i++) if (passesFlatCheck(spec, host, who)) host.strike(who);
    }
  } else if (open.length > 0 && passesFlatCheck(spec, host)) {
    const pick = host.roll(ROLLS.target, die(open.length));
    if (!pick.setAside) host.strike(open[pick.total - 1], pick);
  }
}

function passesFlatCheck<Who>({ flatCheck }: StrikeSpec, host: StrikeHost<Who>, on?: Who): boolean {
  if (!flatCheck) return true;
  const rolled = host.roll(ROLLS.flat, D20, on);
  const harms = !rolled.setAside && rolled.total >= flatCheck.dc === (flatCheck.onSuccess === true);
  host.flatChecked(rolled, flatCheck.dc, harms, on);
  return harms;
}
