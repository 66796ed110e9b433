import { type Dice, die } from "../../dice/dice.ts";
import type { Degree } from "../../engine/contest.ts";
import type { Effect, Peril } from "../../engine/perils.ts";
import { ROUNDS_AN_HOUR, type Strike } from "../../engine/weather/kinds.ts";
import { kingmaker } from "../../rules/pf2e-kingmaker/index.ts";
import type { Rulebook } from "../../rules/ruleset.ts";
import { HOURS_A_DAY } from "../calendar.ts";
import { actsAt, type PartyHarm } from "../day.ts";
import { idToWords } from "../day-dice.ts";
import type { DayDraft, ScheduledWeather } from "../draft.ts";
import type { Member, Skill } from "../settings.ts";
import { isEvent, type KingmakerContext, rulebookId, statsOf, supernaturalStrike } from "./events.ts";
import { bestAt, passed, rollCheck } from "./party.ts";
import { downpourDcIncrease, type Protection, prepareFor } from "./prepare.ts";

/** Ours: a funnel or a flood releases anyone who has lasted a minute in it. */
const MOST_ROUNDS = 10;
const PIT_DEPTH = { ...die(6), times: 5 };

/** One day's events against the party, played hour by hour with the rulebook's own saves and damage. */
export class PartyDay {
  readonly harm: PartyHarm;
  private readonly context: KingmakerContext;
  private readonly today: DayDraft;
  private readonly book: Rulebook;
  private readonly protections: WeakMap<ScheduledWeather, Protection>;

  /** `protections` is shared between days, since the party prepares only once for an event. */
  constructor(context: KingmakerContext, today: DayDraft, protections: WeakMap<ScheduledWeather, Protection>) {
    const { party, book = kingmaker } = context.plan;
    this.context = context;
    this.today = today;
    this.book = book;
    this.protections = protections;
    this.harm = { damage: party.map(() => 0), down: party.map(() => false) };
  }

  play(predictionBonus: number): void {
    const { context, today, protections } = this;
    const events = today.schedule.filter((weather) => isEvent(context, weather));
    if (events.length === 0 || context.plan.shelter === "indoors") return;
    for (let hour = 0; hour < HOURS_A_DAY; hour++) {
      today.dice.hour = hour;
      const acting = events
        .filter((weather) => actsAt(weather, hour))
        .map((weather): [ScheduledWeather, Protection] => {
          const protection =
            protections.get(weather) ?? prepareFor(context, today, weather, this.standing(), predictionBonus);
          protections.set(weather, protection);
          return [weather, protection];
        });
      for (const [weather, protection] of acting)
        if (protection.shelter !== "clear") this.resolveEvent(weather, protection, hour - weather.start);
      this.resolveCold(acting);
      for (const [weather, protection] of acting)
        if (weather.kind === "blizzard") this.buildLateShelter(weather, protection);
    }
  }

  private standing(): Member[] {
    return this.context.plan.party.filter((member) => this.isStanding(member));
  }

  private isStanding(member: Member): boolean {
    return !this.harm.down[this.context.plan.party.indexOf(member)];
  }

  private resolveEvent(weather: ScheduledWeather, protection: Protection, elapsed: number): void {
    const id = rulebookId(this.context.tables, weather);
    if (weather.kind === "tornado") this.resolveTornado(id, protection, statsOf(this.context, weather).funnels ?? 1);
    else if (weather.kind !== "flash-flood") this.resolveStrikes(id, weather, protection, elapsed);
    else if (elapsed === 0) this.resolveFlood();
  }

  private resolveStrikes(id: string, weather: ScheduledWeather, protection: Protection, elapsed: number): void {
    const { dice } = this.today;
    const { burns } = statsOf(this.context, weather);
    if (burns !== undefined && protection.shelter === "temporary" && !dice.flatCheck("the shelter stands", burns)) {
      dice.noteResult("it burns down");
      protection.shelter = "none";
    }
    if (protection.shelter !== "none") return;
    const spared = (member: Member): boolean =>
      protection.prepared.includes(member) &&
      (weather.kind === "subsidence" || (weather.kind === "thunderstorm" && member.defending));
    const { strike, debris } = this.book.weather[id];
    for (const one of [strike && { ...strike, ...supernaturalStrike(weather) }, debris]) {
      if (!one) continue;
      for (let n = strikesInHour(one, elapsed); n > 0; n--)
        this.resolveStrike(
          weather,
          one,
          this.standing().filter((member) => !spared(member)),
        );
    }
  }

  private resolveStrike({ kind }: ScheduledWeather, strike: Strike, exposed: readonly Member[]): void {
    const { dice } = this.today;
    const source = strike.source ?? `the ${idToWords(kind)}`;
    const hits = (on?: Member): boolean => {
      if (!strike.flatCheck) return true;
      const harms =
        dice.flatCheck(`flat check for ${source}`, strike.flatCheck.dc, on) > 0 === !!strike.flatCheck.onSuccess;
      dice.noteResult(harms ? "it strikes" : "it misses");
      return harms;
    };
    if (!strike.onAll) {
      if (exposed.length > 0 && hits())
        this.resolvePeril(exposed[dice.total("whom it hits", die(exposed.length)) - 1], strike, source);
      return;
    }
    for (const member of exposed) {
      const tries = strike.flatCheck?.tries
        ? dice.roll(`bolts of ${source}`, strike.flatCheck.tries, member).roll.total
        : 1;
      for (let n = 0; n < Math.min(tries, MOST_ROUNDS) && this.isStanding(member); n++) {
        const degree = hits(member) && this.resolvePeril(member, strike, source);
        if (kind !== "subsidence" || !degree || passed(degree)) continue;
        if (degree === "critical-failure") dice.noteResult("buried");
        else if (this.context.plan.terrain.some((land) => land === "hills" || land === "mountains"))
          dice.noteResult("prone, and carried 200 feet by the slide");
        else
          dice.roll("feet to the bottom of the pit", PIT_DEPTH, member).result = `Athletics ${strike.dc} to climb out`;
      }
    }
  }

