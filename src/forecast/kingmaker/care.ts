import { die, meanOfDice } from "../../dice/dice.ts";
import { usesLeft } from "../../engine/actions/uses.ts";
import { DYING_DC } from "../../engine/creatures/harm.ts";
import { rollerModifiers } from "../../engine/creatures/modifiers.ts";
import type { HealSpec } from "../../engine/creatures/sheet.ts";
import { type Roller, rollOnceOrTwice } from "../../engine/perils/contest.ts";
import { ROLLS } from "../../engine/rolls/names.ts";
import type { Rules } from "../../engine/rules.ts";
import { TREAT_WOUNDS } from "../../rules/pf2e-kingmaker/almanac.ts";
import type { DayDice } from "../day-dice.ts";
import type { Member } from "../settings.ts";
import { passed } from "./party.ts";
import type { PartyState } from "./party-state.ts";

/** These bound a day's rolls, under house rules by which dying never ends or a heal never runs out. */
const MOST_ROUNDS = 30;
const MOST_HEALS = 10;
/** Ours: the highest face of the d20 that a helper will count on. First aid that is botched does harm. */
const FIRST_AID_FACE = 15;
const TREATMENT_FACE = 8;
/** Ours: the share of its hit points that a patient has to be missing. */
const WORTH_TREATING = 0.25;

/** What the party does for its own between one harm and the next. Everyone is within reach of everyone. */
export class Care {
  private readonly party: PartyState;
  private readonly rules: Rules;
  private readonly dice: DayDice;

  constructor(party: PartyState, rules: Rules, dice: DayDice) {
    this.party = party;
    this.rules = rules;
    this.dice = dice;
  }

