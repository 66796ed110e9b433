import { ScenarioError } from "../../scenario/problems.ts";
import { isFoeOfParty } from "../../scenario/resolve/teams.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { attackKnobs, groundKnobs, type Knob, knobsOf, perilKnobs } from "../../scenario/variants/knobs.ts";
import { vary } from "../../scenario/variants/vary.ts";
import { Measurement } from "../measure.ts";
import { sidesOf } from "../sides.ts";
import { checkSampling, type Execution } from "../workers/batches.ts";
import { wideRange } from "./ranges.ts";
import type { Axis } from "./sweep.ts";

const MOST_OF_A_KIND = 8;
const TRIALS = 300;

/** What a GM would change first comes first: how hard the hazards hit, then the enemies, and last the party. */
function inOrderOfChoice(scenario: Scenario): Knob[] {
  const perils = perilKnobs(scenario);
  const ending = (...keys: string[]): Knob[] =>
    keys.flatMap((key) => perils.filter(({ path }) => path.endsWith(`.${key}`)));
  const enemies = scenario.creatures.filter((one) => isFoeOfParty(scenario, one));
  const teams = sidesOf(scenario)
    .filter(({ neutral, members }) => !neutral && members.length > 0)
    .map(({ id, members }) => ({
      path: `${id}.hp`,
      value: String(Math.max(...members.map((i) => scenario.creatures[i].hp))),
    }));
  const kinds = [
    ending("damage", "collisionCap"),
    ending("mph"),
    groundKnobs(scenario),
    ending("collision", "fall", "attack", "dc"),
    ending("speed", "across", "spreads", "pull", "reach"),
    enemies.flatMap(attackKnobs),
    teams.reverse(),
  ];
  return kinds.flatMap((knobs) => knobs.slice(0, MOST_OF_A_KIND));
}

/** The first number whose range has the target between its ends, or else the one that comes nearest to it. */
export async function chooseAxis(
  scenario: Scenario,
  metric: string,
  target: number,
  execution: Execution,
): Promise<Axis> {
  const axisOf = (knob: Knob): Axis => ({ path: knob.path, values: wideRange(knob) });
  let nearest = { axis: axisOf(knobsOf(scenario)[0]), miss: Infinity };
  for (const axis of inOrderOfChoice(scenario).map(axisOf)) {
    const ends = endsOf(scenario, axis);
    if (!ends) continue;
    const { seed, trials } = checkSampling(ends, {}, TRIALS);
    const measured = await new Measurement(ends, [metric], seed).run(trials, execution);
    const [a, b] = ends.map((_, i) => measured.reading(i, 0));
    // With the intervals' inner ends, so that luck does not pick a number that only seems to reach it.
    const miss = Math.max(Math.min(a.hi, b.hi) - target, target - Math.max(a.lo, b.lo));
    if (miss < nearest.miss) nearest = { axis, miss };
    if (miss <= 0 || execution.signal?.aborted) break;
  }
  return nearest.axis;
}

/** Nothing, if either is past what that number may be. */
function endsOf(scenario: Scenario, { path, values }: Axis): Scenario[] | undefined {
  try {
    return values.split("..").map((value) => vary(scenario, { [path]: value }));
  } catch (error) {
    if (error instanceof ScenarioError) return undefined;
    throw error;
  }
}
