import type { Scenario } from "../../scenario/scenario.ts";
import { type Site, THREAT_RANGE, Threats } from "../counting/threats.ts";
import { BIT, type Trial } from "../counting/trial.ts";
import { CROSSED, cellsOfThing, MOSTLY_LOST, shareLost, THING_WORDS, THINGS_COUNTED, type Things } from "./ground.ts";
import { normalize, partyOf, type Subject } from "./subjects.ts";
import { counted, damageTo, negated, quantified, type Test, threatsOf } from "./tests.ts";
import { OutcomeText } from "./text.ts";
import {
  AUXILIARY,
  CONJUNCTION,
  COUNTED,
  comparisonOf,
  FATE_WORDS,
  HOW_MANY,
  HURT,
  IN_TEAM,
  NEGATION,
  NOUN,
  QUANTIFIERS,
  type Quantifier,
  SAVED,
  TAKES_DAMAGE,
  THREATENED,
  WIPE,
} from "./words.ts";

/** A number for each fight: 1 or 0 for something that happens or not, or else an amount of damage or of creatures. */
export interface Metric {
  readonly isChance: boolean;
  /** Whom and what it is about. */
  readonly subjects: readonly Subject[];
  /** For an outcome that may need much to happen at once: other metrics, which tell a near miss from a wide one. */
  readonly guides: readonly Guide[];
  /** Call before the trial plays, so that it keeps what this metric needs. */
  prepare(trial: Trial): void;
  of(trial: Trial): number;
}

/** A metric that rises to `whole` as an outcome comes closer to holding. */
export interface Guide {
  readonly metric: string;
  readonly whole: number;
}

/** Reads "someone hits a wall and nobody dies", "mira is down", "raiders win", "barn falls", "mira damage" or "neutrals saved". */
export function metricOf(text: string, scenario: Scenario): Metric {
  const parser = new OutcomeParser(text, scenario);
  return parser.amount() ?? parser.chance();
}

class OutcomeParser extends OutcomeText {
  private readonly party: Subject;
  private readonly map: Scenario["map"];
  private readonly whole: string;
  private readonly sites: Site[] = [];
  private readonly named: Subject[] = [];
  private readonly guides: Guide[] = [];
  private asksForThreats = false;
  private hasHadSubject = false;
  /** That of the clause being read, and whether its predicate is under a "not". */
  private quantifier: Quantifier | undefined;
  private isNegated = false;

  constructor(typed: string, scenario: Scenario) {
    super(typed, scenario);
    this.party = partyOf(scenario);
    this.map = scenario.map;
    this.whole = normalize(typed);
  }

  amount(): Metric | undefined {
    if (this.take(/^(the )?(number of|how many)\b/)) return this.count(this.name(true) ?? this.party);
    if (this.take(/^(the )?share of\b/)) return this.share();
    const subject = this.name();
    if (subject?.things) {
      const isCount = subject.isKind && subject.name.endsWith("s") && THINGS_COUNTED.test(this.rest);
      return isCount ? this.count(subject) : undefined;
    }
    const { members } = subject ?? this.party;
    if (this.rest === "damage") {
      this.named.push(subject ?? this.party);
      return this.metric(false, (trial) => damageTo(trial, members));
    }
    const isGroup = subject && (subject.side !== undefined || subject.isNeutrals || members.length > 1);
    return isGroup && COUNTED.test(this.rest) ? this.count(subject) : undefined;
  }

  /** How many of them the rest of the text holds for. */
  private count(subject: Subject): Metric {
    this.take(/^(who|that)\b/);
    this.quantifier = "any";
    const test = this.list(() => this.predicate(subject));
    if (this.rest) this.refuse('"and" or "or"');
    return this.metric(false, counted(test, subject.members));
  }

  private share(): Metric {
    const subject = this.name();
    if (subject?.things !== "buildings" || !this.take(/^(that is )?lost$/))
      this.refuse('a building and "lost", as in "share of the barn lost"');
    const { members } = subject;
    this.named.push(subject);
    return this.metric(false, (trial) => members.reduce((sum, i) => sum + shareLost(trial, i), 0) / members.length);
  }

  chance(): Metric {
    this.rest = this.whole;
    const test = this.list(() => this.term());
    if (this.rest) this.refuse('"and" or "or"');
    const { members } = this.party;
    return this.metric(true, (trial) => Number(test(trial, members)));
  }

