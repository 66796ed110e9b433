import { compile } from "../../../scenario/compile/compile.ts";
import type { Encounter } from "../../encounter/encounter.ts";
import { worldOf } from "./play.ts";

/** Whom a creature's own rope is tied to: in a game at the table as things stand, and otherwise at the start. */
export function ropeOf(encounter: Encounter, index: number): string | undefined {
  const state = worldOf(encounter.content.value)?.creatures[index];
  return state ? (state.ropedTo ?? undefined) : encounter.scenario.value.creatures[index].ropedTo;
}

export function tieRope(encounter: Encounter, index: number, partner: string | undefined): boolean {
  const world = worldOf(encounter.content.value);
  return encounter.edit((file, scenario) => {
    const { creatures, creaturesById, rules } = compile(scenario);
    const [own, other] = [creatures[index], creaturesById.get(partner ?? "")];
    if (world && scenario.creatures[index].ropedTo === partner)
      throw new Error(
        `That rope was ${partner ? "lost" : "tied"} in play. Under Table, either can tie or untie a rope on its turn.`,
      );
    if (other) {
      const names = [own, other].map((one) => scenario.creatures[one.index].name).join(" and ");
      const places = world?.creatures ?? creatures;
      if (own.footprint.gap(places[own.index].at, other.footprint, places[other.index].at) > rules.ropeLength)
        throw new Error(`${names} are further apart than a rope's ${rules.ropeLength} cells. Move one closer first.`);
    }
    file.set(["creatures", index, "ropedTo"], partner);
  });
}
