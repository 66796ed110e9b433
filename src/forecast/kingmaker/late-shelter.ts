import type { DayWeather } from "../day.ts";
import { idToWords } from "../day-dice.ts";
import type { DayDraft } from "../draft.ts";
import type { Member } from "../settings.ts";
import { type KingmakerContext, statsOf } from "./events.ts";
import { bestAt, passed, rollSkill } from "./party.ts";
import { bestChance, downpourDcIncrease, type Protection } from "./prepare.ts";

/** Ours, after the blizzard, whose late shelter is this much harder than one that is built in time. */
const LATE = 4;

/** An hour's try at getting out of an event that has caught the party in the open. */
export function seekShelter(
  context: KingmakerContext,
  today: DayDraft,
  weather: DayWeather,
  standing: readonly Member[],
): Protection["shelter"] {
  const { plan, tables } = context;
  const { dice } = today;
  const { prepare, burns } = statsOf(context, weather);
  const builder = bestAt("survival", standing);
  if (!builder) return "none";
  // Whatever they built would burn, so they leave.
  if (burns !== undefined) {
    const best = bestChance(prepare, standing, (member, skill) => member.skills[skill]);
    const what = `${best?.skill} to lead the way out of the ${idToWords(weather.kind)}`;
    if (!best || !passed(rollSkill(context, dice, what, best.member, best.skill, best.dc))) return "none";
    dice.noteResult("the party gets clear");
    return "clear";
  }
  const dc = weather.kind === "blizzard" ? tables.dcs.lateShelter : prepare.survival && prepare.survival.dc + LATE;
  if (dc === undefined) return "none";
  const harder = dc + downpourDcIncrease(context, today, weather);
  if (!passed(rollSkill(context, dice, "Survival to build a late shelter", builder, "survival", harder))) return "none";
  dice.noteResult("the party takes shelter");
  return plan.shelter === "none" || plan.shelter === "indoors" ? "temporary" : plan.shelter;
}
