import type { Scenario } from "../../scenario/scenario.ts";

/** A what-if branch is easy to forget, and a search will make use of its fixed rolls. */
export function whatIfNote({ pins, interventions }: Scenario): string[] {
  return [...pins, ...interventions].some(({ path }) => path[0] === "whatIf")
    ? ["Every fight includes the what-if branch, with its fixed rolls and its changes."]
    : [];
}
