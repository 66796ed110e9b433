import type { Situation } from "../../engine/simulation.ts";
import type { Snapshot } from "../../engine/snapshots.ts";
import type { World } from "../../engine/world.ts";
import { compile } from "../../scenario/compile/compile.ts";
import type { Layout } from "../layout.ts";

/** A snapshot in the form that the engine's questions take. They only read it. */
export function situationOf({ scenario }: Layout, world: Snapshot): Situation {
  return { setup: compile(scenario), world: world as World };
}