  private metric(isChance: boolean, of: Metric["of"]): Metric {
    const prepare = (trial: Trial): void => {
      if (!this.asksForThreats) return;
      trial.threats ??= new Threats(trial.setup);
      for (const site of this.sites) trial.threats.watch(site);
    };
    return { isChance, subjects: [...new Set(this.named)], guides: this.guides, prepare, of };
  }

  /** Items joined by "and", which binds tighter, and "or". A comma stands for the next of those, or else for "and". */
  private list(item: () => Test, continues = (): boolean => true): Test {
    const items = [item()];
    const words: (string | undefined)[] = [];
    while (CONJUNCTION.test(this.rest) && continues()) {
      words.push(this.take(CONJUNCTION)?.[1]);
      items.push(item());
    }
    if (items.length === 1) return items[0];
    const groups = [[items[0]]];
    for (const [i, test] of items.slice(1).entries()) {
      if (words.slice(i).find(Boolean) === "or") groups.push([test]);
      else groups[groups.length - 1].push(test);
    }
    return (trial, members) => groups.some((group) => group.every((test) => test(trial, members)));
  }

  private term(): Test {
    if (this.take(/^not\b/)) {
      const { length } = this.guides;
      const test = negated(this.term());
      this.guides.length = length;
      return test;
    }
    return this.take(/^\(/) ? this.closed(this.list(() => this.term())) : this.clause();
  }

  private closed(test: Test): Test {
    return this.take(/^\)/) ? test : this.refuse('")"');
  }

  /** A subject and all that is said of it. "someone" is in the party, unless a team comes before or after it. */
  private clause(): Test {
    const first = this.subject();
    if (first && this.peek(() => this.take(CONJUNCTION) && this.subject())) return this.several(first);
    const wipe = first ? null : this.take(WIPE);
    if (wipe) return this.wipe(wipe[1] !== "no");
    const howMany = first ? null : this.take(HOW_MANY);
    const quantifier = howMany ? "any" : QUANTIFIERS.find(([words]) => this.take(words))?.[1];
    this.quantifier = quantifier;
    const named = first ?? this.group(quantifier !== undefined);
    if (!named && !quantifier) {
      if (this.hasHadSubject && !NOUN.test(this.rest)) this.refuse("a creature, a team, someone, everyone or nobody");
      return this.predicate(this.party);
    }
    this.hasHadSubject = true;
    if (!named && !howMany && quantifier !== "all" && this.take(/^wins?\b/))
      return ({ winner }) => winner >= 0 === (quantifier === "any");
    const subject = named ?? this.party;
    const { rest } = this;
    const test = this.predicates(subject);
    const count = `number of ${subject.name} that ${this.readSince(rest)}`;
    // "neutrals saved >= 3" is "at least 3 neutrals are saved".
    const bound = howMany ?? (quantifier ? null : this.take(HOW_MANY));
    const whole = subject.members.length;
    if (quantifier === "all" && whole > 1) this.guides.push({ metric: count, whole });
    if (!bound) return quantified(test, subject.members, quantifier);
    const [isEnough, counter] = [comparisonOf(bound), counted(test, subject.members)];
    if (!isEnough(0) && isEnough(whole)) this.guides.push({ metric: count, whole });
    return (trial) => isEnough(counter(trial));
  }

  /** "mira and bram are caught" says it of each, and "the barn or the oak falls" of either. */
  private several(first: Subject): Test {
    const [subjects, words] = [[first], new Set<string>()];
    while (this.peek(() => this.take(CONJUNCTION) && this.subject())) {
      words.add(this.take(CONJUNCTION)?.[1] ?? ",");
      subjects.push(this.subject() as Subject);
    }
    const isEither = words.has("or");
    if (isEither && words.has("and")) this.refuse('"and" or "or" between its names, and not both');
    this.quantifier = undefined;
    this.hasHadSubject = true;
    const { rest } = this;
    const tests = subjects.map((subject) => {
      this.rest = rest;
      const test = quantified(this.predicates(subject), subject.members, undefined);
      if (!isEither) this.guides.push({ metric: `${subject.name} ${this.readSince(rest)}`, whole: 1 });
      return test;
    });
    return (trial, members) => tests[isEither ? "some" : "every"]((test) => test(trial, members));
  }

