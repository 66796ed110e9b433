import { LIMITS } from "../scenario/limits.ts";
import { Findings, shorten } from "../scenario/problems.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { NEUTRAL } from "../scenario/teams.ts";
import { THING_WORDS, THINGS_COUNTED, type Things } from "./ground-outcomes.ts";
import {
  AUXILIARY,
  CONJUNCTION,
  COUNTED,
  comparisonOf,
  FATE_WORDS,
  HOW_MANY,
  IN_TEAM,
  NEGATION,
  NOUN,
  QUANTIFIERS,
  type Quantifier,
  SAVED,
  TAKES_DAMAGE,
} from "./outcome-words.ts";
import { NEUTRALS, normalize, partyOf, type Subject, subjectsOf } from "./subjects.ts";
import type { Trial } from "./trial.ts";

/** A number for each fight: 1 or 0 for something that happens or not, or else an amount of damage or of creatures. */
interface Metric {
  readonly isChance: boolean;
  of(trial: Trial): number;
}

/** Whether something holds for these creatures, buildings or objects taken together. A quantifier asks it of one at a time. */
type Test = (trial: Trial, members: readonly number[]) => boolean;

/** Reads "someone hits a wall and nobody dies", "mira is down", "raiders win", "barn falls", "mira damage" or "neutrals saved". */
export function metricOf(text: string, scenario: Scenario): Metric {
  const parser = new OutcomeParser(text, scenario);
  return parser.amount() ?? parser.chance();
}

class OutcomeParser {
  private readonly typed: string;
  private readonly file: string | undefined;
  private readonly subjects: readonly Subject[];
  private readonly party: Subject;
  private rest = "";
  private hasHadSubject = false;
  /** That of the clause being read, and whether its predicate is under a "not". */
  private quantifier: Quantifier | undefined;
  private isNegated = false;

  constructor(typed: string, scenario: Scenario) {
    this.typed = typed;
    this.file = scenario.file;
    this.subjects = subjectsOf(scenario);
    this.party = partyOf(scenario);
    if (typed.length > LIMITS.outcomeLength) this.refuse(`at most ${LIMITS.outcomeLength} characters`);
  }

  amount(): Metric | undefined {
    this.rest = normalize(this.typed);
    if (this.take(/^(the )?(number of|how many)\b/)) return this.count(this.name(true) ?? this.party);
    const subject = this.name();
    if (subject?.things) {
      const isCount = subject.isKind && subject.name.endsWith("s") && THINGS_COUNTED.test(this.rest);
      return isCount ? this.count(subject) : undefined;
    }
    const { members } = subject ?? this.party;
    if (this.rest === "damage") return { isChance: false, of: (trial) => damageTo(trial, members) };
    const isGroup = subject && (subject.side !== undefined || subject.isNeutrals || members.length > 1);
    return isGroup && COUNTED.test(this.rest) ? this.count(subject) : undefined;
  }

  /** How many of them the rest of the text holds for. */
  private count(subject: Subject): Metric {
    this.take(/^(who|that)\b/);
    this.quantifier = "any";
    const test = this.list(() => this.predicate(subject));
    if (this.rest) this.refuse('"and" or "or"');
    return { isChance: false, of: counted(test, subject.members) };
  }

  chance(): Metric {
    this.rest = normalize(this.typed);
    const test = this.list(() => this.term());
    if (this.rest) this.refuse('"and" or "or"');
    const { members } = this.party;
    return { isChance: true, of: (trial) => Number(test(trial, members)) };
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
    if (this.take(/^not\b/)) return negated(this.term());
    return this.take(/^\(/) ? this.closed(this.list(() => this.term())) : this.clause();
  }

  private closed(test: Test): Test {
    return this.take(/^\)/) ? test : this.refuse('")"');
  }

  /** A subject and all that is said of it. "someone" is in the party, unless a team comes before or after it. */
  private clause(): Test {
    const first = this.thing() ?? (/^a (death|neutral|bystander)/.test(this.rest) ? undefined : this.name());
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
    const test = this.list(
      () => this.predicate(subject),
      () => this.isPredicateNext(),
    );
    // "neutrals saved >= 3" is "at least 3 neutrals are saved".
    const bound = howMany ?? (quantifier ? null : this.take(HOW_MANY));
    if (!bound) return quantified(test, subject.members, quantifier);
    const [isEnough, count] = [comparisonOf(bound), counted(test, subject.members)];
    return (trial) => isEnough(count(trial));
  }

  /** "a tree" is any of them, and `buildings.barn` is the JSON's name for one. */
  private thing(): Subject | undefined {
    const { rest } = this;
    const prefix = this.take(/^(an?|buildings|objects) /)?.[1];
    const subject = prefix ? this.name(prefix.startsWith("a")) : undefined;
    if (subject?.things) return subject;
    this.rest = rest;
    return undefined;
  }

