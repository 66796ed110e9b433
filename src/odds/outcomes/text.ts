import { LIMITS } from "../../scenario/limits.ts";
import { shorten } from "../../scenario/names.ts";
import { Findings } from "../../scenario/problems.ts";
import { NEUTRAL } from "../../scenario/resolve/teams.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { NEUTRALS, normalize, type Subject, subjectsOf } from "./subjects.ts";
import { HOW_MANY, IN_TEAM, NOUN, QUANTIFIERS } from "./words.ts";

/** An outcome that is being read from its start, a few words or a name at a time. */
export class OutcomeText {
  /** What is still to be read. */
  rest: string;
  private readonly typed: string;
  private readonly file: string | undefined;
  private readonly subjects: readonly Subject[];

  constructor(typed: string, scenario: Scenario, subjects: readonly Subject[] = subjectsOf(scenario)) {
    this.typed = typed;
    this.file = scenario.file;
    this.subjects = subjects;
    this.rest = "";
    if (typed.length > LIMITS.outcomeLength) this.refuse(`at most ${LIMITS.outcomeLength} characters`);
    this.rest = normalize(typed);
  }

  take(words: RegExp): RegExpExecArray | null {
    const match = words.exec(this.rest);
    if (match) this.rest = this.rest.slice(match[0].length).trimStart();
    return match;
  }

  /** Reads on, and then goes back to where it was. */
  peek<Found>(read: () => Found): Found {
    const { rest } = this;
    const found = read();
    this.rest = rest;
    return found;
  }

  name(teamsFirst = false, neutralsFirst = false): Subject | undefined {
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

  /** A name that begins a clause. "a death" is none, even if a creature is called A. */
  subject(): Subject | undefined {
    return this.thing() ?? (/^a (death|wipe|tpk|neutral|bystander)/.test(this.rest) ? undefined : this.name());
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

  /** Whether a clause with a subject of its own comes next. */
  isSubjectNext(): boolean {
    return this.peek(() => {
      while (this.take(/^(\(|not\b)/));
      return (
        [NOUN, IN_TEAM, HOW_MANY, ...QUANTIFIERS.map(([words]) => words)].some((words) => words.test(this.rest)) ||
        this.subject() !== undefined
      );
    });
  }

  refuse(wanted: string): never {
    const where = this.rest ? `at "${shorten(this.rest)}"` : "at its end";
    const lacksNeutrals =
      NEUTRALS.includes(this.rest.replace(/^the /, "").split(" ")[0]) && !this.subjects.some((one) => one.isNeutrals);
    const why = lacksNeutrals ? "this scenario has no neutral creatures" : `${where} it needs ${wanted}`;
    return new Findings(this.file).refuse([], `cannot read the outcome "${shorten(this.typed)}": ${why}`);
  }
}
