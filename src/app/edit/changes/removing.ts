import { turnOrder } from "../../../scenario/compile/turn-order.ts";
import { valueAt } from "../../../scenario/keys.ts";
import { fold } from "../../../scenario/names.ts";
import type { Scenario } from "../../../scenario/scenario.ts";
import type { Editable } from "../../../scenario/text/editable.ts";
import { leaveTeam } from "./creatures.ts";
import { pathOf } from "./pieces.ts";

// Taking a piece out of the file, with all that names it.

/** Drops the pins, interventions, ropes and chases that name any of these. */
export function removeMentions(file: Editable, scenario: Scenario, ids: readonly string[]): void {
  const names = (entry: unknown, keys: readonly string[]): boolean =>
    Object.entries(entry as object).some(
      ([key, value]) => keys.includes(fold(key)) && ids.some((id) => fold(id) === fold(String(value))),
    );
  for (const holder of [[], ["whatIf"], ["table"]]) {
    for (const list of ["pins", "interventions"]) {
      const entries = (file.get([...holder, list]) ?? []) as unknown[];
      for (const [i, entry] of [...entries.entries()].reverse())
        if (names(entry, ["by", "on", "before", "after", "target"])) file.splice([...holder, list], i, 1);
    }
  }
  for (const [i, { ropedTo }] of scenario.creatures.entries())
    if (ropedTo !== undefined && ids.includes(ropedTo)) file.set(["creatures", i, "ropedTo"], undefined);
  for (const [i, { course }] of scenario.hazards.entries()) {
    if (course.moves !== "chase" || !ids.includes(course.target ?? "")) continue;
    file.set(["hazards", i, "target"], undefined);
    file.set(["hazards", i, "moves"], "chase");
  }
}

export function removePiece(file: Editable, scenario: Scenario, id: string): void {
  const path = pathOf(scenario, id);
  if (!path) return;
  const order = turnOrder(scenario);
  // What the GM did to others around its turn still happens at that point.
  for (const { path: at, before, after } of scenario.interventions) {
    if (before !== id && after !== id) continue;
    file.set([...at, "before"], undefined);
    file.set([...at, "after"], order[order.indexOf(id) - 1]);
  }
  removeMentions(file, scenario, [id]);
  const entries = valueAt(scenario.source, path[0]) as unknown[];
  // A piece's dice depend on its id. An id that the file leaves out comes from its place in the list, so write it.
  for (const [i, other] of scenario[path[0]].entries())
    if (!valueAt(entries[i], "id")) file.set([path[0], i, "id"], other.id);
  file.splice([path[0]], path[1], 1);
  if (path[0] === "creatures") leaveTeam(file, scenario, path[1]);
}
