import { fold, slug } from "../../../scenario/names.ts";
import type { Scenario } from "../../../scenario/scenario.ts";
import type { Play } from "./play.ts";

/**
 * Returns a function that makes an unused id from a name. Ids from earlier in the game count as used, or a new piece
 * would inherit an old one's past.
 */
export function idMaker({ creatures, hazards, weather, map }: Scenario, { game }: Play): (name: string) => string {
  const played = [...new Set(game?.steps.map(({ shape }) => shape))].flatMap((was) => [was.creatures, was.hazards]);
  const things = (game?.steps ?? []).flatMap(({ world }) => [world.buildings, world.objects]);
  const lists = [creatures, hazards, weather, map.buildings, map.objects, ...played, ...new Set(things)];
  const used = new Set(lists.flatMap((all) => all.map(({ id }) => fold(id))));
  const counts = new Map<string, number>();
  return (name) => {
    const start = slug(name).replace(/-\d+$/, "");
    let id = used.has(fold(slug(name))) ? start : slug(name);
    for (let n = counts.get(start) ?? 2; used.has(fold(id)); counts.set(start, ++n)) id = `${start}-${n}`;
    used.add(fold(id));
    return id;
  };
}
