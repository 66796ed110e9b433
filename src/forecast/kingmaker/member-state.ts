import { WOUNDED } from "../../engine/creatures/condition-ids.ts";
import { lastingCondition } from "../../engine/creatures/conditions.ts";
import { type Blow, dyingRulesOf, isPastSaving, killsOutright, woundedValue } from "../../engine/creatures/dying.ts";
import type { Roll } from "../../engine/rolls/names.ts";
import type { Rules } from "../../engine/rules.ts";
import type { Creature } from "../../engine/setup.ts";
import type { CreatureState } from "../../engine/world.ts";
import type { Member } from "../settings.ts";

/** One member's health through a day, by the rules of dying that a fight has. */
export class MemberState {
  damage = 0;
  healed = 0;
  wentDown = false;
  isDead = false;
  /** The name of a heal for each time that it was used today. */
  readonly used: string[] = [];
  private readonly rules: Rules;
  // With no map, these two have only the parts that the rules of dying read.
  private readonly body: Creature;
  private readonly state: CreatureState;

  constructor({ hp, sheet }: Member, rules: Rules) {
    this.rules = rules;
    this.body = { hp, constitution: sheet.constitution, lingers: true } as Creature;
    this.state = { hp, nonlethal: 0, dying: null, conditions: [] } as Partial<CreatureState> as CreatureState;
  }

  get hp(): number {
    return this.state.hp;
  }

  get missing(): number {
    return this.body.hp - this.hp;
  }

  get isStanding(): boolean {
    return this.hp > 0;
  }

  get isDying(): boolean {
    return !this.isDead && this.state.dying?.stable === false;
  }

  /** In a word or two, for one who is not standing. */
  get statusWords(): string | undefined {
    if (this.isStanding) return undefined;
    return this.isDead ? "dead" : this.isDying ? `dying ${this.state.dying?.dyingValue || ""}`.trim() : "stable";
  }

  /** One part of a blow. Call `finishBlow` once all parts are in. */
  lose(amount: number): void {
    this.state.hp -= amount;
    if (dyingRulesOf(this.rules).stopsAtZero) this.state.hp = Math.max(0, this.hp);
  }

  finishBlow(blow: Blow): void {
    if (this.isStanding) return;
    this.wentDown = true;
    if (blow.lethal > 0) this.worsen(blow);
    this.isDead ||= killsOutright(this.rules, this.body, blow);
  }

  worsen(blow: Blow = { before: this.hp, lethal: 0, critical: false }): void {
    dyingRulesOf(this.rules).worsen(this.state, blow);
    this.isDead ||= isPastSaving(this.rules, this.body, this.state);
  }

  /** Gives the hit points that it gains. */
  heal(amount: number): number {
    const gained = Math.max(0, Math.min(amount, this.missing));
    this.state.hp += gained;
    this.healed += gained;
    if (gained > 0 && this.isDying) this.stabilise();
    if (this.isStanding) this.state.dying = null;
    return gained;
  }

  stabilise(): void {
    const { state } = this;
    if (state.dying) state.dying.stable = true;
    if (dyingRulesOf(this.rules).wounds)
      state.conditions = [lastingCondition(WOUNDED, String(woundedValue(state) + 1))];
  }

  endWounded(): void {
    this.state.conditions = [];
  }

  /** First aid and its own roll both get harder as it gets worse. */
  difficulty(dc: number): number {
    const { dying } = this.state;
    return (dying && dyingRulesOf(this.rules).recovery?.target(dc, dying)) ?? dc;
  }

  /** Its own roll against `target`, at the end of a round of dying. */
  recover(target: number, roll: (bonus: number) => Roll): void {
    const { rules, body, state } = this;
    const { recovery } = dyingRulesOf(rules);
    if (!recovery || !state.dying) return;
    const change = recovery.apply(rules, state.dying, roll(recovery.bonus(body, state)), target);
    if (state.dying.stable) this.stabilise();
    if (change > 0) this.heal(change);
    else this.lose(-change);
    this.isDead = isPastSaving(rules, body, state);
  }
}
