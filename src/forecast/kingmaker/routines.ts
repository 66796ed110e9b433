import { die, flat, meanOfDice } from "../../dice/dice.ts";
import { type FloodSpec, type FunnelSpec, isFloodSpec } from "../../engine/hazards/spec.ts";
import { compilePeril } from "../../engine/perils/peril.ts";
import { affects, isHit } from "../../engine/perils/resolve.ts";
import { ROUNDS_AN_HOUR, type StrikeSpec } from "../../engine/weather/spec.ts";
import { isChill, strikesAt } from "../../engine/weather/strike-rules.ts";
import { type CompiledWeather, compileWeather, type Strike, worstOf } from "../../engine/weather/weather.ts";
import { HOURS_A_DAY } from "../calendar.ts";
import { actsAt, type PartyHarm } from "../day.ts";
import { idToWords } from "../day-dice.ts";
import type { DayDraft, ScheduledWeather } from "../draft.ts";
import type { Member } from "../settings.ts";
import { Care } from "./care.ts";
import { bookOf, fightWeatherOf, isEvent, isSteep, type KingmakerContext, rulebookId, statsOf } from "./events.ts";
import { seekShelter } from "./late-shelter.ts";
import { MEMBER_SIZE } from "./member-target.ts";
import { PartyState } from "./party-state.ts";
import { type Protection, prepareFor } from "./prepare.ts";

/** Ours: a funnel or a flood releases anyone who has lasted a minute in it. */
const MOST_ROUNDS = 10;
/** Ours, to bound a day's rolls: a strike falls at most once a minute. */
const MOST_STRIKES_AN_HOUR = 60;
const PIT_DEPTH = { ...die(6), times: 5 };

/** One of the day's events, with the rules that it has in a fight. */
interface DayEvent extends CompiledWeather {
  readonly id: string;
  readonly scheduled: ScheduledWeather;
}

/** One day's events against the party, hour by hour. This file decides who faces what, and when. */
export class PartyDay {
  private readonly party: PartyState;
  private readonly care: Care;
  private readonly context: KingmakerContext;
  private readonly today: DayDraft;
  private readonly protections: WeakMap<ScheduledWeather, Protection>;

  /** `protections` is shared between days, since the party prepares only once for an event. */
  constructor(context: KingmakerContext, today: DayDraft, protections: WeakMap<ScheduledWeather, Protection>) {
    this.context = context;
    this.today = today;
    this.protections = protections;
    this.party = new PartyState(context, today.dice);
    this.care = new Care(this.party, bookOf(context).settings, today.dice);
  }

  play(predictionBonus: number): PartyHarm {
    const { context, today, party, protections } = this;
    const events = today.schedule.filter((one) => isEvent(context, one)).map((one) => this.compile(one));
    if (events.length === 0 || context.plan.shelter === "indoors") return party.harm;
    for (let hour = 0; hour < HOURS_A_DAY; hour++) {
      today.dice.hour = hour;
      const current = events.filter(({ scheduled }) => actsAt(scheduled, hour));
      for (const { scheduled } of current)
        if (!protections.has(scheduled))
          protections.set(scheduled, prepareFor(context, today, scheduled, party.standing(), predictionBonus));
      const acting = worstOf(current);
      party.weather = acting;
      for (const event of acting)
        this.noteHarm(event, () => this.resolveEvent(event, acting, hour - event.scheduled.start));
      this.resolveCold(current, acting, hour);
      for (const event of acting) this.seekShelter(event, hour);
      this.rest(events.some((event) => event.scheduled.end > hour + 1 && this.threatens(event)));
    }
    return party.harm;
  }

  private noteHarm(event: DayEvent, play: () => void): void {
    const before = this.party.damage;
    play();
    this.care.saveTheDying();
    if (this.party.damage > before) this.protectionFrom(event).hasHurt = true;
  }

