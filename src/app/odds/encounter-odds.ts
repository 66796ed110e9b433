import { computed, effect, signal, untracked } from "@preact/signals";
import { compare } from "../../odds/compare.ts";
import { chancesBy, type DangerCounts } from "../../odds/counting/danger-map.ts";
import { type Finds, find } from "../../odds/find.ts";
import { type LevelTable, tuneByLevel } from "../../odds/levels/levels.ts";
import type { Reading } from "../../odds/measure.ts";
import { likelyRisk, type Risk } from "../../odds/risk.ts";
import { soften } from "../../odds/tuning/soften.ts";
import { type Sweep, sweep } from "../../odds/tuning/sweep.ts";
import { type Tuning, tune } from "../../odds/tuning/tune.ts";
import type { Crew } from "../../odds/workers/crew.ts";
import { lastStep } from "../../scenario/game/game.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { knobsWithDesigns } from "../edit/design/variants.ts";
import { type Content, isSameSource } from "../encounter/content.ts";
import type { Encounter } from "../encounter/encounter.ts";
import { fromWhereItStands, gameOnShow, startOfView } from "../encounter/fight.ts";
import type { View } from "../encounter/showing.ts";
import { type Effort, FightOdds } from "./fight-odds.ts";
import { Forms } from "./forms.ts";
import { type Compared, withFile, withNumber } from "./pairs.ts";
import { Question } from "./question.ts";
import { differsOnlyByRow } from "./same-levels.ts";
import { exampleView, isVariantView, softenedView } from "./views.ts";

/** An estimate from fewer than these misleads at a glance, unless its range is beside it. */
const ENOUGH_FIGHTS = 500;

export type Page = "Summary" | "Compare" | "Sweep" | "Tune" | "Levels" | "Find";

/** The seed of the fight on show, a draft and a typed roll have no bearing on the odds. */
function haveSameOdds(a: Content, b: Content): boolean {
  const [one, other] = [gameOnShow(a), gameOnShow(b)];
  return (
    isSameSource(a.source, b.source) &&
    one?.seed === other?.seed &&
    (one && lastStep(one)) === (other && lastStep(other))
  );
}

/** The questions of the Odds tab for one encounter: their inputs, their answers, and when those are out of date. */
export class EncounterOdds {
  /** The page that is on show, if any. The summary and the comparison are worked out only while they are. */
  readonly page = signal<Page | undefined>(undefined);
  readonly effort = signal<Effort>("10,000 fights");
  readonly layer = signal<keyof DangerCounts | undefined>(undefined);
  readonly upToRound = signal(Infinity);
  readonly comparison = new Question<Compared>();
  readonly sweeping = new Question<Sweep>();
  readonly tuning = new Question<Tuning>();
  readonly levelling = new Question<LevelTable>();
  readonly finding = new Question<Finds>();

  /**
   * The encounter's own scenario, from where any game stands. Comparisons, sweeps and searches start from it, so their
   * results stay while a variant is on show.
   */
  readonly original = computed(() => {
    const content = this.encounter.content.value;
    if (this.lastOriginal && haveSameOdds(this.lastOriginal.content, content)) return this.lastOriginal.scenario;
    const [own, game] = [this.encounter.scenario.value, gameOnShow(content)];
    this.lastOriginal = { content, scenario: game ? fromWhereItStands(own, game) : own };
    return this.lastOriginal.scenario;
  });
  readonly knobs = computed(() => knobsWithDesigns(this.encounter.scenario.value));
  readonly forms = new Forms(this.knobs);

