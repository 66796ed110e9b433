import { damageDice } from "../../dice/notation.ts";
import { isFoeOfParty } from "../../scenario/resolve/teams.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { attackKnobs, groundKnobs, perilKnobs } from "../../scenario/variants/knobs.ts";
import type { Variation } from "../../scenario/variants/vary.ts";
import { mayAttack } from "../../tactics/index.ts";
import type { Reading } from "../measure.ts";
import { checkSampling, type SamplingOptions } from "../workers/batches.ts";
import { scaled } from "./values.ts";
import { VariantSearch } from "./variant-search.ts";

export interface Softening {
  /** Absent if no weakening is enough, or if the search was cancelled. */
  readonly variation?: Variation;
  readonly cancelled: boolean;
  readonly metric: string;
  /** On fresh seeds. */
  readonly check?: Reading;
}

const DEATH_OR_WIPE = "someone dies or everyone is down";
const TOLERABLE = 0.05;
const SHARES = [0, 0.02, 0.04, 0.07, 0.1, 0.14, 0.18, 0.23, 0.28, 0.34, 0.4, 0.5, 0.6, 0.7, 0.85, 1];
/** What the second search multiplies the share by. */
const RAISES = [1, 1.06, 1.12, 1.18, 1.25, 1.32, 1.4, 1.5];
const COLLISION_CAP = 2;

/**
 * Weakens all that harms the party by one share, and finds the strongest version that it is likely to survive.
 * A small die that is rolled for each cell can only change by a lot, so a second search raises the other damage alone.
 */
export async function soften(scenario: Scenario, options: SamplingOptions<Softening> = {}): Promise<Softening> {
  const steps = 9;
  const sampling = checkSampling(Array(steps).fill(scenario), options, 2000);
  const unfinished = (): Softening => ({ cancelled: options.signal?.aborted === true, metric: DEATH_OR_WIPE });
  const searchOf = (variations: readonly Variation[], stepsBefore: number): VariantSearch =>
    new VariantSearch(scenario, variations, DEATH_OR_WIPE, sampling, options, (done) =>
      options.onProgress?.(Math.min(1, (stepsBefore + done) / steps), unfinished),
    );
  const isTolerable = (value: number): boolean => value <= TOLERABLE;
  const coarse = searchOf(
    SHARES.map((share) => weakened(scenario, share, share)),
    0,
  );
  if (!isTolerable(await coarse.valueAt(0))) return unfinished();
  const share = SHARES[await coarse.bisect(0, SHARES.length, isTolerable)];

  const raised = RAISES.map((raise) => weakened(scenario, share * raise, share));
  const variations = [...new Map(raised.map((one) => [JSON.stringify(one), one])).values()];
  const fine = searchOf(variations, coarse.readings.size);
  const index = await fine.bisect(0, variations.length, isTolerable);
  if (fine.cancelled) return unfinished();
  const check = await fine.check(index);
  return fine.cancelled
    ? unfinished()
    : { cancelled: false, metric: DEATH_OR_WIPE, variation: variations[index], check };
}

/** It holds only the numbers that change. */
function weakened(scenario: Scenario, damageShare: number, perCellShare: number): Variation {
  const enemies = scenario.creatures.filter((one) => isFoeOfParty(scenario, one) && mayAttack(one.tactic));
  const changes = [...perilKnobs(scenario), ...groundKnobs(scenario), ...enemies.flatMap(attackKnobs)].flatMap(
    ({ path, value }) => {
      if (path.endsWith(".collisionCap")) return Number(value) <= COLLISION_CAP ? [] : [[path, COLLISION_CAP]];
      const share = path.endsWith(".damage") ? damageShare : perCellShare;
      const weaker = /\.(damage|collision|fall)$/.test(path) && share < 1 ? scaled(damageDice(value), share) : value;
      return weaker === value ? [] : [[path, weaker]];
    },
  );
  return Object.fromEntries(changes);
}
