import { computed, signal } from "@preact/signals";
import { defaultBudget } from "../../advice/budget.ts";
import type { Advice, AdvisedMove } from "../../advice/party/advice.ts";
import { advise, USUAL_BUDGET } from "../../advice/party/advise.ts";
import { writeAdvice } from "../../advice/party/apply.ts";
import { GOALS, type Goal } from "../../advice/party/goals.ts";
import type { Cell } from "../../grid/cell.ts";
import { AdviceWords } from "../../narrate/advice/advice.ts";
import { Places } from "../../narrate/places.ts";
import { isContest, neutralsOf, sidesOf } from "../../odds/sides.ts";
import type { Crew } from "../../odds/workers/crew.ts";
import type { Game } from "../../scenario/game/game.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { comingWalks, followAdvice, isEditedSinceAdvice } from "../../table/advised.ts";
import { walkEntry } from "../../table/cliffs.ts";
import { type AtTable, makeMove, setSelfPlaying } from "../../table/play.ts";
import type { Encounter } from "../encounter/encounter.ts";
import { randomId } from "../encounter/saved.ts";
import type { Table } from "../encounter/table.ts";
import type { EncounterOdds } from "../odds/encounter-odds.ts";
import { Question } from "../odds/question.ts";

export type Walk = AdvisedMove & { readonly to: Cell };

export function walksIn({ moves }: Advice): Walk[] {
  return moves.filter((move): move is Walk => move.to !== undefined);
}

/** The goals that make sense for a scenario. */
export function goalsFor(scenario: Scenario): Goal[] {
  const applies = { party: true, win: isContest(scenario), bystanders: neutralsOf(scenario).length > 0 };
  return GOALS.filter((goal) => applies[goal]);
}

/** "What should we do?" for one encounter: its inputs, its answer, and the taking of that. */
export class EncounterAdvice {
  readonly goal = signal<Goal>("party");
  readonly within = signal("");
  /** The budget, as so many times the default. */
  readonly effort = signal(1);
  readonly keepTactics = signal(false);
  readonly keep = signal<readonly string[]>([]);
  readonly choices = {
    goal: this.goal,
    within: this.within,
    effort: this.effort,
    keepTactics: this.keepTactics,
    keep: this.keep,
  };
  readonly question = new Question<Advice>();

  /** The answer, while the fight is the one that it was asked of. So undo brings it back. */
  readonly advice = computed(() => {
    const answer = this.question.answer.value;
    return answer?.trials && this.asked.value?.scenario === this.odds.original.value ? answer : undefined;
  });
  readonly words = computed(() => {
    const [advice, asked] = [this.advice.value, this.asked.value];
    return advice && asked && new AdviceWords(asked.scenario, advice, asked.places);
  });
  /** The headline of the advice that has just been taken. */
  readonly taken = computed(() => {
    const last = this.lastTaken.value;
    const isSame =
      last?.scenario === this.odds.original.value && last.advised === this.table.scenario.value?.game.advised;
    return isSame ? last.headline : undefined;
  });
  readonly isStale = computed(
    () => this.question.answer.value !== undefined && this.asked.value?.scenario !== this.odds.original.value,
  );
  /** At the table: the walks of advice that is being followed, whose turns are not over. */
  readonly coming = computed((): Walk[] => {
    const game = this.table.scenario.value?.game;
    return game ? comingWalks(game) : [];
  });
  /** Those walks were advised for a scenario that has since been edited. */
  readonly isEditedSince = computed(() => {
    const { game, source } = this.encounter.content.value;
    return game !== undefined && isEditedSinceAdvice(game, source.text);
  });
  /** The coming walk that can be made now. */
  readonly due = computed(() => {
    const { acting, round } = this.table.world.value ?? {};
    if (!acting || acting.over || this.table.scenario.value?.game.pending) return undefined;
    return this.coming.value.find((walk) => walk.id === acting.id && walk.round === round);
  });

