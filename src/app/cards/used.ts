import type { Scenario, ScenarioCreature } from "../../scenario/scenario.ts";
import type { Pose } from "../../view/playback/pose.ts";
import type { Beat } from "../../view/playback/timeline.ts";

// A pose starts from a snapshot, so what was spent since then is read from the events that have played.

/** The ability that the creature uses in this event. Each victim of an area has an event too, which is no further use. */
function usedIn(act: Beat["act"], { id, attacks }: ScenarioCreature): string | undefined {
  if (act.type === "place") return act.rule === "teleport" && act.on === id ? act.source : undefined;
  if (act.type === "heal" || act.type === "area") return act.by === id ? act.source : undefined;
  if ((act.type !== "attack" && act.type !== "check") || act.by !== id) return undefined;
  return attacks.find(({ name, radius }) => name === act.source && radius === undefined)?.name;
}

/** As a creature's state has it, at this instant. Abilities with no limit may be among them. */
export function usedAt({ creatures }: Scenario, pose: Pose, index: number): readonly string[] {
  const sheet = creatures[index];
  let { used } = pose.world.creatures[index];
  let inArea: { source: string; left: string[] } | undefined;
  for (const { act } of pose.played.map(({ beat }) => beat)) {
    if (act.type === "recharge" && act.by === sheet.id && act.roll.total >= act.target)
      used = used.filter((name) => name !== act.source);
    const name = usedIn(act, sheet);
    if (name === undefined) continue;
    // An area can share its name, and so its uses, with an attack on one target.
    const isVictim = act.type !== "area" && inArea?.source === name && "on" in act && inArea.left[0] === act.on;
    if (isVictim) inArea?.left.shift();
    else used = [...used, name];
    if (act.type === "area") inArea = { source: name, left: [...act.takesIn] };
  }
  return used;
}
