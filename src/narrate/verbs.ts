import type { Look } from "../rules/ruleset.ts";

/** How the log tells of a hazard. Each follows its name. */
export interface Verbs {
  readonly warns: string;
  readonly comes: string;
  /** With none, the log says how it picks its way: "drifts", "follows its path". */
  readonly moves?: string;
  readonly stays: string;
  readonly spreads: string;
  readonly hits: string;
  /** What it leaves, as the subject or the object of a sentence. */
  readonly trail: string;
  readonly trailFades: string;
  readonly ends: string;
}

const FUNNEL: Verbs = {
  warns: "is forming",
  comes: "touches down",
  stays: "stays",
  spreads: "widens",
  hits: "hits",
  trail: "wreckage",
  trailFades: "clears away",
  ends: "lifts and is gone",
};

const WATER = {
  warns: "can be heard",
  comes: "breaks loose",
  stays: "rushes on",
  spreads: "rises",
  ends: "drains away",
};

const VERBS: Record<Look, Verbs> = {
  debris: FUNNEL,
  air: FUNNEL,
  fire: { ...FUNNEL, trail: "burning ground", trailFades: "burns out" },
  snow: { ...FUNNEL, trail: "drifted snow" },
  dust: { ...FUNNEL, trail: "dust" },
  water: { ...FUNNEL, trail: "standing water", trailFades: "drains away" },
  boulder: {
    warns: "groans and shifts",
    comes: "breaks loose",
    moves: "rolls",
    stays: "lies still",
    spreads: "gathers stones",
    hits: "slams into",
    trail: "loose rock",
    trailFades: "clears away",
    ends: "is gone",
  },
  avalanche: {
    warns: "rumbles",
    comes: "breaks away",
    moves: "thunders",
    stays: "piles up",
    spreads: "fans out",
    hits: "crashes over",
    trail: "deep snow",
    trailFades: "clears away",
    ends: "comes to rest",
  },
  lava: {
    warns: "glows under the ground",
    comes: "wells up",
    moves: "creeps",
    stays: "pools",
    spreads: "oozes out",
    hits: "engulfs",
    trail: "molten rock",
    trailFades: "cools",
    ends: "stops flowing",
  },
  wildfire: {
    warns: "sends up smoke",
    comes: "flares up",
    moves: "sweeps",
    stays: "burns",
    spreads: "spreads",
    hits: "sears",
    trail: "smouldering ground",
    trailFades: "burns out",
    ends: "dies down",
  },
  "sand-wall": {
    warns: "darkens the sky",
    comes: "rears up",
    moves: "howls",
    stays: "howls",
    spreads: "swells",
    hits: "scours",
    trail: "loose sand",
    trailFades: "blows away",
    ends: "blows itself out",
  },
  whirlpool: {
    warns: "stirs the water",
    comes: "opens",
    moves: "swirls",
    stays: "churns",
    spreads: "widens",
    hits: "batters",
    trail: "churning water",
    trailFades: "grows calm",
    ends: "closes",
  },
  cloud: {
    warns: "hisses from the ground",
    comes: "billows up",
    moves: "creeps",
    stays: "hangs",
    spreads: "billows out",
    hits: "chokes",
    trail: "lingering haze",
    trailFades: "clears",
    ends: "thins and is gone",
  },
};

/** A flood that looks like nothing in particular is told of as water. */
export function verbsOf(look: Look, isFlood: boolean): Verbs {
  const verbs = VERBS[look];
  return isFlood && !verbs.moves ? { ...verbs, ...WATER, moves: "runs" } : verbs;
}
