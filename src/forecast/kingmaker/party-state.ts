import { type Dice, isFlat } from "../../dice/dice.ts";
import { resisted } from "../../engine/creatures/damage-types.ts";
import type { Degree } from "../../engine/perils/contest.ts";
import { compileCheck, type Peril, type PerilOutcome } from "../../engine/perils/peril.ts";
import { affects, hpLost, resolvePeril, rollCheck } from "../../engine/perils/resolve.ts";
import type { CheckSpec } from "../../engine/perils/spec.ts";
import { ROLLS } from "../../engine/rolls/names.ts";
import { isFelt } from "../../engine/weather/current.ts";
import type { StrikeSpec } from "../../engine/weather/spec.ts";
import { resolveStrike } from "../../engine/weather/strike-rules.ts";
import { capital } from "../../scenario/words.ts";
import type { PartyHarm } from "../day.ts";
import type { DayDice } from "../day-dice.ts";
import type { Member } from "../settings.ts";
import { bookOf, type KingmakerContext } from "./events.ts";
import { MemberState } from "./member-state.ts";
import { type Circumstances, MemberTarget } from "./member-target.ts";
import { passed, TYPICAL_LEVEL } from "./party.ts";

/** The party's hit points through one day. Every peril goes through the resolver that fights use. */
export class PartyState {
  readonly members: readonly Member[];
  /** The weather that acts in this hour. */
  weather: Circumstances["felt"] = [];
  private readonly context: KingmakerContext;
  private readonly dice: DayDice;
  private readonly states: readonly MemberState[];

  constructor(context: KingmakerContext, dice: DayDice) {
    this.context = context;
    this.dice = dice;
    this.members = context.plan.party;
    this.states = this.members.map((member) => new MemberState(member, bookOf(context).settings));
  }

  get harm(): PartyHarm {
    const { states } = this;
    return {
      damage: states.map(({ damage }) => damage),
      healed: states.map(({ healed }) => healed),
      down: states.map(({ wentDown }) => wentDown),
      dead: states.map(({ isDead }) => isDead),
      hp: states.map(({ hp }) => hp),
    };
  }

  /** To all of the party, so far today. */
  get damage(): number {
    return this.states.reduce((sum, { damage }) => sum + damage, 0);
  }

  stateOf(member: Member): MemberState {
    return this.states[this.members.indexOf(member)];
  }

  standing(): Member[] {
    return this.members.filter((member) => this.isStanding(member));
  }

  isStanding(member: Member): boolean {
    return this.stateOf(member).isStanding;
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
    const { settings } = bookOf(this.context);
    const { verdict, results } = resolvePeril(settings, peril, target);
    target.noteContest(verdict.contest);
    target.noteContest(verdict.confirmation);
    const state = this.stateOf(member);
    const blow = { before: state.hp, lethal: 0, critical: verdict.outcome === "criticalHit" };
    const parts = results.filter((result) => result.type === "damage");
    for (const part of parts) {
      const amount = resisted(settings, member.sheet, part.amount, part.damageType)?.to ?? part.amount;
      const lost = hpLost({ ...part, amount }, state.hp);
      state.damage += lost;
      state.lose(lost);
      if (part.rule !== "nonlethal") blow.lethal += lost;
      const isLast = part === parts.at(-1);
      if (isLast) state.finishBlow(blow);
      const why = amount === part.amount ? "" : ` after ${amount < part.amount ? "resistance" : "weakness"}`;
      const end = !isLast || state.isStanding ? "" : state.isDead ? "; dead" : "; down";
      target.note(part.roll, { result: `${lost} damage${why}${end}` });
    }
    return verdict.outcome;
  }

  /** `aim` completes the roll's name, as in "Athletics to hold on". */
  check(member: Member, check: CheckSpec, aim: string): Degree {
    const target = this.targetOf(member, aim, `${capital(check.check)} to ${aim}`);
    const contest = rollCheck(bookOf(this.context).settings, compileCheck(check), target);
    target.noteContest(contest);
    return contest?.degree ?? "failure";
  }

  passes(member: Member, check: CheckSpec, aim: string): boolean {
    return passed(this.check(member, check, aim));
  }

  bonusOf(member: Member, skill: string): number {
    return this.targetOf(member, skill, skill).skill(skill);
  }

  private targetOf(member: Member, source: string, checkName: string): MemberTarget {
    const { settings, creatures } = bookOf(this.context);
    const now: Circumstances = {
      rules: settings,
      dice: this.dice,
      hp: this.stateOf(member).hp,
      felt: this.weather.filter(({ rules }) => isFelt(rules, member.winterGear && rules.gear === "cold", true)),
      typical: (table, name) => creatures.adventurer[table][name] + member.level - TYPICAL_LEVEL,
    };
    return new MemberTarget(member, now, source, checkName);
  }
}
