import { BRACED, BURIED } from "../../engine/creatures/condition-ids.ts";
import { anchorAt, isBraced } from "../../engine/ground/bracing.ts";
import type { Situation } from "../../engine/simulation.ts";
import type { Point } from "../../grid/cell.ts";
import type { Layout } from "../layout.ts";
import { type Pose, worldAt } from "./pose.ts";
import { situationOf } from "./situation.ts";

export type Stance = { readonly is: "holding on"; readonly to: Point } | { readonly is: "lying flat" | "buried" };

/** For each creature. One whose tree has fallen is still `braced`, but has nothing left to hold. */
export function stancesIn(layout: Layout, pose: Pose): (Stance | undefined)[] {
  let situation: Situation | undefined;
  return pose.creatures.map(({ conditions, at }, i) => {
    if (conditions.some(({ id }) => id === BURIED)) return { is: "buried" };
    if (!conditions.some(({ id }) => id === BRACED)) return undefined;
    situation ??= situationOf(layout, worldAt(pose));
    const creature = situation.setup.creatures[i];
    if (!isBraced(situation, creature)) return undefined;
    const anchor = anchorAt(situation, creature, at);
    if (anchor && layout.forPlayers && layout.scenario.map.objects[anchor.index].hidden) return undefined;
    return anchor ? { is: "holding on", to: layout.objects[anchor.index].middle(anchor.at) } : { is: "lying flat" };
  });
}
