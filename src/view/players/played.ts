import type { Cell } from "../../grid/cell.ts";
import type { Layout } from "../layout.ts";
import type { Played } from "../playback/pose.ts";
import type { Shown } from "./shown.ts";

/** Even a failed one would tell the players that there is something to find. */
const SEARCHES: readonly string[] = ["spot", "listen", "notice"];

/** What has happened in this round, as far as it can be drawn without pointing to anything that is not shown. */
export function playedFor(layout: Layout, shown: Shown, played: readonly Played[]): Played[] {
  const { creatures, hazards } = layout.scenario;
  // The weather, an object or the GM can be a cause too, and is no secret.
  const isShown = (id: string | undefined): boolean => {
    const index = layout.indexOf(id ?? "");
    if (index < 0) return true;
    return creatures[index]?.id === id ? shown.creatures[index] : hazards[index] && shown.hazards[index];
  };
  const isOfParty = (id: string): boolean => shown.party.has(layout.indexOf(id));
  const areInSight = (cells: readonly Cell[]): boolean => cells.every((cell) => shown.cover.isInSight(cell));

  return played.flatMap((one): Played | [] => {
    const { beat, progress, from } = one;
    const { act } = beat;
    const keptIf = (isKept: boolean): Played | [] => (isKept ? one : []);
    if (act.type === "travel") return keptIf(isShown(act.move.by));
    if (act.type === "collapse" || act.type === "notice" || SEARCHES.includes(act.rule)) return [];
    if (act.type === "area") return keptIf(areInSight([act.at]) || act.takesIn.some(isOfParty));
    if (("on" in act && !isShown(act.on)) || ("target" in act && act.type === "check" && !isShown(act.target)))
      return [];
    const isCauseShown = !("by" in act) || isShown(act.by);
    switch (act.type) {
      case "attack":
        // The blow is felt, but no line leads back to whoever dealt it.
        return isCauseShown ? one : { ...one, beat: { ...beat, act: { ...act, rule: "attack" } } };
      case "check":
      case "damage":
      case "heal":
        return one;
      case "walk":
      case "dodge": {
        const passed = act.path.slice(0, Math.round((act.path.length - 1) * progress) + 1);
        return keptIf(isCauseShown && (isOfParty(act.on) || areInSight(passed)));
      }
      case "throw":
        return keptIf(isOfParty(act.on) || areInSight([act.from]));
      case "place":
        return keptIf(isOfParty(act.on) || areInSight([act.to, ...(from ? [layout.grid.cellAt(from)] : [])]));
      default:
        return keptIf(isCauseShown);
    }
  });
}
