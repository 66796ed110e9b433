import type { CreatureState } from "../engine/world.ts";
import type { Scenario, ScenarioCreature } from "../scenario/scenario.ts";
import type { Pose } from "../view/pose.ts";
import type { Beat } from "../view/timeline.ts";

// A pose starts from a snapshot, so what was spent or tied since then is read from the events that have played.

export type Ties = Pick<CreatureState, "id" | "carrying" | "escort" | "ropedTo">;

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

export function tiesAt({ world, played }: Pose): Ties[] {
  const all = world.creatures.map(({ id, carrying, escort, ropedTo }) => ({ id, carrying, escort, ropedTo }));
  for (const { act } of played.map(({ beat }) => beat)) {
    // One who is put elsewhere leaves its carrier's arms.
    if (act.type === "place") for (const one of all) if (one.carrying === act.on) one.carrying = null;
    if (act.type !== "rescue") continue;
    const [by, on] = [act.by, act.on].map((id) => all.find((one) => one.id === id));
    if (!by || !on) continue;
    if (act.rule === "pick-up") [by.carrying, on.escort] = [on.id, null];
    if (act.rule === "put-down" || act.rule === "get-down" || act.rule === "dropped") by.carrying = null;
    if (act.rule === "escort" || act.rule === "escort-ends") on.escort = act.rule === "escort" ? by.id : null;
    if (act.rule === "rope" && by.ropedTo === null) by.ropedTo = on.id;
    else if (act.rule === "rope") on.ropedTo = by.id;
    if (act.rule !== "untie" && act.rule !== "rope-lost") continue;
    if (by.ropedTo === on.id) by.ropedTo = null;
    if (on.ropedTo === by.id) on.ropedTo = null;
  }
  return all;
}

/** The ids of those whom a creature has to do with, each way round. */
export function tiesOf(
  all: readonly Ties[],
  id: string,
): Record<"carries" | "carriedBy" | "follows" | "leads" | "ropedTo", string[]> {
  const own = all.find((one) => one.id === id);
  const those = (test: (other: Ties) => boolean): string[] => all.filter(test).map((other) => other.id);
  return {
    carries: those((other) => own?.carrying === other.id),
    carriedBy: those((other) => other.carrying === id),
    follows: those((other) => own?.escort === other.id),
    leads: those((other) => other.escort === id),
    ropedTo: those((other) => other.ropedTo === id || own?.ropedTo === other.id),
  };
}
