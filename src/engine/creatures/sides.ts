import type { Creature, Relations } from "../setup.ts";

// Who is on whose side. That never changes in a fight.

type Allegiance = Pick<Creature, "team" | "neutral">;

export function areEnemies(creature: Allegiance, other: Allegiance): boolean {
  return other.team !== creature.team && !creature.neutral && !other.neutral;
}

/** Those of one team, or who have none, help each other. */
export function areAllies(creature: Creature, other: Creature): boolean {
  return (
    other.neutral === creature.neutral &&
    (other.team === creature.team || (other.neutral && (!other.team || !creature.team)))
  );
}

/** By creature. */
export function relationsAmong(creatures: readonly Creature[]): Relations[] {
  const sides = new Map<string, Relations>();
  return creatures.map((creature) => {
    const name = JSON.stringify([creature.team, creature.neutral]);
    let side = sides.get(name);
    if (!side) {
      const allies = creatures.filter((other) => areAllies(creature, other));
      const enemies = creatures.filter((other) => areEnemies(creature, other));
      side = { enemies, allies, hasRescuer: allies.some(({ tactic }) => tactic === "rescue") };
      sides.set(name, side);
    }
    return side;
  });
}
