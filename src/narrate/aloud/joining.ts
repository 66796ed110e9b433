import { type Clause, groupOf, type Noun, nounsIn, withNouns } from "./grammar.ts";
import { type Passage, RUNNING } from "./passage.ts";

/** A `story` line is read to the players, a `routine` one can be skipped, and one for the `gm` must not be read out. */
export type LineKind = "story" | "routine" | "gm";

/** A line in the making. */
export interface Draft extends Pick<Passage, "about" | "actor" | "topic"> {
  readonly kind: LineKind;
  readonly clauses: readonly Clause[];
  /** Their indices in the round. */
  readonly events: readonly number[];
  /** Everyone in it has to be named. */
  readonly isGrave: boolean;
}

/** More than this many different things make too long a line. */
const MOST_IN_A_LINE = 3;
const MOST_NAMED = 6;

function isForPlayers(clause: Clause): boolean {
  const nouns = nounsIn(clause);
  const hidden = nouns.filter(({ isHidden }) => isHidden);
  return clause.weight !== "gm" && hidden.length < nouns.length && hidden.every(({ mask }) => mask);
}

const masked = (noun: Noun): Noun =>
  noun.isHidden && noun.mask ? { key: noun.key, name: noun.mask, pronoun: "it" } : noun;

/** Decides who a passage is for, and keeps the clauses that they need. */
export function draftOf({ clauses, about, actor, topic, events }: Passage, first: number): Draft {
  const open: Clause[] = [];
  for (const [i, clause] of clauses.entries())
    if (isForPlayers(clause) && (!clause.but || i === 0 || isForPlayers(clauses[i - 1])))
      open.push(withNouns(clause, masked));
  const story = open.filter(({ weight }) => !weight);
  const kind = story.length > 0 ? "story" : open.length < clauses.length ? "gm" : "routine";
  const weighty = clauses.filter(({ weight }) => weight !== "routine");
  return {
    kind,
    // Joining would put a hidden one's name back in place of its mask.
    about: kind !== "gm" && about?.isHidden ? undefined : about,
    actor,
    topic,
    clauses: kind === "story" ? story : kind === "gm" && weighty.length > 0 ? weighty : kind === "gm" ? clauses : open,
    events: events.map((_, i) => first + i),
    isGrave: events.some(({ type }) => ["damage", "status", "condition", "set-hp", "heal"].includes(type)),
  };
}

const ANYONE: Noun = { key: "", name: "", pronoun: "it" };

/** Its clauses, with `noun` in place of the one that the draft is about. */
function clausesAbout(draft: Draft, noun: Noun): Clause[] {
  return draft.clauses.map((clause) => withNouns(clause, (one) => (one.key === draft.about?.key ? noun : one)));
}

/** It is the same for two drafts that say the same of whoever they are about. */
function signatureOf(draft: Draft): string {
  return JSON.stringify(clausesAbout(draft, ANYONE));
}

const verbIn = ({ clauses }: Draft): string => String(clauses[0].parts[0]).split(" ")[0];

/** Splits drafts into runs. Lines that are not for reading out do not break a run of those that are. */
function runsOf(drafts: readonly Draft[], continues: (run: readonly Draft[], next: Draft) => boolean): Draft[][] {
  const runs: Draft[][] = [];
  let open: Partial<Record<LineKind, Draft[]>> = {};
  for (const draft of drafts) {
    const last = open[draft.kind];
    const run = last && continues(last, draft) ? last : [];
    if (run !== last) runs.push(run);
    run.push(draft);
    open = draft.kind === "story" ? { story: run } : { ...open, [draft.kind]: run };
  }
  return runs;
}

function asOne(run: readonly Draft[], clauses: readonly Clause[]): Draft {
  const events = run.flatMap((draft) => draft.events).sort((a, b) => a - b);
  return { ...run[run.length - 1], clauses, events, isGrave: run.some(({ isGrave }) => isGrave) };
}

/** One creature's doings in a row, as one line. */
function turnsOf(drafts: readonly Draft[]): Draft[] {
  const led = drafts.map((draft, i): Draft => {
    const next = drafts[i + 1];
    const leadsIn = draft.kind === "routine" && draft.clauses.some(({ weight }) => weight === "lead-in");
    return leadsIn && next?.kind === "story" && next.actor === draft.actor
      ? { ...draft, kind: "story", clauses: draft.clauses.filter(({ weight }) => weight === "lead-in") }
      : draft;
  });
  const isSameActor = (run: readonly Draft[], next: Draft): boolean =>
    next.actor !== undefined &&
    next.actor === run[0].actor &&
    next.kind === "story" &&
    (run.length <= MOST_IN_A_LINE || run.at(-1)?.clauses[0].weight === "lead-in");
  return runsOf(led, isSameActor).map((run) => {
    // A run that is made in two moves is told once, by where it ends.
    const kept = run.filter(
      (draft, i) =>
        draft.isGrave || draft.topic === undefined || draft.clauses.length > 1 || draft.topic !== run[i + 1]?.topic,
    );
    const joined = asOne(
      run,
      kept.flatMap(({ clauses }) => clauses),
    );
    return kept.length > 1 ? { ...joined, topic: undefined } : joined;
  });
}

/** Joins what belongs together: a creature's turn, the same thing done by several, and things of one topic. */
export function joined(drafts: readonly Draft[]): Draft[] {
  const turns = turnsOf(drafts.filter(({ clauses }) => clauses.length > 0));
  const signatures = new Map(turns.map((draft) => [draft, signatureOf(draft)]));
  const states = new Map<readonly Draft[], Record<"seen" | "named", Set<string | undefined>>>();
  const belongs = (run: readonly Draft[], next: Draft): boolean => {
    const state = states.get(run) ?? { seen: new Set([signatures.get(run[0])]), named: new Set([run[0].about?.key]) };
    const { seen, named } = state;
    states.set(run, state);
    // The same thing twice over to one creature must be told twice, unless it is routine.
    if (!next.about || (named.has(next.about.key) && next.kind !== "routine")) return false;
    const isOnTopic =
      next.topic !== undefined &&
      next.topic === run[0].topic &&
      seen.size < MOST_IN_A_LINE + Number(next.topic === RUNNING);
    if (!seen.has(signatures.get(next)) && !isOnTopic) return false;
    seen.add(signatures.get(next));
    named.add(next.about.key);
    return true;
  };
  return runsOf(turns, belongs).map((run) => {
    const alike = new Map<string | undefined, Draft[]>();
    for (const draft of run) {
      const group = alike.get(signatures.get(draft)) ?? [];
      alike.set(signatures.get(draft), group);
      group.push(draft);
    }
    const groups = [...alike.values()];
    // Those who run and have the same verb are told together, so that they can share it.
    const verbs = groups.map(([first]) => verbIn(first));
    if (run[0].topic === RUNNING) groups.sort(([a], [b]) => verbs.indexOf(verbIn(a)) - verbs.indexOf(verbIn(b)));
    const clauses = groups.flatMap((group) => {
      const nouns = group.flatMap(({ about }) => about ?? []);
      const most = group.some(({ isGrave }) => isGrave) ? Infinity : MOST_NAMED;
      return group.length > 1 ? clausesAbout(group[0], groupOf(nouns, most)) : group[0].clauses;
    });
    return asOne(run, clauses);
  });
}
