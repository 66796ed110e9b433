import type { Form } from "../engine/ground/events.ts";
import type { BuildKind, COLUMN_LOOKS } from "../rules/ruleset.ts";
import type { Ground, Scenario } from "../scenario/scenario.ts";

export const INK = "#14181f";
export const PAPER = "#fbf7ee";
export const ACCENT = "#ffc857";
export const HARM = "#ff7a66";
export const SAFE = "#8fe3c0";
/** Marks what the GM hides from the players. */
export const SECRET = "#d3a6ff";
export const SHADOW = "#0b0f1455";
export const TYPEFACE = "Figtree";
export const FONT = `${TYPEFACE}, system-ui, sans-serif`;

/** A dark stroke, then a light one over it. Widths are in cells. */
export const WALL_STROKES = {
  wall: [
    ["#23272e", 0.28],
    ["#d8d2c4", 0.16],
  ],
  window: [
    ["#23272e", 0.2],
    ["#8fdcff", 0.11],
  ],
  door: [
    ["#2d1c0e", 0.26],
    ["#e0913d", 0.15],
  ],
} as const;

interface Material {
  /** Each from dark to light. */
  readonly wall: readonly [string, string, string];
  readonly roof: readonly [string, string, string];
}

export const MATERIALS: Record<BuildKind["look"], Material> = {
  planks: { wall: ["#35200f", "#9a6a3a", "#c4955a"], roof: ["#4a1f18", "#a03f2e", "#bd5840"] },
  timber: { wall: ["#3a2616", "#d9c9a4", "#f1e6c8"], roof: ["#5c4a1e", "#c4a958", "#e6d184"] },
  stone: { wall: ["#23272e", "#8b9099", "#b2b6bc"], roof: ["#262e3a", "#5a6b82", "#75879e"] },
};

type FunnelLook = (typeof COLUMN_LOOKS)[number];

/** The look of each devil that a funnel can become. */
export const FORM_LOOKS: Record<Form, FunnelLook> = { fire: "fire", snow: "snow", sand: "dust" };

export interface GroundColours {
  readonly base: string;
  readonly patches: readonly string[];
  readonly tufts: readonly string[];
  /** Difficult ground, and what grows or lies on it. */
  readonly rough: readonly [ground: string, dark: string, light: string];
  /** Its difficult ground is heaped up, not overgrown. */
  readonly drifts?: boolean;
  /** A solid cell that stands alone: a tree where they grow, else a rock. */
  readonly lone: readonly [shape: "tree" | "rock", dark: string, light: string];
  readonly scar: string;
}

export const GROUND_COLOURS: Record<Ground, GroundColours> = {
  grass: {
    base: "#6f9150",
    patches: ["#7fa058", "#5e8248", "#8aa45c", "#668c54"],
    tufts: ["#547840", "#94b268"],
    rough: ["#b39a4d", "#8a7130", "#e3cb78"],
    lone: ["tree", "#2f5631", "#4f8143"],
    scar: "#4a3720",
  },
  sand: {
    base: "#d2b27a",
    patches: ["#dfc18b", "#c5a168", "#d9b877", "#c9ab7c"],
    tufts: ["#b8955e", "#e8cf9e"],
    rough: ["#bd9659", "#96723e", "#e6c994"],
    drifts: true,
    lone: ["rock", "#8a6444", "#b98c62"],
    scar: "#7a5a30",
  },
  snow: {
    base: "#c6d4e0",
    patches: ["#dbe5ee", "#b2c4d6", "#d0dce8", "#bccbdb"],
    tufts: ["#a9bccf", "#eef4f9"],
    rough: ["#e6eef6", "#a5b9ce", "#ffffff"],
    drifts: true,
    lone: ["tree", "#2c4a46", "#6f948d"],
    scar: "#5d7896",
  },
  ash: {
    base: "#5c5a48",
    patches: ["#686548", "#4c4a40", "#6b6253", "#54573f"],
    tufts: ["#403e36", "#7d775c"],
    rough: ["#4a4636", "#2f2c24", "#7c7454"],
    lone: ["tree", "#2e3624", "#525c33"],
    scar: "#15110e",
  },
  stone: {
    base: "#96948c",
    patches: ["#a3a098", "#87867f", "#9c978a", "#8e908c"],
    tufts: ["#7a7972", "#b0ada4"],
    rough: ["#7f7b72", "#5c5952", "#b5b1a6"],
    lone: ["rock", "#5d6068", "#8b8f98"],
    scar: "#3c3a36",
  },
};