  /** Round by round, until nobody is dying: each has one helper, and then makes its own roll. */
  saveTheDying(): void {
    const { party } = this;
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const dying = this.patients().filter((one) => party.stateOf(one).isDying);
      if (dying.length === 0) return;
      let free = this.helpers();
      // One who can heal is raised first, to raise the next.
      for (const patient of dying.toSorted((a, b) => this.healsOf(b, 0).length - this.healsOf(a, 0).length)) {
        const helper = this.heal(patient, free, 0) ?? this.giveFirstAid(patient, free);
        free = free.filter((one) => one !== helper);
        if (party.stateOf(patient).isDying) this.rollRecovery(patient);
      }
    }
  }

  /** Heals those at half of their hit points or fewer. The last use of each heal is kept for one who is down. */
  healTheHurt(): void {
    for (const patient of this.patients()) {
      const state = this.party.stateOf(patient);
      for (let n = 0; n < MOST_HEALS && state.hp <= patient.hp / 2; n++)
        if (!this.heal(patient, this.helpers(), state.isStanding ? 1 : 0)) break;
    }
  }

  /** An hour's Treat Wounds, the worst hurt first. With `onlyTheDown`, the rest is left to the night. */
  treatWounds(onlyTheDown: boolean): void {
    const { party } = this;
    const visits: Member[] = [];
    for (const patient of this.patients()) {
      const { isStanding, missing } = party.stateOf(patient);
      if (isStanding && (onlyTheDown || missing < patient.hp * WORTH_TREATING)) continue;
      const medic = this.bestAt(
        "medicine",
        this.helpers().filter(
          (one) =>
            one.skills.medicine >= one.level + TREAT_WOUNDS.trained &&
            visits.filter((other) => other === one).length < TREAT_WOUNDS.patientsAnHour,
        ),
      );
      if (!medic) return;
      visits.push(medic);
      this.treat(patient, medic);
    }
  }

  private treat(patient: Member, medic: Member): void {
    const { party, dice } = this;
    const state = party.stateOf(patient);
    const { dc, plus } =
      TREAT_WOUNDS.tiers.findLast(
        (tier) => tier.fromLevel <= medic.level && tier.dc <= medic.skills.medicine + TREATMENT_FACE,
      ) ?? TREAT_WOUNDS.tiers[0];
    const degree = party.check(medic, { check: "medicine", dc }, `treat ${patient.name}'s wounds`);
    if (passed(degree)) {
      const healing = degree === "success" ? TREAT_WOUNDS.healing : TREAT_WOUNDS.critical;
      state.endWounded();
      this.restore(patient, dice.roll("healing from Treat Wounds", { ...healing, plus }, patient).roll.total);
    } else if (degree === "critical-failure") {
      const [before, lethal] = [state.hp, dice.roll("harm from Treat Wounds", TREAT_WOUNDS.botch, patient).roll.total];
      state.damage += lethal;
      state.lose(lethal);
      state.finishBlow({ before, lethal, critical: false });
      dice.noteResult([`${lethal} damage`, state.statusWords].filter(Boolean).join("; "));
      this.saveTheDying();
    }
  }

  /** Uses the best heal that any of these has to spare, and gives the one who had it. */
  private heal(patient: Member, helpers: readonly Member[], kept: number): Member | undefined {
    const [best] = helpers
      .flatMap((healer) => this.healsOf(healer, kept).map((spec) => ({ healer, spec })))
      .sort((a, b) => meanOfDice(b.spec.amount) - meanOfDice(a.spec.amount));
    if (!best) return undefined;
    const { healer, spec } = best;
    this.party.stateOf(healer).used.push(spec.name);
    this.restore(patient, this.dice.roll(`${healer.name}'s ${spec.name}`, spec.amount, patient).roll.total);
    return healer;
  }

  private healsOf(member: Member, kept: number): HealSpec[] {
    return (member.sheet.heals ?? []).filter((spec) => usesLeft(this.party.stateOf(member), spec) > kept);
  }

  private restore(patient: Member, amount: number): void {
    const state = this.party.stateOf(patient);
    this.dice.noteResult(`regains ${state.heal(amount)}, and has ${state.hp}`);
  }

  private giveFirstAid(patient: Member, helpers: readonly Member[]): Member | undefined {
    const { party } = this;
    const { firstAid } = this.rules;
    const helper = firstAid && this.bestAt(firstAid.check, helpers);
    if (!helper) return undefined;
    const state = party.stateOf(patient);
    const dc = state.difficulty(firstAid.dc);
    if (party.bonusOf(helper, firstAid.check) + FIRST_AID_FACE < dc) return undefined;
    const degree = party.check(helper, { check: firstAid.check, dc }, `give ${patient.name} first aid`);
    if (passed(degree)) state.stabilise();
    else if (degree === "critical-failure") state.worsen();
    this.dice.noteResult(`${patient.name} is ${state.statusWords}`);
    return helper;
  }

  private rollRecovery(patient: Member): void {
    const { dice, rules } = this;
    const state = this.party.stateOf(patient);
    const target = state.difficulty(rules.dyingDc ?? DYING_DC);
    const modifiers = rollerModifiers(rules, patient.sheet, [], [ROLLS.recovery.id]);
    const own = (modifiers.help?.amount ?? 0) - (modifiers.penalty?.amount ?? 0);
    const roller: Roller = { roll: (_name, d20) => dice.roll("recovery check", d20, patient).roll };
    state.recover(target, (bonus) => rollOnceOrTwice(roller, ROLLS.recovery, die(20, bonus + own), modifiers).kept);
    dice.noteCheck(target, state.statusWords ?? "up again");
  }

  /** The living who are hurt, the worst first. */
  private patients(): Member[] {
    const { party } = this;
    const share = (member: Member): number => party.stateOf(member).hp / member.hp;
    return party.members
      .filter((one) => party.stateOf(one).missing > 0 && !party.stateOf(one).isDead)
      .sort((a, b) => share(a) - share(b));
  }

  private helpers(): Member[] {
    return this.party.standing().filter(({ sheet }) => sheet.aid !== false);
  }

  private bestAt(skill: string, members: readonly Member[]): Member | undefined {
    return members.toSorted((a, b) => this.party.bonusOf(b, skill) - this.party.bonusOf(a, skill))[0];
  }
}