  private resolveTornado(id: string, { shelter }: Protection, funnels: number): void {
    if (shelter === "underground") return;
    const funnel = this.book.hazards[id];
    const dc =
      shelter === "none"
        ? (this.book.weather.tornado.strike?.flatCheck?.dc ?? 1)
        : this.context.tables.dcs.shelteredTornado;
    for (const member of this.standing()) {
      for (let n = 0; n < funnels && this.isStanding(member); n++) {
        let held = this.today.dice.flatCheck("flat check for a funnel", dc, member) > 0;
        this.today.dice.noteResult(held ? "it strikes" : "it misses");
        for (let round = 0; held && round < MOST_ROUNDS && this.isStanding(member); round++)
          held = this.resolvePeril(member, funnel, "the tornado") === "failure" && funnel.clings === true;
      }
    }
  }

  private resolveFlood(): void {
    const { dice } = this.today;
    const water = this.book.hazards["flash-flood"];
    if (!water.flood) return;
    const { initiative, holdOn, getOut, washes } = water.flood;
    const floodInitiative = dice.total("the flood's initiative", die(20, initiative));
    for (const member of this.standing()) {
      const athletics = (what: string, dc: number): boolean =>
        passed(rollCheck(dice, `Athletics to ${what}`, member, member.skills.athletics, dc));
      const ownInitiative = dice.roll(
        "initiative",
        die(20, Math.max(member.skills.perception, member.skills.survival)),
        member,
      );
      let clear = ownInitiative.roll.total > floodInitiative && athletics("climb clear", getOut.dc);
      for (let round = 0; !clear && round < MOST_ROUNDS; round++) {
        this.resolvePeril(member, water, "the flood");
        if (!this.isStanding(member)) break;
        if (!athletics("hold on", holdOn.dc)) dice.noteResult(`washed ${washes * 5} feet downstream`);
        clear = athletics("get out", getOut.dc);
      }
    }
  }

  /** Only the worst cold acts, and winter gear makes it one step milder. */
  private resolveCold(acting: readonly [ScheduledWeather, Protection][]): void {
    const coldEvents = acting.filter(
      ([{ kind }]) => kind === "blizzard" || (kind === "cold-snap" && this.today.season === "winter"),
    );
    if (coldEvents.length === 0 || coldEvents.some(([, { shelter }]) => shelter !== "none")) return;
    const extreme = new Set(coldEvents.map(([{ kind }]) => kind)).size > 1;
    const severe = this.book.weather[coldEvents[0][0].kind].chill;
    for (const member of this.standing()) {
      if (extreme && !member.winterGear) {
        for (let n = 0; n < 6 && this.isStanding(member); n++)
          this.dealDamage(member, "extreme cold", this.context.tables.extremeCold);
      } else if (severe && (extreme || !member.winterGear)) this.resolvePeril(member, severe, "severe cold");
    }
  }

  /** In a blizzard, each hour in the open is a try at building a shelter. */
  private buildLateShelter(weather: ScheduledWeather, protection: Protection): void {
    const builder = bestAt("survival", this.standing());
    if (protection.shelter !== "none" || !builder) return;
    const dc = this.context.tables.dcs.lateShelter + downpourDcIncrease(this.context, this.today, weather);
    if (passed(rollCheck(this.today.dice, "Survival to build a late shelter", builder, builder.skills.survival, dc)))
      protection.shelter = "temporary";
  }

  private resolvePeril(member: Member, peril: Peril, source: string): Degree {
    const { dice } = this.today;
    const { check, dc = 0 } = peril;
    const degree = check
      ? rollCheck(dice, `${check} against ${source}`, member, member.skills[check as Skill] ?? 0, dc)
      : "failure";
    const effect: Effect | undefined = {
      "critical-success": undefined,
      success: peril.onMiss,
      failure: peril,
      "critical-failure": peril.onCritical ?? peril,
    }[degree];
    const damage = effect?.share === undefined ? effect?.damage : peril.damage;
    if (damage) this.dealDamage(member, source, damage, effect?.share);
    if (effect?.throw && effect.fall) this.dealDamage(member, "being thrown", effect.fall);
    return degree;
  }

  private dealDamage(member: Member, source: string, damage: Dice, share = 1): void {
    const entry = this.today.dice.roll(`damage from ${source}`, damage, member);
    const amount = Math.max(0, Math.floor(entry.roll.total * share));
    const index = this.context.plan.party.indexOf(member);
    this.harm.damage[index] += amount;
    this.harm.down[index] = this.harm.damage[index] >= member.hp;
    entry.result = `${amount} damage${this.harm.down[index] ? "; down" : ""}`;
  }
}

/** How often a strike falls in the hour after `elapsed` hours of its event. One with no interval falls once. */
function strikesInHour({ every }: Strike, elapsed: number): number {
  if (!every) return elapsed === 0 ? 1 : 0;
  const mean = every.handfuls.reduce((sum, { count, sides }) => sum + (count * (sides + 1)) / 2, 0) * every.times;
  const strikesBy = (hours: number): number => Math.ceil((hours * ROUNDS_AN_HOUR) / Math.max(1, mean + every.plus));
  return Math.min(MOST_ROUNDS, strikesBy(elapsed + 1) - strikesBy(elapsed));
}
