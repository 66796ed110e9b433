import type { Cell } from "../../grid/cell.ts";
import type { Compass } from "../../grid/compass.ts";
import type { Roll } from "../rolls.ts";

/** `by` is the weather's id, and `source` the part of it that strikes, such as lightning. */
export type WeatherEvent =
  | { type: "wind"; rule: "wind"; roll: Roll; to: Compass }
  | { type: "weather"; rule: "weather-starts" | "weather-ends"; by: string; wind?: Compass }
  | { type: "onset"; rule: "onset"; by: string; source?: string; roll: Roll; round: number }
  | {
      type: "flat-check";
      rule: "flat-check";
      by: string;
      source?: string;
      on?: string;
      roll: Roll;
      target: number;
      harms: boolean;
    }
  | {
      type: "strike";
      rule: "strike" | "strike-all" | "sheltered";
      by: string;
      source?: string;
      on?: string;
      roll?: Roll;
    }
  | { type: "snowfall"; rule: "snowfall"; by: string; roll: Roll; hours: number }
  | { type: "douse"; rule: "douse"; by: string; chance: number; cells: Cell[] };
