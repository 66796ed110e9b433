import type { Peril } from "../../engine/perils/peril.ts";
import type { Course, Hazard } from "../../engine/setup.ts";
import type { HazardKind } from "../../rules/ruleset.ts";
import type { Fight } from "../fight.ts";
import type { Idiom } from "../idiom.ts";

/** What a hazard's stat block is of: a kind by itself, or one hazard of a fight. */
export interface Subject<Kind extends HazardKind = HazardKind> {
  readonly idiom: Idiom;
  readonly kind: Kind;
  readonly peril: Peril;
  readonly course: Course;
  readonly placed?: { readonly fight: Fight; readonly hazard: Hazard };
}

/** A kind by itself may meet anything. */
export function mayMeet({ placed }: Subject, isThere: (fight: Fight) => unknown): boolean {
  return !placed || Boolean(isThere(placed.fight));
}