  /** "in raiders" or, straight after a quantifier, "raiders". */
  private group(isAfterQuantifier: boolean): Subject | undefined {
    if (this.take(IN_TEAM)) return this.name(true) ?? this.refuse("a team");
    return isAfterQuantifier ? this.name(true, true) : undefined;
  }

  /** Whether what follows the next conjunction has no subject of its own, as in "mira is caught and survives". */
  private isPredicateNext(): boolean {
    const { rest } = this;
    this.take(CONJUNCTION);
    while (this.take(/^(\(|not\b)/));
    const hasSubject =
      [NOUN, IN_TEAM, HOW_MANY, ...QUANTIFIERS.map(([words]) => words)].some((words) => words.test(this.rest)) ||
      (this.thing() ?? this.name()) !== undefined;
    this.rest = rest;
    return !hasSubject;
  }

  private name(teamsFirst = false, neutralsFirst = false): Subject | undefined {
    for (const prefix of ["", /^(the|creatures|teams) /.exec(this.rest)?.[0] ?? ""]) {
      const text = this.rest.slice(prefix.length);
      const matches = this.subjects.filter(
        ({ name }) => text.startsWith(name) && !/^[\p{L}\d-]/u.test(text.slice(name.length)),
      );
      if (matches.length === 0) continue;
      const [longest] = matches;
      const team = matches.find(
        ({ name, side, isKind }) => name === longest.name && (side !== undefined || (isKind && longest.things)),
      );
      const neutrals = matches.find(({ name, isNeutrals }) => name === longest.name && isNeutrals);
      this.rest = text.slice(longest.name.length).trimStart();
      // "every neutral" is about them all, though the team of that name may be only some.
      if (neutralsFirst && neutrals?.name === NEUTRAL) return neutrals;
      return teamsFirst || prefix === "teams " ? (team ?? longest) : longest;
    }
    return undefined;
  }

  private predicate(subject: Subject): Test {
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
    if (subject.things) return this.thingPredicate(subject.things);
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
    const [, bit, isSet] =
      FATE_WORDS.find(([words]) => this.take(words)) ??
      this.refuse(
        "a creature, a team, or one of: dies, survives, is saved, is down, is caught, is thrown, hits a wall, leaves the map, wins, takes more than N damage",
      );
    // At the table, "someone dies" is about those who still live. "Everyone" and a creature's own name take in the past.
    const isNews = this.quantifier ? this.quantifier !== "all" && !this.isNegated : subject.side !== undefined;
    if (isSet && isNews)
      return ({ fates, already }, members) => members.some((i) => (fates[i] & ~already[i] & bit) !== 0);
    return ({ fates }, members) => members.some((i) => ((fates[i] & bit) !== 0) === isSet);
  }

  private thingPredicate(things: Things): Test {
    const { tests, wanted } = THING_WORDS[things];
    const [, holds] = tests.find(([words]) => this.take(words)) ?? this.refuse(wanted);
    return (trial, members) => members.some((i) => holds(trial, i));
  }

  private take(words: RegExp): RegExpExecArray | null {
    const match = words.exec(this.rest);
    if (match) this.rest = this.rest.slice(match[0].length).trimStart();
    return match;
  }

  private refuse(wanted: string): never {
    const where = this.rest ? `at "${shorten(this.rest)}"` : "at its end";
    const lacksNeutrals =
      NEUTRALS.includes(this.rest.replace(/^the /, "").split(" ")[0]) && !this.subjects.some((one) => one.isNeutrals);
    const why = lacksNeutrals ? "this scenario has no neutral creatures" : `${where} it needs ${wanted}`;
    return new Findings(this.file).refuse([], `cannot read the outcome "${shorten(this.typed)}": ${why}`);
  }
}

function quantified(test: Test, members: readonly number[], quantifier: Quantifier | undefined): Test {
  if (!quantifier) return (trial) => test(trial, members);
  const singles = members.map((i) => [i]);
  if (quantifier === "all") return (trial) => singles.length > 0 && singles.every((one) => test(trial, one));
  return (trial) => singles.some((one) => test(trial, one)) === (quantifier === "any");
}

function counted(test: Test, members: readonly number[]): (trial: Trial) => number {
  const singles = members.map((i) => [i]);
  return (trial) => singles.reduce((sum, one) => sum + Number(test(trial, one)), 0);
}

function negated(test: Test): Test {
  return (trial, members) => !test(trial, members);
}

function damageTo({ damage }: Trial, members: readonly number[]): number {
  return members.reduce((sum, i) => sum + damage[i], 0);
}
