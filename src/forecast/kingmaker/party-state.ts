import { type Dice, isFlat } from "../../dice/dice.ts";
import { succeeds } from "../../engine/perils/contest.ts";
import { compileCheck, type Peril, type PerilOutcome } from "../../engine/perils/peril.ts";
import { affects, hpLost, resolvePeril, rollCheck } from "../../engine/perils/resolve.ts";
import type { CheckSpec } from "../../engine/perils/spec.ts";
import { ROLLS } from "../../engine/rolls.ts";
import { isFelt } from "../../engine/weather/current.ts";
import type { StrikeSpec } from "../../engine/weather/spec.ts";
import { resolveStrike } from "../../engine/weather/strike-rules.ts";
import { capital } from "../../scenario/words.ts";
import type { PartyHarm } from "../day.ts";
import type { DayDice } from "../day-dice.ts";
import type { Member } from "../settings.ts";
import { bookOf, type KingmakerContext } from "./events.ts";
import { type Circumstances, MemberTarget } from "./member-target.ts";
import { TYPICAL_LEVEL } from "./party.ts";

/** The party's hit points through one day. Every peril goes through the resolver that fights use. */
export class PartyState {
  readonly harm: PartyHarm;
  /** The weather that acts in this hour. */
  weather: Circumstances["felt"] = [];
  private readonly context: KingmakerContext;
  private readonly dice: DayDice;

  constructor(context: KingmakerContext, dice: DayDice) {
    const { party } = context.plan;
    this.context = context;
    this.dice = dice;
    this.harm = { damage: party.map(() => 0), down: party.map(() => false) };
  }

  standing(): Member[] {
    return this.context.plan.party.filter((member) => this.isStanding(member));
  }

  isStanding(member: Member): boolean {
    return !this.harm.down[this.context.plan.party.indexOf(member)];
  }

  /** One fall of a strike on those who are open to it. `onStruck` deals with each member that it finds. */
  strike(spec: StrikeSpec, source: string, open: readonly Member[], onStruck: (member: Member) => void): void {
    const { dice } = this;
    const names = { [ROLLS.flat.id]: `flat check for ${source}`, [ROLLS.tries.id]: `bolts of ${source}` };
    resolveStrike(spec, open, {
      roll: (name, rolled: Dice, on) =>
        dice.roll(names[name.id] ?? "whom it hits", rolled, isFlat(rolled) ? undefined : on).roll,
      isOut: (member) => !this.isStanding(member),
      flatChecked({ total }, dc, harms) {
        dice.noteCheck(dc, total >= dc ? "success" : "failure");
        dice.noteResult(harms ? "it strikes" : "it misses");
      },
      strike: onStruck,
    });
  }

  /** With no map and no turns, only its damage counts. */
  face(member: Member, peril: Peril, source: string): PerilOutcome {
    const skill = peril.test?.type === "check" ? peril.test.skill : "";
    const target = this.targetOf(member, source, `${skill} against ${source}`);
    if (!affects(peril, target.size)) return "criticalMiss";
    const { verdict, results } = resolvePeril(bookOf(this.context).settings, peril, target);
    target.noteContest(verdict.contest);
    target.noteContest(verdict.confirmation);
    const { damage, down } = this.harm;
    const index = this.context.plan.party.indexOf(member);
    for (const result of results) {
      if (result.type !== "damage") continue;
      const lost = hpLost(result, member.hp - damage[index]);
      damage[index] += lost;
      down[index] = damage[index] >= member.hp;
      target.note(result.roll, { result: `${lost} damage${down[index] ? "; down" : ""}` });
    }
    return verdict.outcome;
  }

  /** `aim` completes the roll's name, as in "Athletics to hold on". */
  passes(member: Member, check: CheckSpec, aim: string): boolean {
    const target = this.targetOf(member, aim, `${capital(check.check)} to ${aim}`);
    const contest = rollCheck(bookOf(this.context).settings, compileCheck(check), target);
    target.noteContest(contest);
    return contest !== undefined && succeeds(contest);
  }

  bonusOf(member: Member, skill: string): number {
    return this.targetOf(member, skill, skill).skill(skill);
  }

  private targetOf(member: Member, source: string, checkName: string): MemberTarget {
    const { party, partyLevel } = this.context.plan;
    const { settings, creatures } = bookOf(this.context);
    const now: Circumstances = {
      rules: settings,
      dice: this.dice,
      hp: member.hp - this.harm.damage[party.indexOf(member)],
      felt: this.weather.filter(({ rules }) => isFelt(rules, member.winterGear && rules.gear === "cold", true)),
      typical: (table, name) => creatures.adventurer[table][name] + partyLevel - TYPICAL_LEVEL,
    };
    return new MemberTarget(member, now, source, checkName);
  }
}