  /** The summary, the danger map and the warning are about the fight on show. */
  readonly shown = computed(() => {
    const [fight, view] = [this.encounter.fight.value, this.encounter.view.value];
    if (!fight) return undefined;
    const isVariant = view !== undefined && isVariantView(view);
    const known = isVariant ? this.lastVariant : this.lastOwn;
    // A variant's game is fitted afresh for each of its examples, so it is known by its change.
    const isSameChange = view?.change !== undefined && view.change === known?.change;
    if (known && (isSameChange || haveSameOdds(known.content, fight.content))) return known.odds;
    const made = { content: fight.content, change: view?.change, odds: new FightOdds(fight.scenario, this.crew) };
    [this.lastOwn, this.lastVariant] = isVariant ? [this.lastOwn, made] : [made, undefined];
    return made.odds;
  });
  readonly dangerRound = computed(() => {
    const { scenario, summary } = this.shown.value ?? {};
    return Math.min(Math.max(this.upToRound.value, summary?.answer.value?.table?.round ?? 1), scenario?.rounds ?? 1);
  });
  /** The chance for each cell that the danger map shows, if it is on. */
  readonly overlay = computed(() => {
    const map = this.shown.value?.summary.answer.value?.danger;
    return map && this.layer.value && chancesBy(map, this.layer.value, this.dangerRound.value);
  });
  /** A likely death or wipe in the fight on show. Once dismissed, it comes back only for a clearly greater one. */
  readonly warning = computed(() => {
    const odds = this.shown.value?.best.value;
    const risk = odds && likelyRisk(odds);
    return risk && risk.chance.lo > (this.dismissed.value?.chance.hi ?? 0) ? risk : undefined;
  });
  /** The odds for the line in the editor. Beside a warning they are the warning's own, so that the two agree. */
  readonly headline = computed(() => {
    const { best, summary } = this.shown.value ?? {};
    if (this.warning.value) return best?.value;
    const odds = summary?.answer.value;
    return odds && (odds.trials >= ENOUGH_FIGHTS || summary?.progress.value === undefined) ? odds : undefined;
  });
  /** The last fight had a warning, and this one's odds are not in yet. */
  readonly isRechecking = computed(() => this.shown.value?.sample.progress.value !== undefined && this.wasWarned.value);
  /** For a softened fight on show: its chance of a death or a wipe. */
  readonly softenedRisk = computed(() => {
    const [view, softened] = [this.encounter.view.value, this.softened.value];
    return view && view.change === softened?.view.change && view.source === softened?.view.source
      ? softened?.check
      : undefined;
  });

  private readonly encounter: Encounter;
  private readonly crew: Crew | undefined;
  private readonly dismissed = signal<Risk | undefined>(undefined);
  private readonly wasWarned = signal(false);
  private readonly softened = signal<{ view: View; check?: Reading } | undefined>(undefined);
  private readonly disposers: (() => void)[];
  private lastOriginal: { content: Content; scenario: Scenario } | undefined;
  /** The encounter's own odds are kept while a variant is looked at. */
  private lastOwn: { content: Content; change: View["change"]; odds: FightOdds } | undefined;
  private lastVariant: EncounterOdds["lastOwn"];
  /** What the table by level was made for. */
  private levelled: Scenario | undefined;
  private lastCompared: readonly unknown[] = [];

  /** The encounter has to be open. Without a crew, the fights are played on this thread. */
  constructor(encounter: Encounter, crew?: Crew) {
    this.encounter = encounter;
    this.crew = crew;
    this.disposers = [
      this.original.subscribe((original) => this.forgetAnswers(original)),
      this.knobs.subscribe((knobs) => this.forms.follow(knobs, encounter.scenario.peek())),
      effect(() => {
        const shown = this.shown.value;
        return () => shown?.stop();
      }),
      effect(() => {
        const isRead = this.page.value === "Summary" || this.layer.value !== undefined;
        const [shown, effort] = [this.shown.value, this.effort.value];
        untracked(() => shown?.work(isRead ? effort : undefined));
      }),
      effect(() => {
        if (this.shown.value?.best.value) this.wasWarned.value = this.warning.value !== undefined;
      }),
      effect(() => {
        if (this.page.value === "Compare") this.compare();
      }),
    ];
  }

  /** Stops all work, for good. */
  close(): void {
    for (const dispose of this.disposers) dispose();
    this.forgetAnswers();
  }

  sweep(): void {
    const [scenario, { crew }, { first, second, metric }] = [this.original.value, this, this.forms.sweep];
    const asked = { crew, vary: [first, second].flatMap(({ axis }) => axis ?? []), metric: metric.value };
    this.sweeping.ask((options) => sweep(scenario, { ...options, ...asked }));
  }

