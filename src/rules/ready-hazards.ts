import { dice } from "../dice/notation.ts";
import { FOOTPRINTS } from "../engine/creatures/size.ts";
import type { PerilSpec } from "../engine/perils/spec.ts";
import type { FunnelKind } from "./ruleset.ts";

// The hazards that every ruleset has. Their shapes and ways of moving are here, and each ruleset gives its own rolls.

const flowing = { stopsAtWalls: true, whenBlocked: "flow" } as const;

const SHAPES = {
  boulder: {
    name: "boulder",
    look: "boulder",
    size: FOOTPRINTS.large,
    speed: 12,
    moves: "downhill",
    stopsAtWalls: true,
    height: 2,
    rollsOnEntry: true,
  },
  avalanche: {
    name: "avalanche",
    look: "avalanche",
    size: FOOTPRINTS.huge,
    across: 11,
    speed: 16,
    moves: "downhill",
    ...flowing,
    lasts: dice("4"),
    height: 3,
    warning: true,
    trail: { slows: true },
  },
  "lava-flow": {
    name: "lava flow",
    look: "lava",
    size: FOOTPRINTS.large,
    across: 5,
    speed: 3,
    moves: "downhill",
    ...flowing,
    height: 1,
    shelter: "nothing",
  },
  wildfire: {
    name: "wildfire",
    look: "wildfire",
    size: FOOTPRINTS.huge,
    speed: 0,
    spreads: 4,
    steeredBy: ["wind", "uphill", "fuel"],
    stopsAtWalls: true,
    height: 4,
    rollsOnEntry: true,
  },
  "sand-wall": {
    name: "wall of sand",
    look: "sand-wall",
    size: { square: 5, hex: 19 },
    across: 31,
    speed: 6,
    moves: "drift",
    shelter: "roof",
    gear: "sand",
    blocksSight: true,
    warning: true,
    trail: { slows: true, lasts: 3 },
  },
  whirlpool: {
    name: "whirlpool",
    look: "whirlpool",
    size: FOOTPRINTS.huge,
    speed: 0,
    reach: 6,
    pull: 3,
    height: 1,
    shelter: "nothing",
  },
  "poison-cloud": {
    name: "poison cloud",
    look: "cloud",
    size: FOOTPRINTS.huge,
    speed: 2,
    moves: "drift",
    spreads: 1,
    spreadLimit: 3,
    ...flowing,
    height: 4,
    shelter: "nothing",
    blocksSight: true,
    rollsOnEntry: true,
  },
} satisfies Record<string, FunnelKind>;

type Id = keyof typeof SHAPES;

/** `published` names the keys that the game's open rules give. With none, all of it is ours. */
type Numbers = PerilSpec & Partial<FunnelKind> & { readonly published?: readonly (keyof FunnelKind)[] };

export function readyHazards(numbers: Record<Id, Numbers>): Record<Id, FunnelKind> {
  const kinds = Object.entries<Numbers>(numbers).map(([id, { published, ...own }]) => {
    const all: FunnelKind = { ...SHAPES[id as Id], ...own };
    const keys = (Object.keys(all) as (keyof FunnelKind)[]).filter((key) => all[key] !== undefined);
    const ourKeys = keys.filter((key) => key !== "name" && key !== "look" && !published?.includes(key));
    return [id, published ? { ...all, ourKeys } : { ...all, ours: true }];
  });
  return Object.fromEntries(kinds);
}

/** The cloud of a spell: 20 feet in radius from the start. */
export const SPELL_CLOUD = { size: { square: 8, hex: 37 }, spreads: undefined, spreadLimit: undefined } as const;

export const KNOCKS_DOWN = [{ id: "prone" }];
export const BURIES = [{ id: "prone" }, { id: "buried" }];