  private threatens(event: DayEvent): boolean {
    const { shelter } = this.protectionFrom(event);
    const { burns, funnels } = statsOf(this.context, event.scheduled);
    if (shelter === "clear" || shelter === "underground") return false;
    if (event.scheduled.kind === "flash-flood") return !this.protections.has(event.scheduled);
    if (funnels !== undefined) return true;
    return event.strikes.length > 0 && (shelter === "none" || (shelter === "temporary" && burns !== undefined));
  }

  /** The end of an hour. Once no more harm is to come, only those who are down need anything before the night. */
  private rest(isThreatened: boolean): void {
    if (this.party.damage === 0) return;
    this.care.treatWounds(!isThreatened);
    this.care.healTheHurt();
  }

  private compile(scheduled: ScheduledWeather): DayEvent {
    const book = bookOf(this.context);
    const { weather, settings } = book;
    const { kind, strike, extremeChill } = fightWeatherOf(this.context.tables, scheduled, this.today.season, book);
    // Both levels of a tornado have the one weather around them.
    const own = weather[kind] ?? weather[scheduled.kind];
    const spec = {
      ...own,
      strike: own.strike && { ...own.strike, ...strike },
      extremeChill: own.extremeChill && { ...own.extremeChill, ...extremeChill },
    };
    return { id: kind, scheduled, ...compileWeather(spec, settings) };
  }

  private protectionFrom({ scheduled }: DayEvent): Protection {
    return this.protections.get(scheduled) ?? { shelter: "none", prepared: [] };
  }

  private resolveEvent(event: DayEvent, acting: readonly DayEvent[], elapsed: number): void {
    if (this.protectionFrom(event).shelter === "clear") return;
    const { kind } = event.scheduled;
    const hazard = bookOf(this.context).hazards[rulebookId(this.context.tables, event.scheduled)];
    if (kind !== "tornado" && kind !== "flash-flood") this.resolveStrikes(event, acting, elapsed);
    else if (!isFloodSpec(hazard)) this.resolveFunnels(event, hazard);
    else if (elapsed === 0) this.resolveFlood(hazard);
  }

  private resolveStrikes(event: DayEvent, acting: readonly DayEvent[], elapsed: number): void {
    const { dice } = this.today;
    const protection = this.protectionFrom(event);
    const { burns } = statsOf(this.context, event.scheduled);
    if (burns !== undefined && protection.shelter === "temporary" && !dice.flatCheck("the shelter stands", burns)) {
      dice.noteResult("it burns down");
      protection.shelter = "none";
    }
    if (protection.shelter !== "none") return;
    for (const strike of event.strikes) if (!isChill(strike)) this.dropStrikes(event, strike, acting, elapsed);
  }

  /** Shelter from any of the cold is shelter from all of it, even from an event that another stands in for. */
  private resolveCold(current: readonly DayEvent[], acting: readonly DayEvent[], hour: number): void {
    if (current.some((event) => event.strikes.some(isChill) && this.protectionFrom(event).shelter !== "none")) return;
    for (const event of acting)
      for (const strike of event.strikes.filter(isChill))
        this.noteHarm(event, () => this.dropStrikes(event, strike, acting, hour - event.scheduled.start));
  }

  private dropStrikes(event: DayEvent, strike: Strike, acting: readonly DayEvent[], elapsed: number): void {
    const { party } = this;
    const { peril } = strike;
    if (!affects(peril, MEMBER_SIZE)) return;
    const { kind } = event.scheduled;
    const source = peril.source ?? `the ${idToWords(kind)}`;
    const isSpared = (member: Member): boolean =>
      this.protectionFrom(event).prepared.includes(member) &&
      (kind === "subsidence" || (kind === "thunderstorm" && member.defending));
    const isOpen = (member: Member): boolean =>
      !isSpared(member) && strikesAt(strike, event, acting, member.winterGear && event.rules.gear === "cold");
    for (let n = strikesInHour(peril.spec, elapsed); n > 0; n--) {
      party.strike(peril.spec, source, party.standing().filter(isOpen), (member) => {
        const outcome = party.face(member, peril, source);
        if (kind === "subsidence" && isHit(outcome)) this.noteCollapse(member, outcome === "criticalHit", peril.spec);
      });
      this.care.saveTheDying();
      if (n > 1) this.care.healTheHurt();
    }
  }

