import { keyed } from "../../dice/luck.ts";
import { rollerModifiers } from "../../engine/creatures/modifiers.ts";
import { type Degree, type Roller, rollContest } from "../../engine/perils/contest.ts";
import { ROLLS } from "../../engine/rolls/names.ts";
import { RANKS, type Rank } from "../../rules/almanac.ts";
import type { Rulebook } from "../../rules/ruleset.ts";
import type { Findings, Path } from "../../scenario/problems.ts";
import { atLevel } from "../../scenario/resolve/creatures.ts";
import type { DayDice } from "../day-dice.ts";
import { idToWords } from "../day-dice.ts";
import { sheetOf } from "../map-party.ts";
import type { Member, MemberEntry, Skill } from "../settings.ts";
import { bookOf, type KingmakerContext } from "./events.ts";

/** That of the rulebook's `adventurer`. */
export const TYPICAL_LEVEL = 5;

/** Numbers that are left out are those of its ready kind, or else the typical adventurer's, moved to its level. */
export function memberOf(entry: MemberEntry, index: number, partyLevel: number, book: Rulebook): Member {
  const { name = `Adventurer ${index + 1}`, kind, level = partyLevel } = entry;
  const { adventurer } = book.creatures;
  const ready = kind && atLevel(book.creatures[kind], level, book.id);
  const skills = { ...ready?.skills, ...entry.skills };
  const typical = level + 6;
  return {
    name,
    key: keyed(name).key,
    kind,
    level,
    sheet: entry.sheet ?? { ...sheetOf(ready ?? adventurer), skills: ready?.skills, defenses: ready?.defenses },
    hp: entry.hp ?? ready?.hp ?? 8 + 12 * level,
    ac: entry.ac ?? ready?.defenses.ac ?? adventurer.defenses.ac + level - TYPICAL_LEVEL,
    skills: {
      survival: skills.survival ?? level + 4,
      nature: skills.nature ?? level + 4,
      perception: skills.perception ?? typical,
      athletics: skills.athletics ?? typical,
      reflex: skills.reflex ?? typical,
      medicine: skills.medicine ?? level + 3,
    },
    ranks: { survival: "trained", nature: "trained", perception: "trained", ...entry.ranks },
    watchful: entry.watchful ?? false,
    defending: entry.defending ?? false,
    predictWeather: entry.predictWeather ?? false,
    winterGear: entry.winterGear ?? false,
  };
}

export function checkParty(party: readonly Member[], at: Path, findings: Findings): void {
  for (const [i, member] of party.entries()) {
    if (party.findIndex(({ name }) => name === member.name) < i)
      findings.error([...at, "party", i, "name"], `the name "${member.name}" is used twice`);
    if (member.predictWeather && member.ranks.survival === "untrained")
      findings.error([...at, "party", i, "predictWeather"], "needs at least the trained rank in Survival");
  }
}

export function hasRank({ ranks }: Member, skill: keyof Member["ranks"], rank: Rank): boolean {
  return RANKS.indexOf(ranks[skill]) >= RANKS.indexOf(rank);
}

/** A check that is no part of a peril, such as to notice an event. */
export function rollSkill(
  context: KingmakerContext,
  dice: DayDice,
  what: string,
  member: Member,
  skill: Skill,
  dc: number,
  extra = 0,
): Degree {
  const { settings } = bookOf(context);
  const roller: Roller = { roll: (_, rolled) => dice.roll(what, rolled, member).roll };
  const modifiers = rollerModifiers(settings, member.sheet, [], [skill, ROLLS.check.id]);
  const { degree } = rollContest(settings, roller, ROLLS.check, member.skills[skill] + extra, dc, modifiers, false);
  dice.noteCheck(dc, idToWords(degree));
  return degree;
}

export function passed(degree: Degree): boolean {
  return degree === "success" || degree === "critical-success";
}

export function bestAt(skill: Skill, members: readonly Member[]): Member | undefined {
  return members.toSorted((a, b) => b.skills[skill] - a.skills[skill])[0];
}
