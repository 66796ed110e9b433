import type { Dice } from "../dice/dice.ts";
import type { CreatureStats } from "../engine/creatures/sheet.ts";
import type { BuildSpec, ObjectSpec } from "../engine/ground/spec.ts";
import type { FloodSpec, FunnelSpec } from "../engine/hazards/spec.ts";
import type { Rules } from "../engine/rules.ts";
import type { WeatherSpec } from "../engine/weather/spec.ts";

/** The looks of a turning column. */
export const COLUMN_LOOKS = ["debris", "fire", "snow", "dust", "air", "water"] as const;

/** What a hazard is made of, which decides how it is drawn and told of. */
export const LOOKS = [
  ...COLUMN_LOOKS,
  ...["boulder", "avalanche", "lava", "wildfire", "sand-wall", "whirlpool", "cloud"],
] as const;
export type Look = (typeof LOOKS)[number];

export const SKIES = [
  ...["clear", "cold", "freezing", "heat", "scorching", "light-fog", "fog", "heavy-fog", "smoke"],
  ...["rain", "heavy-rain", "snow", "heavy-snow", "hail", "thunderstorm", "sandstorm"],
  ...["breeze", "strong-wind", "storm-wind", "blizzard", "hurricane"],
] as const;
export type Sky = (typeof SKIES)[number];

export interface Kind {
  /** As it reads in the middle of a sentence. */
  readonly name: string;
  /** No game has it: its numbers are Stormgrid's. */
  readonly ours?: boolean;
  /** For a kind that a house rule defines: the ruleset's own kind that it comes from. */
  readonly base?: string;
}

/** What a kind of hazard has, whatever its type. */
export interface HazardTraits extends Kind {
  readonly look: Look;
  /** In a kind that its game does publish: the keys for which it gives no number. */
  readonly ourKeys?: readonly string[];
  /** Cells a side on squares, and cells covered on hexes. */
  readonly size: { readonly square: number; readonly hex: number };
  /** For how many rounds it moves, if not to the end. */
  readonly lasts?: Dice;
  /** A kind of weather that blows within so many cells of it. */
  readonly ring?: { readonly weather: string; readonly reach: number };
}

export interface FunnelKind extends HazardTraits, FunnelSpec {}
export interface FloodKind extends HazardTraits, FloodSpec {}
export type HazardKind = FunnelKind | FloodKind;

export interface WeatherKind extends Kind, WeatherSpec {
  readonly look: Sky;
  /** Its rules that are left to the GM. `notes.ts` says why, for each of a ruleset's own. */
  readonly notes?: readonly string[];
}

export const BUILD_LOOKS = ["planks", "timber", "stone"] as const;
export const OBJECT_LOOKS = ["tree", "cart", "barrel", "post", "boat", "tent", "haystack", "rock"] as const;

export interface BuildKind extends Kind, BuildSpec {
  readonly look: (typeof BUILD_LOOKS)[number];
}

export interface ObjectKind extends Kind, ObjectSpec {
  readonly look: (typeof OBJECT_LOOKS)[number];
}

export const ROLES = ["fighter", "healer", "caster", "scout"] as const;
export type Role = (typeof ROLES)[number];

export interface CreatureKind extends Kind, CreatureStats {
  /** A flyer's speed on the ground, if it is not the ruleset's default. */
  readonly walkSpeed?: number;
  /** As a foe it does not die at 0 hit points, but rolls to survive as the party does. */
  readonly lingers?: boolean;
  /** It is neutral unless it is given a team. */
  readonly bystander?: boolean;
  /** Only the ready party, and kinds that extend it, have these two. */
  readonly level?: number;
  /** `fixed` has what house rules gave it, which holds at every level. */
  readonly ready?: { readonly role: Role; readonly fixed?: Readonly<Record<string, unknown>> };
}

export type ReadyParty = (level: number) => Readonly<Record<Role, CreatureKind>>;

/** The numbers that a fight is played by. House rules make a changed copy. */
export interface Rulebook {
  readonly id: string;
  /** The game that it follows. */
  readonly game: string;
  readonly grid: "square" | "hex";
  /** Flying and walking are speeds of their own, so by default a flyer walks as fast as the typical adventurer. */
  readonly hasSeparateSpeeds: boolean;
  readonly settings: Rules;
  readonly hazards: Readonly<Record<string, HazardKind>>;
  readonly weather: Readonly<Record<string, WeatherKind>>;
  readonly builds: Readonly<Record<string, BuildKind>>;
  readonly objects: Readonly<Record<string, ObjectKind>>;
  /** A creature takes the `adventurer`'s numbers where nothing else gives any. */
  readonly creatures: Readonly<Record<string, CreatureKind>>;
}

export interface Ruleset extends Rulebook {
  /** Where the game has levels. */
  readonly readyParty?: ReadyParty;
  /** House rules that come with it, written just as a rules file is. */
  readonly presets: Readonly<Record<"ef-scale" | "survivable", object>>;
}
