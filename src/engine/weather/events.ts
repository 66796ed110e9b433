import type { Cell } from "../../grid/cell.ts";
import type { Compass } from "../../grid/compass.ts";
import type { Roll } from "../rolls/names.ts";
import type { WEATHER_CHANGES } from "./spec.ts";

/** `until` is the weather's last round. `elapsed` is for weather that was under way before the fight. */
export type SpanEvent = { type: "span"; by: string } & (
  | { rule: "weather-lasts"; hours?: Roll; elapsed?: Roll; until: number | null }
  | { rule: "weather-continues"; roll: Roll; target: number; until: number | null }
  | { rule: "weather-changes"; roll: Roll; to?: string; how?: (typeof WEATHER_CHANGES)[number] }
  | { rule: "weather-over"; endedBy?: string }
);

/** The ids of the enemies and hazards that a creature finds out about, and of those in its sight that it does not. */
export interface NoticeEvent {
  type: "notice";
  rule: "spotted" | "warned" | "close-by";
  on: string;
  noticed: string[];
  missed?: { id: string; needs: number }[];
  ally?: string;
}

/** `by` is the weather's id, and `source` the part of it that strikes, such as lightning. */
export type WeatherEvent =
  | SpanEvent
  | NoticeEvent
  | { type: "defend"; rule: "defend"; on: string }
  | { type: "burn"; rule: "burn"; by: string; of: string; roll: Roll; target: number; isLost: boolean }
  | { type: "pit"; rule: "pit"; by: string; on: string; roll: Roll; cells: Cell[]; depth: number; dc: number }
  | { type: "prepared"; rule: "prepared" | "defended"; by: string; source?: string; on: string }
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