export interface FunnelStyle {
  /** The column from its foot to its top, the streaks around it, and what it whirls about. */
  readonly column: readonly [string, string];
  readonly streaks: string;
  readonly flecks: readonly string[];
  readonly fleck: "plank" | "spark" | "flake";
  /** Its height, and its radius at the foot and at the top, as multiples of its footprint's radius. */
  readonly height: number;
  readonly foot: number;
  readonly crown: number;
  readonly density: number;
  readonly glows: boolean;
}

/** A column's radius at a share of its height, as a multiple of its footprint's radius. */
export function columnRadius({ foot, crown }: FunnelStyle, up: number): number {
  return foot + (crown - foot) * (crown > foot ? up ** 1.7 : up ** 0.7);
}

/** Each has its own outline as well as its own colours. */
export const FUNNEL_STYLES: Record<FunnelLook, FunnelStyle> = {
  air: {
    column: ["#8fa3ad", "#c9d8de"],
    streaks: "#ffffff",
    flecks: ["#4a3b1e", "#5f7d3a"],
    fleck: "plank",
    height: 2.8,
    foot: 0.3,
    crown: 0.95,
    density: 0.22,
    glows: false,
  },
  water: {
    column: ["#1f5f80", "#5fa3bd"],
    streaks: "#ffffff",
    flecks: ["#e6f4ff"],
    fleck: "spark",
    height: 2.8,
    foot: 0.55,
    crown: 0.8,
    density: 0.75,
    glows: false,
  },
  debris: {
    column: ["#4a4036", "#535c6a"],
    streaks: "#c9ced6",
    flecks: ["#3b2c1c", "#8a6a40", "#d9c48c", "#35502c"],
    fleck: "plank",
    height: 2.7,
    foot: 0.2,
    crown: 1.15,
    density: 0.8,
    glows: false,
  },
  fire: {
    column: ["#ffb02e", "#b3260e"],
    streaks: "#ffd66b",
    flecks: ["#ffe9a3", "#ffb347", "#ff7433"],
    fleck: "spark",
    height: 3,
    foot: 0.7,
    crown: 0.14,
    density: 0.7,
    glows: true,
  },
  snow: {
    column: ["#2f6db3", "#6fa9e0"],
    streaks: "#ffffff",
    flecks: ["#ffffff", "#e6f4ff"],
    fleck: "flake",
    height: 3.2,
    foot: 0.35,
    crown: 0.85,
    density: 0.68,
    glows: false,
  },
  dust: {
    column: ["#5c3a17", "#8a6130"],
    streaks: "#f7e3b5",
    flecks: ["#6b4a22", "#f0d9a6"],
    fleck: "spark",
    height: 2.6,
    foot: 0.5,
    crown: 0.62,
    density: 0.6,
    glows: false,
  },
};

/** A team has a shape as well as a colour: its number of corners, or 0 for a circle. */
export interface TeamStyle {
  readonly colour: string;
  readonly corners: number;
}

const TEAM_COLOURS = ["#2f7fd1", "#d9772b", "#a35bb5", "#1f9a86", "#c2476b", "#7b8496", "#97862a"];
const TEAM_CORNERS = [0, 4, 6, 5, 8];

/** One style for each creature. Teams take them in the order that they first appear. */
export function teamStyles({ creatures }: Scenario): TeamStyle[] {
  const teams = [...new Set(creatures.map(({ team }) => team))];
  return creatures.map(({ team }) => {
    const index = teams.indexOf(team);
    return { colour: TEAM_COLOURS[index % TEAM_COLOURS.length], corners: TEAM_CORNERS[index % TEAM_CORNERS.length] };
  });
}

/** The corners of a team's shape around the origin, as x, y, x, y… A circle has many. */
export function teamShape({ corners }: TeamStyle, radius: number): number[] {
  const count = corners || 40;
  const reach = radius * (corners === 4 ? 1.24 : corners ? 1.1 : 1);
  const first = corners === 4 ? Math.PI / 4 : -Math.PI / 2;
  return Array.from({ length: count }, (_, i) => first + (i * 2 * Math.PI) / count).flatMap((angle) => [
    Math.cos(angle) * reach,
    Math.sin(angle) * reach,
  ]);
}
