import type { Preparation, SkillCheck } from "../../rules/pf2e-kingmaker/almanac.ts";
import { actsAt, type DayWeather, isToday } from "../day.ts";
import { equalWeights, idToWords } from "../day-dice.ts";
import { type DayDraft, hasWeather } from "../draft.ts";
import type { Member } from "../settings.ts";
import { DOWNPOURS, isEvent, type KingmakerContext, statsOf } from "./events.ts";
import { bestAt, hasRank, passed, rollSkill } from "./party.ts";

/** The party's shelter from one event, and the members who prepared for it. */
export interface Protection {
  /** `clear` means that the party has left the event's path. */
  shelter: "none" | "temporary" | "sturdy" | "underground" | "clear";
  readonly prepared: readonly Member[];
  /** The event has hurt someone, so the party no longer waits it out in the open. */
  hasHurt?: boolean;
}

const HARDER_IN_A_DOWNPOUR = ["blizzard", "hailstorm", "supernatural-storm", "thunderstorm", "windstorm"];
const POOR_VISIBILITY = ["fog", "hailstorm", "blizzard", ...DOWNPOURS];
const WINDY = ["windstorm", "blizzard", "tornado"];
const TIMES_OF_DAY = ["before dawn", "in the morning", "in the afternoon", "in the evening"];

function outlookWords(wet: boolean, cold: boolean, windy: boolean): string {
  return `${wet ? (cold ? "snow" : "rain") : "dry"}, ${cold ? "cold" : "not cold"}, and ${windy ? "windy" : "calm"}`;
}

function eventWords({ kind, start }: Pick<DayWeather, "kind" | "start">): string {
  return `${idToWords(kind)} ${TIMES_OF_DAY[Math.floor(start / 6)]}`;
}

/** Rolls for each member who has the feat. Gives the best bonus earned for Survival checks to prepare. */
export function predictWeather(context: KingmakerContext, today: DayDraft, cold: boolean): number {
  const { plan, tables } = context;
  const { dice, schedule, facts } = today;
  const poorVisibility = schedule.some((weather) => POOR_VISIBILITY.includes(weather.kind) && weather.start < 0);
  const dc = poorVisibility
    ? tables.dcs.predictInMurk
    : plan.wideView
      ? tables.dcs.predictWithView
      : tables.dcs.predict;
  const coming = schedule.filter((weather) => isEvent(context, weather) && isToday(weather) && weather.start >= 0);
  const wet = ["light-precipitation", "blizzard", ...DOWNPOURS].some((kind) => hasWeather(today, kind));
  const windy = WINDY.some((kind) => hasWeather(today, kind));
  let bonus = 0;
  for (const member of plan.party) {
    if (!member.predictWeather) continue;
    const degree = rollSkill(context, dice, "Predict Weather", member, "survival", dc);
    const report = (sky: string, events: string): number =>
      facts.signs.push(`${member.name} expects: ${sky}; ${events}.`);
    if (degree === "failure") facts.signs.push(`${member.name} cannot read the sky.`);
    else if (degree === "critical-failure") {
      // A false forecast is worded like a critical success, so that players cannot tell.
      const kind =
        coming.length === 0 && dice.pick("false forecast", equalWeights(["fog", "heavy-downpour", "hailstorm"]));
      const start = kind && TIMES_OF_DAY.indexOf(dice.pick("false time", equalWeights(TIMES_OF_DAY))) * 6;
      report(outlookWords(!wet, cold, false), kind ? eventWords({ kind, start: start || 0 }) : "no event");
    } else {
      const exact = degree === "critical-success";
      const events = exact ? coming.map(eventWords).join(" and ") : "an event of some kind";
      report(outlookWords(wet, cold, windy), coming.length === 0 ? "no event" : events);
      bonus = Math.max(bonus, exact ? tables.bonuses.criticallyPredicted : tables.bonuses.predicted);
    }
  }
  return bonus;
}

/** Noticing an event, preparing for it, and finding or building shelter. */
export function prepareFor(
  context: KingmakerContext,
  today: DayDraft,
  weather: DayWeather,
  standing: readonly Member[],
  predictionBonus: number,
): Protection {
  const { plan, tables } = context;
  const { dice } = today;
  const { notice, prepare } = statsOf(context, weather);
  const name = idToWords(weather.kind);
  const dcIncrease = downpourDcIncrease(context, today, weather);
  const warnings = standing
    .filter((member) => member.watchful || hasRank(member, "survival", notice.rank))
    .map((member) =>
      rollSkill(context, dice, `Survival to notice the ${name}`, member, "survival", notice.dc + dcIncrease),
    );
  if (!warnings.some(passed)) return { shelter: "none", prepared: [] };

  const noticeBonus = warnings.includes("critical-success") ? tables.bonuses.criticalNotice : 0;
  // Both are circumstance bonuses, which do not add up.
  const extraOn = (skill: keyof Preparation): number =>
    Math.max(noticeBonus, skill === "survival" ? predictionBonus : 0);
  const prepared = standing.filter((member) => {
    const best = bestChance(prepare, [member], (_, skill) => member.skills[skill] + extraOn(skill));
    if (!best) return false;
    const { skill, dc } = best;
    return passed(
      rollSkill(context, dice, `${skill} to prepare for the ${name}`, member, skill, dc + dcIncrease, extraOn(skill)),
    );
  });
  // No shelter helps against subsidence: only those who prepared avoid it.
  if (prepared.length === 0 || weather.kind === "subsidence") return { shelter: "none", prepared };
  if (weather.kind === "flash-flood") {
    dice.noteResult("the party reaches high ground");
    return { shelter: "clear", prepared };
  }
  if (plan.shelter !== "none" && plan.shelter !== "indoors") {
    dice.noteResult("the party takes shelter");
    return { shelter: plan.shelter, prepared };
  }
  const builder = bestAt("survival", standing) ?? prepared[0];
  const dc = (prepare.survival ?? notice).dc + dcIncrease;
  const built = passed(
    rollSkill(context, dice, "Survival to build a shelter", builder, "survival", dc, extraOn("survival")),
  );
  return { shelter: built ? "temporary" : "none", prepared };
}

/** Which of these members has the best chance at one of the checks, among those that it has the rank for. */
export function bestChance(
  checks: Preparation,
  members: readonly Member[],
  bonusOf: (member: Member, skill: keyof Preparation) => number,
): { member: Member; skill: keyof Preparation; dc: number } | undefined {
  const tries = members.flatMap((member) =>
    (Object.entries(checks) as [keyof Preparation, SkillCheck][])
      .filter(([skill, { rank }]) => hasRank(member, skill, rank))
      .map(([skill, { dc }]) => ({ member, skill, dc, needed: dc - bonusOf(member, skill) })),
  );
  return tries.sort((a, b) => a.needed - b.needed)[0];
}

/** What a downpour at the same hour adds to this event's skill DCs. */
export function downpourDcIncrease(
  { tables }: KingmakerContext,
  { schedule, dice }: DayDraft,
  weather: DayWeather,
): number {
  const pouring = schedule.some(
    (other) => other !== weather && DOWNPOURS.includes(other.kind) && actsAt(other, dice.hour ?? 0),
  );
  return pouring && HARDER_IN_A_DOWNPOUR.includes(weather.kind) ? tables.bonuses.downpourDcs : 0;
}
