import { batch, computed, signal } from "@preact/signals";
import { checkOptions } from "../../scenario/load.ts";
import { Findings, messageOf } from "../../scenario/problems.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { keepLayout } from "../../scenario/text/keep-layout.ts";
import { atTable } from "../../table/play.ts";
import { keepingCalendar } from "./calendar-seed.ts";
import { type Change, inFormWords, refuseNewlyDropped, Sources } from "./changes.ts";
import { type Content, isSameSource, refuseIfDraft } from "./content.ts";
import { ContentStore } from "./content-store.ts";
import { type Fight, gameOnShow, recordedFight, startOfFight } from "./fight.ts";
import type { History } from "./history.ts";
import { holdsGame, liftGame } from "./lift-game.ts";
import type { Playback } from "./playback.ts";
import type { Runner } from "./runner.ts";
import type { SavedEncounter, Storage } from "./saved.ts";
import { Showing, type View } from "./showing.ts";
import { scenarioSource } from "./source.ts";

export interface Services {
  readonly storage: Storage;
  readonly runner: Runner;
}

export interface ChangeOptions {
  /** Changes of one group that follow each other are undone together. */
  readonly group?: string;
  /** Called as the changed fight comes on show, in the same update. */
  onShown?(fight: Fight): void;
}

/** The open encounter. It checks each change, hands it to its `ContentStore`, and has its `Showing` play the result. */
export class Encounter {
  readonly id: ContentStore["id"];
  readonly kept: ContentStore["kept"];
  readonly content: ContentStore["content"];
  readonly canUndo: ContentStore["canUndo"];
  readonly canRedo: ContentStore["canRedo"];
  /** The scenario that the text loads as, with no view and no game. It is the same object until the text changes. */
  readonly scenario = computed(() => this.sources.load(this.content.value.source));
  /** The fight on show. After a change it is the old one until the new one has been played. */
  readonly fight: Showing["fight"];
  readonly view: Showing["view"];
  readonly progress: Showing["progress"];
  readonly failure = signal<string | undefined>(undefined);
  /** Something that the user should know about this encounter. */
  readonly note = signal<string | undefined>(undefined);
  readonly playback: Playback;

  private readonly runner: Runner;
  private readonly sources = new Sources();
  private readonly store: ContentStore;
  private readonly showing: Showing;

  constructor(saved: SavedEncounter, { storage, runner }: Services) {
    this.runner = runner;
    this.store = new ContentStore(saved, storage, this.sources);
    this.showing = new Showing(runner);
    ({
      id: this.id,
      kept: this.kept,
      content: this.content,
      canUndo: this.canUndo,
      canRedo: this.canRedo,
    } = this.store);
    ({ fight: this.fight, view: this.view, progress: this.progress, playback: this.playback } = this.showing);
  }

  /** Works out its first fight. Throws if it cannot be opened. Gives the digest of the source as it came. */
  async open(): Promise<string> {
    const stop = this.showing.startWork();
    const fightOf = async (content: Content, scenario: Scenario): Promise<Fight> => {
      const game = gameOnShow(content);
      return game ? recordedFight(content, scenario, game) : this.showing.play(content, scenario, stop);
    };
    try {
      const content = this.content.value;
      const scenario = await this.runner.load(content.source, stop);
      this.sources.remember(content.source, scenario);
      let fight = await fightOf(content, scenario);
      const { digest } = fight;
      if (holdsGame(scenario) && !fight.isRecorded) {
        const lifted = liftGame(content, scenario);
        this.store.replace(this.checked(lifted.content));
        this.note.value = lifted.note;
        fight = await fightOf(this.content.value, this.scenario.value);
      }
      stop.throwIfAborted();
      this.fight.value = fight;
      this.playback.pauseAt(this.present);
      this.store.saveOpened(content);
      return digest;
    } finally {
      this.progress.value = undefined;
    }
  }

  /** Stops any work. Call it as another encounter takes this one's place. */
  close(): void {
    this.showing.stopWork();
    this.playback.playing.value = false;
  }

  /** Resolves once the fight on show has caught up with the content. */
  idle(): Promise<void> {
    return this.showing.idle();
  }

  /** Gives up the fight that is being worked out. If it was the encounter's own, its start is shown in its place. */
  cancel(): void {
    const [content, scenario] = [this.content.value, this.scenario.value];
    this.showing.stopWork();
    if (!this.view.value && this.fight.value?.content.source !== content.source && !gameOnShow(content))
      this.fight.value = startOfFight(content, scenario) ?? this.fight.value;
  }

  /** The moment at which changes are made: where the game stands, or else the start. */
  get present(): number {
    const fight = this.fight.value;
    return fight && gameOnShow(fight.content) && !this.view.value ? fight.timeline.duration : 0;
  }

  fail(error: unknown): void {
    this.failure.value = messageOf(error);
  }

  /** Changes the text, as one step to undo. One that makes it invalid shows why and changes nothing. Returns whether it was made. */
  edit(change: Change, options?: ChangeOptions): boolean {
    return this.update((content) => {
      refuseIfDraft(content);
      const before = this.scenario.value;
      const source = this.sources.changed(content, change);
      refuseNewlyDropped(before, this.sources.load(source));
      return { ...content, source };
    }, options);
  }

