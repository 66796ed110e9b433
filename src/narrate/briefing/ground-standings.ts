import type { Snapshot } from "../../engine/snapshots.ts";
import { sameCell } from "../../grid/cell.ts";
import { compile } from "../../scenario/compile/compile.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { capital, count } from "../../scenario/words.ts";
import { Voice } from "../voice.ts";
import { listed } from "../words.ts";

/** Past this many of a sort, those that came to no harm are only counted. */
const MOST_NAMED = 10;

/** A line for each building and object: what it has lost, or where it lies. */
export function groundStandings(scenario: Scenario, world: Snapshot): string[] {
  const voice = new Voice(scenario);
  const { ground } = compile(scenario);
  const share = (lost: number, all: number, whole: string, part: (n: number) => string): string[] =>
    lost === 0 ? [] : [lost >= all ? whole : `${part(lost)} out of ${all}`];
  const buildings = ground.buildings.map(({ id, index, rules, openings, roof, walls }) => {
    const { openingsLost, roofLost, wallsDown } = world.buildings[index];
    const lost = [
      ...share(openingsLost, openings.length, "every door and window", (n) =>
        count(n, "door or window", "doors and windows"),
      ),
      ...share(roofLost, roof.length, "its roof", (n) => `${voice.cells(n)} of roof`),
      ...share(wallsDown, walls.length, rules.fence ? "its whole length" : "its walls", (n) =>
        rules.fence ? voice.cells(n) : `${voice.cells(n)} of wall`,
      ),
    ];
    return { id, harm: lost.length > 0 ? `has lost ${listed(lost)}` : undefined };
  });
  const objects = ground.objects.map(({ id, index, at: from, rules }) => {
    const { at, status, heading, smashed } = world.objects[index];
    const loose = `${smashed ? "smashed" : sameCell(at, from) ? "overturned" : "thrown"}, at ${voice.place(at)}`;
    return { id, harm: status === "standing" ? undefined : rules.fixed ? `fallen to the ${heading}` : loose };
  });
  const lines = (all: typeof objects, noun: string, unharmed: string): string[] => {
    const named = all.length > MOST_NAMED ? all.filter(({ harm }) => harm) : all;
    const rest = count(all.length - named.length, named.length > 0 ? `other ${noun}` : noun);
    return [
      ...named.map(({ id, harm }) => `${capital(voice.cause(id))}: ${harm ?? unharmed}`),
      ...(named.length < all.length ? [`${rest}: ${unharmed}`] : []),
    ];
  };
  return [...lines(buildings, "building", "undamaged"), ...lines(objects, "object", "standing")];
}
