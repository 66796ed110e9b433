import type { Snapshot, World } from "./world.ts";

/** A world to play on. The records of cells can be very long, so they are shared until the engine has to change them. */
export function thawed(world: Snapshot): World {
  const { doused, roofless, rubble } = world;
  return { ...copyOf({ ...world, doused: {}, roofless: {}, rubble: {} }), doused, roofless, rubble } as World;
}

/** A deep copy of plain data, without the keys that JSON would drop. */
export function copyOf<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf) as Value;
  const copy = {} as Value;
  for (const key in value) if (value[key] !== undefined) copy[key] = copyOf(value[key]);
  return copy;
}
