import { type Dice, flat, isFlat, type TypedDice } from "../../dice/dice.ts";
import type { Keyed } from "../../dice/luck.ts";
import { resisted } from "../../engine/creatures/damage-types.ts";
import { rollerModifiers } from "../../engine/creatures/modifiers.ts";
import type { Contest, ContestModifiers } from "../../engine/perils/contest.ts";
import type { CheckTest } from "../../engine/perils/peril.ts";
import type { Flight, Target } from "../../engine/perils/resolve.ts";
import type { ThrowStep } from "../../engine/perils/steps.ts";
import { ROLLS, type Roll } from "../../engine/rolls/names.ts";
import type { Rules } from "../../engine/rules.ts";
import { penaltyFor } from "../../engine/weather/penalties.ts";
import type { Weather } from "../../engine/weather/weather.ts";
import { type DayDice, type DayRoll, idToWords } from "../day-dice.ts";
import type { Member } from "../settings.ts";

export const MEMBER_SIZE = "medium";

/** Where a member stands as a peril comes. */
export interface Circumstances {
  readonly rules: Rules;
  readonly dice: DayDice;
  readonly hp: number;
  /** The weather whose penalties it suffers. */
  readonly felt: readonly Pick<Weather, "id" | "rules">[];
  /** The bonus or defense of a typical adventurer of its level, for one that its entry cannot give. */
  typical(table: "skills" | "defenses", name: string): number;
}

/** A member of the party as the resolver sees it: of medium size, on open ground, with the day's dice. */
export class MemberTarget implements Target {
  readonly size = MEMBER_SIZE;
  readonly isHelpless = false;
  readonly isBraced = false;
  /** With no map, direction makes no difference. */
  readonly directionDie = flat(1);
  private readonly member: Member;
  private readonly now: Circumstances;
  private readonly source: string;
  private readonly checkName: string;
  private readonly entries = new Map<Roll, DayRoll>();

  /** `source` and `checkName` go into the names of its rolls, which key their dice. */
  constructor(member: Member, now: Circumstances, source: string, checkName: string) {
    this.member = member;
    this.now = now;
    this.source = source;
    this.checkName = checkName;
  }

  get hp(): number {
    return this.now.hp;
  }

  roll(name: Keyed, dice: Dice): Roll {
    const isListed = !isFlat(dice) || name === ROLLS.damage || name === ROLLS.fall;
    const entry = this.now.dice.roll(this.nameOf(name), dice, isListed ? this.member : undefined);
    this.entries.set(entry.roll, entry);
    return entry.roll;
  }

  private nameOf(name: Keyed): string {
    if (name === ROLLS.check) return this.checkName;
    if (name === ROLLS.fall) return "damage from being thrown";
    return `${idToWords(name.id)} from ${this.source}`;
  }

  defense(name: string): number {
    return name === "ac" ? this.member.ac : (this.member.sheet.defenses?.[name] ?? this.now.typical("defenses", name));
  }

  skill(name: string): number {
    const skills: Readonly<Record<string, number | undefined>> = this.member.skills;
    return skills[name] ?? this.member.sheet.skills?.[name] ?? this.now.typical("skills", name);
  }

  modifiersOn({ skill, ignoresWind }: CheckTest): ContestModifiers {
    const { rules, felt } = this.now;
    const weather = penaltyFor(rules, felt, skill, ignoresWind);
    return rollerModifiers(rules, this.member.sheet, [], [skill, ROLLS.check.id], weather);
  }

  tellsApart(parts: readonly TypedDice[]): boolean {
    return parts.some(({ type }) => resisted(this.now.rules, this.member.sheet, 1, type) !== undefined);
  }

  fly(_step: ThrowStep, _direction: Roll | undefined, distance: Roll): Flight {
    return { flown: Math.max(0, distance.total), stopped: false, collisions: [] };
  }

  /** Writes what came of a roll beside it, in the day's list. */
  note(roll: Roll, outcome: Pick<DayRoll, "dc" | "result">): void {
    Object.assign(this.entries.get(roll) ?? {}, outcome);
  }

  noteContest(contest: Contest | undefined): void {
    if (contest) this.note(contest.roll, { dc: contest.target, result: idToWords(contest.degree) });
  }
}
