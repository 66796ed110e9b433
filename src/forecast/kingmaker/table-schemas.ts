import type * as z from "zod";
import { RANKS, SEASONS, TERRAINS } from "../../rules/almanac.ts";
import { ESCALATIONS, kingmakerAlmanac } from "../../rules/pf2e-kingmaker/almanac.ts";
import { oneOf, several, whole } from "../../scenario/schema/fields.ts";

const EVENTS = Object.keys(kingmakerAlmanac.events);
const terrains = several("terrains", oneOf("terrain", TERRAINS), TERRAINS.length);

/** What a house rule may set in the almanac, by key. */
export const TABLE_SCHEMAS: Record<string, z.ZodType> = {
  rank: oneOf("rank", RANKS),
  escalation: oneOf("way to escalate", ESCALATIONS),
  seasons: several("seasons", oneOf("season", SEASONS), SEASONS.length),
  needs: terrains,
  barredBy: terrains,
  linked: several("events", oneOf("event", EVENTS), EVENTS.length),
  level: whole(0, 30),
  hours: whole(0, 72),
  funnels: whole(0, 10),
  fatigue: whole(0, 24),
  levelsAbove: whole(0, 30),
};