  /** Text that does not load is kept as a draft, and the fight stays as it was. Throws what is wrong with it. */
  editText(text: string, options?: ChangeOptions): void {
    const content = this.content.value;
    const source = { ...scenarioSource(content.source), text };
    try {
      // A seed that is typed in the text is the one that is meant.
      const seed = this.sources.load(source).seed === this.scenario.value.seed ? source.seed : undefined;
      this.commit(this.checked({ ...content, source: { ...source, seed }, draft: undefined }), options, text);
    } catch (error) {
      this.commit({ ...content, draft: text }, options);
      throw error;
    }
  }

  /** The present text, and then each that undo would bring back. */
  pastTexts(): Generator<string> {
    return this.store.pastTexts();
  }

  discardDraft(): void {
    this.update((content) => ({ ...content, draft: undefined }));
  }

  /** Sets the seed of the view if one is on show, or else of the game's rolls to come, or else of the encounter. */
  reseed(seed: string | undefined, options?: ChangeOptions & { readonly keeps?: boolean }): void {
    const view = this.view.value;
    if (view) {
      this.look({ ...view, seed }, options?.onShown);
      return;
    }
    const kept = this.kept.value || this.store.isReplay || options?.keeps === true;
    this.update(
      (content) => {
        const [game, checked] = [gameOnShow(content), checkOptions(this.scenario.value, { seed }).seed];
        return game
          ? { ...content, game: { ...game, seed: checked } }
          : { ...content, source: { ...scenarioSource(content.source), seed: seed && checked } };
      },
      options,
      kept,
    );
  }

  /** Replaces the content by what `change` makes of it, as one step to undo. If that throws, it shows why. */
  update(change: (content: Content) => Content, options?: ChangeOptions, kept = true): boolean {
    try {
      const before = this.content.value;
      this.commit(this.checked(keepingCalendar(before, change(before), this.sources)), options, undefined, kept);
      return true;
    } catch (error) {
      this.failure.value = inFormWords(error);
      return false;
    }
  }

  undo(): void {
    this.step("past");
  }

  redo(): void {
    this.step("future");
  }

  /** Shows another fight. Nothing of the encounter changes, and any change to it ends the view. */
  look(view: View, onShown?: (fight: Fight) => void): void {
    try {
      const content = this.contentOf(view);
      this.show(content, view, onShown);
    } catch (error) {
      this.fail(error);
    }
  }

  /** Back to the encounter's own fight. */
  stopLooking(): void {
    this.show(this.content.value, undefined, () => this.playback.pauseAt(this.present));
  }

  /** Makes the view's change to the encounter, as one step to undo. */
  keepView({ withSeed = true } = {}): boolean {
    const [view, { time }] = [this.view.value, this.playback];
    if (!view) return false;
    const shown = time.value;
    return this.update(
      (content) => {
        refuseIfDraft(content);
        const { source: changed, atTable } = this.contentOf({ ...view, fromTheStart: false });
        const source = view.change ? { ...changed, text: keepLayout(content.source.text, changed.text) } : changed;
        // At the table only the change is kept. What was played from there is one of many futures.
        return {
          ...content,
          atTable,
          source: atTable || !withSeed ? { ...source, seed: content.source.seed } : source,
        };
      },
      { onShown: ({ content }) => this.playback.pauseAt(gameOnShow(content) ? Infinity : shown) },
    );
  }

  private contentOf({ seed, change, source: other, fromTheStart }: View): Content {
    const own = this.content.value;
    const base = { ...own, draft: undefined, atTable: own.atTable && !fromTheStart && !other };
    const source = other ?? (change ? this.sources.changed(base, change) : scenarioSource(own.source));
    const usual = base.atTable ? `${own.game?.seed}/0` : source.seed;
    return this.checked({ ...base, source: { ...source, seed: seed ?? usual } });
  }

  /** Throws unless the content loads. Returns it with any game on show fitted to its scenario. */
  private checked(content: Content): Content {
    const scenario = this.sources.load(content.source);
    if (holdsGame(scenario) && content.source !== this.store.saved.source)
      new Findings(scenario.file).refuse([], 'a game is started under Table, and the text holds no "table" or "game"');
    const game = gameOnShow(content);
    return game ? { ...content, game: atTable(scenario, game).game } : content;
  }

  /** `typed` is text to keep as a draft if its fight turns out not to play. */
  private commit(content: Content, { group, onShown }: ChangeOptions = {}, typed?: string, kept = true): void {
    const old = this.content.value;
    const isSameFight =
      isSameSource(old.source, content.source) &&
      old.source.seed === content.source.seed &&
      old.game === content.game &&
      old.atTable === content.atTable;
    this.failure.value = undefined;
    if (isSameFight && old.draft === content.draft) {
      if (this.view.value) this.show(old, undefined, onShown);
      return;
    }
    batch(() => {
      const takeBack = this.store.push(content, group, kept);
      if (isSameFight && !this.view.value) return;
      // Only playing it shows that a pin no longer fits its dice.
      this.show(content, undefined, onShown, () => {
        takeBack(typed);
        if (this.fight.value?.content.source !== old.source) this.show(old, undefined);
      });
    });
  }

  private step(way: keyof History): void {
    batch(() => {
      const wasAtTable = this.content.value.atTable;
      if (!this.store.step(way)) return;
      const content = this.content.value;
      this.failure.value = undefined;
      this.show(content, undefined, () => (wasAtTable || content.atTable) && this.playback.pauseAt(this.present));
    });
  }

  private show(
    content: Content,
    view: View | undefined,
    onShown?: (fight: Fight) => void,
    takeBack?: () => void,
  ): void {
    const onFailed = (error: unknown): void => {
      takeBack?.();
      this.fail(error);
    };
    this.showing.show(content, this.sources.load(content.source), { view, onShown, onFailed });
  }
}
