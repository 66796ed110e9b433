import { type Cell, cellsIn, sameCell } from "../../grid/cell.ts";
import type { TeleportSpec } from "../creatures/sheet.ts";
import type { Actor } from "../simulation.ts";
import { displace } from "../space/displace.ts";
import { rangeBetween } from "../space/distance.ts";
import { isFree } from "../space/room.ts";
import type { TeleportAction } from "./action.ts";
import { type ActionRules, NO_TIME } from "./rules.ts";
import { type Cost, canPay, costOf, pay } from "./turn.ts";
import { useUp, whySpent } from "./uses.ts";

export function costOfTeleport(actor: Actor, { quick, actions }: TeleportSpec): Cost {
  return costOf(actor, quick ? "quick" : "move", actions ?? 1);
}

/** Every free place that its teleport reaches. */
export function teleportPlaces({ sim, creature, state }: Actor): Cell[] {
  if (!creature.teleport) return [];
  const { range } = creature.teleport;
  const [x, y] = state.at;
  return cellsIn({ from: [x - range, y - range], to: [x + range, y + range] }).filter(
    (at) => !sameCell(at, state.at) && rangeBetween(sim.setup, state.at, at) <= range && isFree(sim, creature, at),
  );
}

export const teleport: ActionRules<TeleportAction> = {
  candidates: (actor) => teleportPlaces(actor).map((to) => ({ do: "teleport", to })),

  prepare(actor, { to }) {
    const { sim, creature, state } = actor;
    const spec = creature.teleport;
    if (!spec) return "it has no teleport";
    if (!canPay(actor, costOfTeleport(actor, spec))) return NO_TIME;
    if (sameCell(to, state.at)) return "it is there already";
    if (rangeBetween(sim.setup, state.at, to) > spec.range) return "that place is out of range";
    if (!isFree(sim, creature, to)) return "there is no room at that place";
    return (
      whySpent(state, spec) ??
      (() => {
        pay(actor, costOfTeleport(actor, spec));
        useUp(actor, spec);
        displace(sim, creature, to, "placed", {
          type: "place",
          rule: "teleport",
          on: creature.id,
          source: spec.name,
          to,
        });
      })
    );
  },
};