  private noteCollapse(member: Member, isBuried: boolean, { dc }: StrikeSpec): void {
    const { dice } = this.today;
    if (isBuried) dice.noteResult("buried");
    else if (isSteep(this.context.plan)) dice.noteResult("prone, and carried 200 feet by the slide");
    else
      dice.roll("feet to the bottom of the pit", PIT_DEPTH, member).result = dc ? `Athletics ${dc} to climb out` : "";
  }

  private resolveFunnels(event: DayEvent, funnel: FunnelSpec): void {
    const { party, context } = this;
    const { shelter } = this.protectionFrom(event);
    if (shelter === "underground") return;
    const inTheOpen = event.rules.strike?.flatCheck ?? { dc: 1, onSuccess: true };
    const flatCheck = {
      ...(shelter === "none" ? inTheOpen : { dc: context.tables.dcs.shelteredTornado, onSuccess: true }),
      tries: flat(statsOf(context, event.scheduled).funnels ?? 1),
    };
    const peril = compilePeril(funnel, bookOf(context).settings);
    party.strike({ onAll: true, flatCheck }, "a funnel", party.standing(), (member) => {
      for (let round = 0; round < MOST_ROUNDS && party.isStanding(member); round++)
        if (!isHit(party.face(member, peril, "the tornado")) || !funnel.clings) break;
    });
  }

  private resolveFlood(water: FloodSpec): void {
    const { party } = this;
    const { dice } = this.today;
    const { initiative, notice, holdOn, getOut, washes } = water.flood;
    const peril = compilePeril(water, bookOf(this.context).settings);
    const floodInitiative = dice.total("the flood's initiative", die(20, initiative));
    for (const member of party.standing()) {
      // Survival may stand in for Perception, but not for a skill that a house rule names.
      const skills = notice === "perception" ? [notice, "survival"] : [notice];
      const bonus = Math.max(...skills.map((skill) => party.bonusOf(member, skill)));
      const actsFirst = dice.roll("initiative", die(20, bonus), member).roll.total > floodInitiative;
      let isClear = actsFirst && party.passes(member, getOut, "climb clear");
      for (let round = 0; !isClear && round < MOST_ROUNDS; round++) {
        party.face(member, peril, "the flood");
        if (!party.isStanding(member)) break;
        if (!party.passes(member, holdOn, "hold on")) dice.noteResult(`washed ${washes * 5} feet downstream`);
        isClear = party.passes(member, getOut, "get out");
      }
    }
  }

  /** In a blizzard each hour in the open is a try at shelter. Ours: so it is in a fire, or an event that has hurt someone. */
  private seekShelter(event: DayEvent, hour: number): void {
    const { scheduled } = event;
    const protection = this.protectionFrom(event);
    const { burns } = statsOf(this.context, scheduled);
    const isDriven =
      (protection.hasHurt || burns !== undefined) && scheduled.kind !== "flash-flood" && scheduled.end > hour + 1;
    if (protection.shelter === "none" && (scheduled.kind === "blizzard" || isDriven))
      protection.shelter = seekShelter(this.context, this.today, scheduled, this.party.standing());
  }
}

/** How often a strike falls in the hour after `elapsed` hours of its event. One with no interval falls once. */
function strikesInHour({ every }: StrikeSpec, elapsed: number): number {
  if (!every) return elapsed === 0 ? 1 : 0;
  const strikesBy = (hours: number): number => Math.ceil((hours * ROUNDS_AN_HOUR) / Math.max(1, meanOfDice(every)));
  return Math.min(MOST_STRIKES_AN_HOUR, strikesBy(elapsed + 1) - strikesBy(elapsed));
}