  private wipe(happens: boolean): Test {
    this.hasHadSubject = true;
    this.named.push(this.party);
    const test = quantified(({ fates }, [i]) => (fates[i] & BIT.down) !== 0, this.party.members, "all");
    return happens ? test : negated(test);
  }

  private readSince(rest: string): string {
    return rest.slice(0, rest.length - this.rest.length).trimEnd();
  }

  /** "in raiders" or, straight after a quantifier, "raiders". */
  private group(isAfterQuantifier: boolean): Subject | undefined {
    if (this.take(IN_TEAM)) return this.name(true) ?? this.refuse("a team");
    return isAfterQuantifier ? this.name(true, true) : undefined;
  }

  /** Whether what follows the next conjunction has no subject of its own, as in "mira is caught and survives". */
  private isPredicateNext(): boolean {
    return this.peek(() => this.take(CONJUNCTION) !== null && !this.isSubjectNext());
  }

  private predicates(subject: Subject): Test {
    return this.list(
      () => this.predicate(subject),
      () => this.isPredicateNext(),
    );
  }

  private predicate(subject: Subject): Test {
    this.named.push(subject);
    this.take(AUXILIARY);
    if (this.take(NEGATION)) {
      this.isNegated = !this.isNegated;
      const test = negated(this.predicate(subject));
      this.isNegated = !this.isNegated;
      if (CONJUNCTION.exec(this.rest)?.[1] === "or" && this.isPredicateNext())
        this.refuse('brackets, as in "is not (caught or thrown)" or "(is not caught) or is thrown"');
      return test;
    }
    if (this.take(/^\(/)) return this.closed(this.list(() => this.predicate(subject)));
    if (subject.things) return this.thingPredicate(subject, subject.things);
    if (this.take(/^wins?\b/)) {
      const { side } = subject;
      return side === undefined ? this.refuse('a team before "wins"') : ({ winner }) => winner === side;
    }
    const taken = this.take(TAKES_DAMAGE);
    if (taken) {
      const isEnough = comparisonOf(taken);
      return (trial, members) => isEnough(damageTo(trial, members));
    }
    if (this.take(SAVED)) return (trial, members) => members.some((i) => trial.isSaved(i));
    if (this.take(THREATENED)) {
      this.asksForThreats = true;
      return (trial, members) =>
        members.some((i) => threatsOf(trial).isThreatened[i] === 1 || (trial.fates[i] & BIT.caught) !== 0);
    }
    const hurt = this.take(HURT);
    if (hurt) return ({ damage }, members) => members.some((i) => damage[i] > 0 === !hurt[1]);
    const [, bit, isSet] =
      FATE_WORDS.find(([words]) => this.take(words)) ??
      this.refuse(
        "a creature, a team, or one of: dies, survives, is saved, is down, is threatened, is caught, is hurt, is thrown, hits a wall, leaves the map, wins, takes more than N damage",
      );
    // At the table, "someone dies" is about those who still live. "Everyone" and a creature's own name take in the past.
    const isNews = this.quantifier ? this.quantifier !== "all" && !this.isNegated : subject.side !== undefined;
    if (isSet && isNews)
      return ({ fates, already }, members) => members.some((i) => (fates[i] & ~already[i] & bit) !== 0);
    return ({ fates }, members) => members.some((i) => ((fates[i] & bit) !== 0) === isSet);
  }

  private thingPredicate({ name, members: all }: Subject, things: Things): Test {
    const range = this.take(CROSSED) ? 0 : this.take(THREATENED) ? THREAT_RANGE : undefined;
    if (range !== undefined) {
      const idOf = (i: number): string => `${things} ${i} ${range}`;
      this.asksForThreats = true;
      for (const i of all) this.sites.push({ id: idOf(i), cells: cellsOfThing(this.map, things, i), range });
      return (trial, members) => members.some((i) => threatsOf(trial).reached.has(idOf(i)));
    }
    if (things === "buildings" && !this.isNegated && this.quantifier !== "none" && MOSTLY_LOST.test(this.rest))
      this.guides.push({ metric: `share of ${name} lost`, whole: 1 });
    const { tests, wanted } = THING_WORDS[things];
    const [, holds] = tests.find(([words]) => this.take(words)) ?? this.refuse(wanted);
    return (trial, members) => members.some((i) => holds(trial, i));
  }
}
