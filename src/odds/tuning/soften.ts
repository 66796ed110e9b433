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
const COLLISION_CAP = 2;

/** Weakens all that harms the party by one share, and finds the strongest version that it is likely to survive. */
export async function soften(scenario: Scenario, options: SamplingOptions<Softening> = {}): Promise<Softening> {
  const variations = SHARES.map((share) => weakened(scenario, share));
  const steps = 6;
  const sampling = checkSampling(Array(steps).fill(scenario), options, 2000);
  const unfinished = (): Softening => ({ cancelled: options.signal?.aborted === true, metric: DEATH_OR_WIPE });
  const search = new VariantSearch(scenario, variations, DEATH_OR_WIPE, sampling, options, (done) =>
    options.onProgress?.(Math.min(1, done / steps), unfinished),
  );
  const isTolerable = (value: number): boolean => value <= TOLERABLE;
  if (!isTolerable(await search.valueAt(0))) return unfinished();
  const index = await search.bisect(0, variations.length, isTolerable);
  if (search.cancelled) return unfinished();
  const check = await search.check(index);
  return search.cancelled
    ? unfinished()
    : { cancelled: false, metric: DEATH_OR_WIPE, variation: variations[index], check };
}

/** It holds only the numbers that change. */
function weakened(scenario: Scenario, share: number): Variation {
  const enemies = scenario.creatures.filter((one) => isFoeOfParty(scenario, one) && mayAttack(one.tactic));
  const changes = [...perilKnobs(scenario), ...groundKnobs(scenario), ...enemies.flatMap(attackKnobs)].flatMap(
    ({ path, value }) => {
      if (path.endsWith(".collisionCap")) return Number(value) <= COLLISION_CAP ? [] : [[path, COLLISION_CAP]];
      const weaker = /\.(damage|collision|fall)$/.test(path) && share < 1 ? scaled(damageDice(value), share) : value;
      return weaker === value ? [] : [[path, weaker]];
    },
  );
  return Object.fromEntries(changes);
}
