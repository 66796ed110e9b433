import { type Dice, formatDice, isFlat } from "../../dice/dice.ts";
import { missChance } from "../../engine/actions/attacks/reach.ts";
import type { Creature } from "../../engine/setup.ts";
import { type Situation, stateOf } from "../../engine/simulation.ts";
import type { Snapshot } from "../../engine/snapshots.ts";
import { sightRange } from "../../engine/space/sight.ts";
import { feltBy, hasGear, INCH, isAirborne, isExposed, snowSlows, weatherOn } from "../../engine/weather/current.ts";
import { clockKey, protectionFrom } from "../../engine/weather/exposure.ts";
import { penaltyFor } from "../../engine/weather/penalties.ts";
import { isSpared, shelterRules } from "../../engine/weather/shelters.ts";
import { ROUNDS_A_MINUTE, ROUNDS_AN_HOUR, TASKS, type Task, WEAPONS } from "../../engine/weather/spec.ts";
import { isOpenTo } from "../../engine/weather/strikes.ts";
import type { Weather } from "../../engine/weather/weather.ts";
import { gustOn, gustOnClimber, headwindOn } from "../../engine/weather/wind.ts";
import { isInPlay, type World } from "../../engine/world.ts";
import type { WeatherKind } from "../../rules/ruleset.ts";
import { compile } from "../../scenario/compile/compile.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { capital, count } from "../../scenario/words.ts";
import { perilWords, periodWords, rollOf } from "../numbers.ts";
import { cellsWords, listed } from "../words.ts";
import { conditionLines } from "./condition-lines.ts";
import { optionalStates, penaltyUses, weatherNotes } from "./weather-card.ts";

export const TASK_NAMES: Record<Task, string> = {
  sight: "Sight",
  search: "Search",
  hearing: "Hearing",
  physical: "Physical skills",
  balance: "Balance",
  fly: "Fly",
  melee: "melee attacks",
  bow: "bows",
  thrown: "other ranged weapons",
  spell: "ranged spells",
  siege: "siege weapons",
};

const kindOf = ({ rules }: Weather): WeatherKind => rules as WeatherKind;
const names = (weather: readonly Weather[]): string => listed([...new Set(weather.map((one) => kindOf(one).name))]);

/** Every rule that bears on a creature where it stands, including those that only the GM can apply. */
export function inEffect(scenario: Scenario, snapshot: Snapshot, id: string): string[] {
  const setup = compile(scenario);
  // Nothing here changes the world.
  const situation = { setup, world: snapshot as World };
  const creature = setup.creatures.find((one) => one.id === id);
  if (!creature || !isInPlay(stateOf(situation, creature))) return [];
  const exposed = isExposed(situation, creature);
  const weather = weatherOn(situation, creature);
  const felt = feltBy(situation, creature, exposed);
  const kept = weather.filter((one) => !felt.includes(one));
  const byGear = kept.filter(({ rules }) => rules.ambient);
  const getsIn = (one: Weather): boolean => one.strikes.some((strike) => isOpenTo(situation, creature, one, strike));
  const byRoof = kept.filter((one) => !one.rules.ambient && !getsIn(one));
  return [
    ...conditionLines(situation, creature),
    ...optionalStates(scenario, situation, creature),
    ...(byGear.length > 0 ? [`Dressed for the ${names(byGear)}.`] : []),
    ...byRoof.map((one) => roofLine(creature, one)),
    ...sightLines(situation, creature, felt),
    ...penaltyLines(situation, felt),
    ...(exposed ? movementLines(situation, creature, felt) : []),
    ...weather.flatMap((one) => harmLines(situation, creature, one, exposed)),
    ...weather.flatMap((one) => weatherNotes(scenario, situation, one, felt.includes(one))),
    ...penaltyUses(scenario, situation, felt),
  ];
}

function roofLine(creature: Creature, weather: Weather): string {
  const { name, exposure, gear, sight, concealment, prevents, penalties, disadvantage } = kindOf(weather);
  const getsUnderRoof = exposure && (gear === "cold" || gear === "heat") && !hasGear(creature, weather);
  const spoilsShots =
    concealment || prevents?.length || WEAPONS.some((weapon) => penalties?.[weapon] || disadvantage?.includes(weapon));
  const hindered = [sight?.[creature.vision] !== undefined && "sight", spoilsShots && "attacks"].filter(
    (what) => typeof what === "string",
  );
  const still = hindered.length > 0 ? ` It still hinders ${listed(hindered)} into the open.` : "";
  return `A roof keeps off the ${name}${getsUnderRoof ? `, but not its ${gear}` : ""}.${still}`;
}

function sightLines(situation: Situation, creature: Creature, felt: readonly Weather[]): string[] {
  const { grid } = situation.setup.terrain;
  const range = sightRange(situation, creature);
  const concealing = felt.filter(({ rules }) => rules.concealment);
  return [
    ...(range < Infinity
      ? [
          `Sees ${cellsWords(grid, range)} in the open, with ${creature.vision.replace(/(normal|enhanced)/, "$1 vision")}.`,
        ]
      : []),
    ...concealing.map((one) => {
      const beyond = one.rules.concealsBeyond ? ` beyond ${cellsWords(grid, one.rules.concealsBeyond)}` : "";
      return `Concealment${beyond}: ${missChance(situation, [one], Infinity)}% of attacks miss (${names([one])}).`;
    }),
  ];
}

