import { computed, signal } from "@preact/signals";
import type { Advice, AdvisedMove } from "../../advice/party/advice.ts";
import { advise } from "../../advice/party/advise.ts";
import { writeAdvice } from "../../advice/party/apply.ts";
import type { Goal } from "../../advice/party/goals.ts";
import { type Cell, sameCell } from "../../grid/cell.ts";
import { AdviceWords } from "../../narrate/advice.ts";
import { Places } from "../../narrate/places.ts";
import type { Crew } from "../../odds/crew.ts";
import { neutralsOf, sidesOf } from "../../odds/sides.ts";
import { lastStep, placeOf } from "../../scenario/game/game.ts";
import type { Scenario } from "../../scenario/scenario.ts";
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

/** "What should we do?" for one encounter: its inputs, its answer, and the taking of that. */
export class EncounterAdvice {
  readonly goal = signal<Goal>("party");
  readonly within = signal("");
  /** The budget in fights, or none for the usual one. */
  readonly trials = signal<number | undefined>(undefined);
  readonly keepTactics = signal(false);
  readonly keep = signal<readonly string[]>([]);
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
    return last?.scenario === this.odds.original.value ? last.headline : undefined;
  });
  readonly isStale = computed(
    () => this.question.answer.value !== undefined && this.asked.value?.scenario !== this.odds.original.value,
  );
  /** At the table: the walks of advice that is being followed, whose turns are not over. Each is from where its creature now is. */
  readonly coming = computed((): Walk[] => {
    const [followed, scenario] = [this.followed.value, this.table.scenario.value];
    if (!followed || !scenario || scenario.game.steps.length < followed.steps) return [];
    const [now, { world, shape }] = [placeOf(scenario.game), lastStep(scenario.game)];
    return followed.walks.flatMap((walk) => {
      const { id, to, round = 0 } = walk;
      const state = world.creatures.find((one) => one.id === id);
      const isPast = now.round > round || (now.round === round && now.turn > shape.order.indexOf(id));
      return state?.status === "up" && !isPast && !sameCell(state.at, to) ? { ...walk, from: state.at } : [];
    });
  });
  /** The one of those that can be made now. */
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
  private readonly lastTaken = signal<{ scenario: Scenario; headline: string } | undefined>(undefined);
  private readonly followed = signal<{ walks: readonly Walk[]; steps: number } | undefined>(undefined);

  constructor(encounter: Encounter, table: Table, odds: EncounterAdvice["odds"], crew?: Crew) {
    this.encounter = encounter;
    this.table = table;
    this.odds = odds;
    this.crew = crew;
    const disposers = [
      odds.original.subscribe(() => this.question.cancel()),
      computed(() => encounter.content.value.game?.steps[0]).subscribe(() => this.stopFollowing()),
      () => this.question.forget(),
    ];
    this.close = () => {
      for (const dispose of disposers) dispose();
    };
  }

  ask(): void {
    const scenario = this.odds.original.value;
    const party = sidesOf(scenario)[0].members.map((i) => scenario.creatures[i].id);
    const asked = {
      crew: this.crew,
      goal: neutralsOf(scenario).length > 0 ? this.goal.value : "party",
      within: this.within.value.trim() || undefined,
      keep: this.keep.value.filter((id) => party.includes(id)),
      trials: this.trials.value,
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
    const walks = walksIn(advice);
    const update = (next: (scenario: AtTable) => AtTable["game"]): void => {
      const scenario = this.table.scenario.value;
      if (scenario) encounter.update((content) => ({ ...content, game: next(scenario) }), options);
    };
    // The game would not stop for a team that plays itself.
    update(({ game, party = "" }) =>
      walks.length > 0 && game.selfPlaying.includes(party) ? setSelfPlaying(game, party, false) : game,
    );
    const game = this.table.scenario.value?.game;
    this.followed.value = game && { walks, steps: game.steps.length };
    const due = this.due.value;
    if (due) update((scenario) => makeMove(scenario, walkEntry(scenario, due.id, due.to, "climb")));
    this.lastTaken.value = { scenario: this.odds.original.value, headline };
    return true;
  }

  /** Makes the walk that is due. */
  walk(): boolean {
    const [due, scenario] = [this.due.value, this.table.scenario.value];
    return Boolean(due && scenario && this.table.move(walkEntry(scenario, due.id, due.to, "climb")));
  }

  stopFollowing(): void {
    this.followed.value = undefined;
  }
}
