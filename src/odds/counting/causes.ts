import type { Scenario } from "../../scenario/scenario.ts";

/** What can deal damage. A hazard or a kind of weather goes by its id; the others have none. */
export interface Cause {
  readonly kind: keyof typeof SHARED_CAUSES | "hazard" | "weather";
  readonly id?: string;
}

/** A `fall` is the end of a throw, and a `drop` is from a height. */
export const SHARED_CAUSES = {
  collision: 0,
  fall: 1,
  burning: 2,
  bleeding: 3,
  attacks: 4,
  gm: 5,
  collapse: 6,
  wreckage: 7,
  debris: 8,
  drop: 9,
} as const;

export function causesOf({ hazards, weather }: Scenario): Cause[] {
  const rings = hazards.flatMap(({ rules }) => rules.ring?.weather ?? []);
  return [
    ...(Object.keys(SHARED_CAUSES) as Cause["kind"][]).map((kind) => ({ kind })),
    ...hazards.map(({ id }) => ({ kind: "hazard", id }) as const),
    ...[...new Set([...weather.map(({ id }) => id), ...rings])].map((id) => ({ kind: "weather", id }) as const),
  ];
}