  tune(): void {
    const [scenario, { crew }, { axis, metric, target }] = [this.original.value, this, this.forms.tune];
    const asked = { crew, vary: axis.axis, metric: metric.value, target: target.value };
    this.tuning.forget();
    this.tuning.ask((options) => tune(scenario, { ...options, ...asked }));
  }

  tuneByLevel(): void {
    const [scenario, { metric, target, levels, path, avoided }] = [this.encounter.scenario.value, this.forms.levels];
    const asked = {
      ...{ crew: this.crew, metric: metric.value, target: target.value, levels: levels.value },
      vary: path.value === undefined ? undefined : { path: path.value },
      avoided: avoided.value || undefined,
      trials: this.forms.levels.trials.value || undefined,
    };
    this.levelling.forget();
    this.levelled = scenario;
    this.levelling.ask((options) => tuneByLevel(scenario, { ...options, ...asked }));
  }

  find(): void {
    const [scenario, { crew }, where] = [this.original.value, this, this.forms.find.where.value];
    this.finding.ask((options) => find(scenario, { ...options, crew, where, count: 10 }));
  }

  /** Shows the fight on show made survivable, if it can be. */
  soften(): void {
    const shown = this.shown.value;
    shown?.softening.ask(async (options) => {
      const answer = await soften(shown.scenario, { ...options, crew: this.crew });
      if (!answer.variation || options.signal?.aborted) return answer;
      const view = softenedView(this.encounter.view.value, shown.scenario, answer.variation);
      this.softened.value = { view, check: answer.check };
      this.watch(view, view.seed);
      return answer;
    });
  }

  dismissWarning(): void {
    this.shown.value?.softening.cancel();
    this.dismissed.value = this.warning.value ?? this.dismissed.value;
    this.wasWarned.value = false;
  }

  /** Plays a fight from its start or, at the table, from where the game stands. */
  watch(view: View, seed: string | undefined): void {
    const { playback } = this.encounter;
    this.encounter.look({ ...view, seed }, (fight) => {
      playback.pauseAt(startOfView(fight));
      playback.autoplay();
    });
  }

  /** Plays another seed of the encounter's own fight. */
  watchOwn(seed: string): void {
    this.watch(exampleView(this.original.value), seed);
  }

  /** Plays another seed of the fight on show. */
  watchShown(seed: string): void {
    this.watch(this.encounter.view.value ?? exampleView(this.original.value), seed);
  }

  private forgetAnswers(original?: Scenario): void {
    for (const question of [this.sweeping, this.tuning, this.finding]) question.forget();
    if (!original || !this.holdsForLevels(this.encounter.scenario.peek())) this.levelling.forget();
    // The comparison may have followed the change already.
    if (original && original === this.lastCompared[0]) return;
    this.comparison.forget();
    this.lastCompared = [];
  }

  /** The table takes long to make, so it stays through a game's moves, and when one of its own rows is kept. */
  private holdsForLevels(now: Scenario): boolean {
    const [before, table] = [this.levelled, this.levelling.answer.peek()];
    return before !== undefined && (before === now || (table !== undefined && differsOnlyByRow(before, now, table)));
  }

  /** Asks again only if an input has changed. */
  private compare(): void {
    const { other, knob, value } = this.forms.compare;
    const [original, file, path, to] = [this.original.value, other.value, knob.value.path, value.value];
    const inputs = [original, file, path, to];
    if (inputs.every((input, i) => input === this.lastCompared[i])) return;
    untracked(() => {
      // The last answer is a fair stand-in only while the slider moves.
      if (inputs.slice(0, 3).some((input, i) => input !== this.lastCompared[i])) this.comparison.forget();
      this.lastCompared = inputs;
      const own = this.encounter.scenario.value;
      this.comparison.ask(async ({ signal: stop, onProgress }) => {
        const { a, b, ...about } = file ? withFile(own, original, file) : withNumber(original, path, to);
        const found = await compare(a, b, {
          crew: this.crew,
          signal: stop,
          onProgress: (share, soFar) => onProgress?.(share, () => ({ ...soFar(), ...about })),
        });
        return { ...found, ...about };
      });
    });
  }
}
