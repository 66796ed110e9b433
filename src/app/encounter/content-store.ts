import { computed, signal } from "@preact/signals";
import { isRecording } from "../../replay/recording.ts";
import type { Sources } from "./changes.ts";
import { type Content, upgraded } from "./content.ts";
import { afterChange, everyContent, type History, NO_HISTORY, stepped } from "./history.ts";
import { randomId, type SavedEncounter, type Storage } from "./saved.ts";

interface State {
  readonly content: Content;
  readonly history: History;
}

/** An encounter's content and its undo history. Each change to them is saved. */
export class ContentStore {
  readonly id = signal("");
  /** Whether it is stored. A gallery fight is not, until it is changed. */
  readonly kept = signal(false);
  readonly content = computed(() => this.state.value.content);
  readonly canUndo = computed(() => this.state.value.history.past.length > 0);
  readonly canRedo = computed(() => this.state.value.history.future.length > 0);
  /** The encounter as it was opened. */
  readonly saved: SavedEncounter;
  /** A replay that is stored stays as it is. A change to it starts another encounter. */
  isReplay: boolean;

  private readonly state;
  private readonly storage: Storage;
  private readonly sources: Sources;
  private lastGroup: string | undefined;

  constructor(saved: SavedEncounter, storage: Storage, sources: Sources) {
    const { source, draft, game, atTable, history = NO_HISTORY } = saved;
    this.saved = saved;
    this.storage = storage;
    this.sources = sources;
    this.state = signal<State>({ content: upgraded({ source, draft, game, atTable }), history });
    this.id.value = saved.id;
    this.kept.value = saved.kept;
    this.isReplay = isRecording(source.text);
  }

  /** While it opens: replaces the content, with no step to undo and without saving. */
  replace(content: Content): void {
    this.state.value = { ...this.state.value, content };
  }

  /** Call once it has opened. `original` is the content before any `replace`. */
  saveOpened(original: Content): void {
    if (this.kept.value) this.save(this.isReplay ? { ...this.state.value, content: original } : this.state.value);
  }

  /**
   * Adds a step to undo, or joins the last one if that is of the same `group`. With `keeps`, it is stored from now on.
   * Returns a function that takes the change back. That keeps the draft if there is one, or else makes `typed` the
   * draft.
   */
  push(content: Content, group: string | undefined, keeps: boolean): (typed?: string) => void {
    const before = this.state.value;
    const old = before.content;
    const history = afterChange(before.history, old, content, group !== undefined && group === this.lastGroup);
    this.lastGroup = group;
    if (this.isReplay) this.id.value = randomId();
    this.isReplay = false;
    this.kept.value ||= keeps;
    this.setState({ content, history });
    return (typed) => {
      this.lastGroup = undefined;
      const drafted = { ...old, draft: this.content.value.draft ?? typed };
      if (drafted.draft === undefined) this.setState(before);
      else this.setState({ content: drafted, history: afterChange(before.history, old, drafted, false) });
    };
  }

  /** Undoes or redoes one step. Returns whether there was one. */
  step(way: keyof History): boolean {
    const next = stepped(this.state.value.history, this.content.value, way);
    if (!next) return false;
    this.lastGroup = undefined;
    this.kept.value = true;
    this.setState(next);
    return true;
  }

  *pastTexts(): Generator<string> {
    const { content, history } = this.state.value;
    for (const { source } of everyContent({ ...history, future: [] }, content)) yield source.text;
  }

  private setState(state: State): void {
    this.state.value = state;
    this.save(state);
  }

  private save({ content, history }: State): void {
    const { name } = this.sources.load(content.source);
    const saved = { ...this.saved, ...content, history, name, id: this.id.value, kept: this.kept.value };
    this.storage.save(saved, (id) => {
      this.id.value = id;
    });
  }
}