function penaltyLines(situation: Situation, felt: readonly Weather[]): string[] {
  const groups = new Map<string, Task[]>();
  for (const task of TASKS) {
    const preventing = felt.filter(({ rules }) =>
      WEAPONS.some((weapon) => weapon === task && rules.prevents?.includes(weapon)),
    );
    const penalty = penaltyFor(situation.setup.rules, felt, task);
    if (preventing.length === 0 && !penalty) continue;
    const amount =
      penalty?.amount &&
      (situation.setup.rules.pool ? `+${penalty.amount} to the target number` : `−${penalty.amount}`);
    const how =
      preventing.length > 0
        ? "impossible"
        : listed([amount, penalty?.disadvantage && "disadvantage"].filter((part) => typeof part === "string"));
    const causes = preventing.length > 0 ? preventing : felt.filter(({ id }) => penalty?.from.includes(id));
    const key = `${how} (${names(causes)})`;
    groups.set(key, [...(groups.get(key) ?? []), task]);
  }
  return [...groups].map(([how, tasks]) => `${capital(listed(tasks.map((task) => TASK_NAMES[task])))}: ${how}.`);
}

function movementLines(situation: Situation, creature: Creature, felt: readonly Weather[]): string[] {
  const airborne = isAirborne(situation, creature);
  const slowing = felt.filter(({ rules }) => (airborne ? rules.slowsFlyers : rules.slowsWalkers));
  const inches = Math.floor((situation.world.snow * 10) / INCH) / 10;
  const headwind = headwindOn(situation, creature);
  const grounding = felt.filter(({ rules }) => rules.grounds);
  return [
    slowing.length > 0 && `Every step ${airborne ? "in the air " : ""}counts double (${names(slowing)}).`,
    inches > 0 &&
      `${count(inches, "inch", "inches")} of snow${!airborne && snowSlows(situation, creature) ? ": every step counts double" : ""}.`,
    headwind &&
      `Moving against the wind takes ${rollOf(situation.setup.rules, headwind.peril.spec) ?? "more than anyone has"}.`,
    creature.flying &&
      grounding.length > 0 &&
      `Cannot stay aloft in the ${names(grounding)}, and walks at a speed of ${creature.walkSpeed}.`,
  ].filter((line) => typeof line === "string");
}

function interval(rounds: number): string {
  return rounds === 1 ? "Each turn" : `Every ${periodWords(rounds)}`;
}

function rolledInterval(rounds: Dice): string {
  if (isFlat(rounds)) return interval(rounds.plus);
  const inHours = rounds.times === ROUNDS_AN_HOUR && rounds.plus === 0;
  return inHours ? `Every ${formatDice({ ...rounds, times: 1 })} hours` : `Every ${formatDice(rounds)} rounds`;
}

function harmLines(situation: Situation, creature: Creature, weather: Weather, exposed: boolean): string[] {
  const { setup, world } = situation;
  const cells = setup.terrain.grid.hex ? "hexes" : "squares";
  const { name, exposure, douses } = kindOf(weather);
  const lines: string[] = [];
  const climbers = exposed && gustOnClimber(situation, creature, weather);
  if (climbers) lines.push(`While climbing, the ${name}: ${perilWords(setup.rules, climbers.spec, cells)}.`);
  const gust = exposed && gustOn(situation, creature, weather);
  if (gust) lines.push(`Each turn, the ${name}: ${perilWords(setup.rules, gust.spec, cells)}.`);
  const protection = exposure && protectionFrom(situation, creature, weather);
  if (protection === "relief") lines.push(`The ${exposure?.relief?.layer} here keeps off the ${name}.`);
  if (exposure && !protection) {
    const clock = stateOf(situation, creature).exposure?.[clockKey(weather)];
    const eased = clock && world.round < clock.respiteUntil ? exposure.respite : undefined;
    const bonus = Math.floor((clock?.turns ?? 0) / ROUNDS_A_MINUTE) * ((eased ?? exposure).perMinute ?? 0);
    lines.push(
      `${interval(eased ? 1 : (exposure.every ?? 1))}, the ${name}: ${perilWords(setup.rules, eased ?? exposure, cells, bonus)}.`,
    );
  }
  for (const strike of weather.strikes) {
    if (!isOpenTo(situation, creature, weather, strike)) continue;
    const one = strike.peril.spec;
    const when = one.every ? rolledInterval(one.every) : "Once";
    const shelter = shelterRules(situation, weather, strike);
    if (isSpared(situation, creature, shelter)) continue;
    const dc = (exposed || shelter?.useless ? undefined : shelter?.strikesOn) ?? one.flatCheck?.dc;
    const chance =
      dc === undefined ? "" : `, on a ${one.flatCheck?.onSuccess ? "passed" : "failed"} DC ${dc} flat check`;
    lines.push(
      `${when}, ${one.source ?? `the ${name}`} falls on ${one.onAll ? "everyone" : "someone"}${exposed ? " in the open" : ", even here"}${chance}: ${perilWords(setup.rules, one, cells)}.`,
    );
  }
  if (exposed && douses)
    lines.push(`Each round, the ${name} puts out ${douses === 100 ? "all" : `${douses}% of`} open fires.`);
  return lines;
}