  readonly close: () => void;
  private readonly encounter: Encounter;
  private readonly table: Table;
  private readonly odds: Pick<EncounterOdds, "original" | "watch">;
  private readonly crew: Crew | undefined;
  private readonly asked = signal<{ scenario: Scenario; places: Places } | undefined>(undefined);
  private readonly lastTaken = signal<{ scenario: Scenario; advised: Game["advised"]; headline: string } | undefined>(
    undefined,
  );

  constructor(encounter: Encounter, table: Table, odds: EncounterAdvice["odds"], crew?: Crew) {
    this.encounter = encounter;
    this.table = table;
    this.odds = odds;
    this.crew = crew;
    const dispose = odds.original.subscribe(() => this.question.cancel());
    this.close = () => {
      dispose();
      this.question.forget();
    };
  }

  ask(): void {
    const scenario = this.odds.original.value;
    const party = sidesOf(scenario)[0].members.map((i) => scenario.creatures[i].id);
    const asked = {
      crew: this.crew,
      goal: goalsFor(scenario).includes(this.goal.value) ? this.goal.value : "party",
      within: this.within.value.trim() || undefined,
      keep: this.keep.value.filter((id) => party.includes(id)),
      trials: Math.ceil(this.effort.value * defaultBudget(scenario, USUAL_BUDGET)),
      keepTactics: this.keepTactics.value,
    };
    this.question.forget();
    this.asked.value = { scenario, places: new Places(scenario) };
    this.lastTaken.value = undefined;
    this.question.ask((options) => advise(scenario, { ...options, ...asked }));
  }

  /** Plays a fight with the advice taken. It is only a view. */
  watch(): void {
    const arrangement = this.advice.value?.arrangement;
    if (!arrangement) return;
    const label = "the fight with the advice taken";
    this.odds.watch({ label, change: (file, scenario) => writeAdvice(file, scenario, arrangement) }, undefined);
  }

  /**
   * As one step to undo. At the table only the tactics go into the text: a walk is made in its creature's turn, as a
   * move of the game, so the first is made now only if that turn is open.
   */
  apply(): boolean {
    const { encounter } = this;
    const [advice, headline] = [this.advice.value, this.words.value?.headline()];
    if (!advice?.gain || !headline) return false;
    const creatures = advice.arrangement.creatures?.map(({ walk: _, ...change }) => change);
    const options = { group: randomId(), onShown: () => encounter.playback.pauseAt(encounter.present) };
    if (!encounter.edit((file, scenario) => writeAdvice(file, scenario, { creatures }), options)) return false;
    const walks = walksIn(advice).flatMap(({ id, to, round }) => (round === undefined ? [] : { id, to, round }));
    const update = (next: (scenario: AtTable) => Game): void => {
      const scenario = this.table.scenario.value;
      if (scenario) encounter.update((content) => ({ ...content, game: next(scenario) }), options);
    };
    update(({ game, party = "" }) => {
      // The game would not stop for a team that plays itself.
      const byHand = walks.length > 0 ? setSelfPlaying(game, party, false) : game;
      return followAdvice(byHand, walks, encounter.content.value.source.text);
    });
    const due = this.due.value;
    if (due) update((scenario) => makeMove(scenario, walkEntry(scenario, due.id, due.to, "climb")));
    this.lastTaken.value = {
      scenario: this.odds.original.value,
      advised: this.table.scenario.value?.game.advised,
      headline,
    };
    return true;
  }

  /** Makes the walk that is due. */
  walk(): boolean {
    const [due, scenario] = [this.due.value, this.table.scenario.value];
    return Boolean(due && scenario && this.table.move(walkEntry(scenario, due.id, due.to, "climb")));
  }

  /** As one step to undo. */
  stopFollowing(): void {
    this.encounter.update((content) => ({
      ...content,
      game: content.game && followAdvice(content.game, [], content.source.text),
    }));
  }
}
