import { batch, computed, signal } from "@preact/signals";
import { turnOrder } from "../scenario/compile.ts";
import { Editable } from "../scenario/editable.ts";
import { DROPPED, ScenarioError } from "../scenario/problems.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { type Fight, fail, failure, fight, openFight } from "./fight.ts";
import { type Encounter, newEncounter, remember, store } from "./keep/shelf.ts";
import { tab } from "./mode.ts";
import { pauseAt, selected } from "./playback.ts";
import { type Source, scenarioOf, scenarioSource } from "./source.ts";

// Every change to a fight is a change to its text. That makes undo, saving and sharing one mechanism each.

const MOST_UNDONE = 200;

/** What is being worked on. The fight on show follows it, a moment later. */
export const encounter = signal<Encounter | undefined>(undefined);
const past = signal<readonly Source[]>([]);
const future = signal<readonly Source[]>([]);
export const canUndo = computed(() => past.value.length > 0);
export const canRedo = computed(() => future.value.length > 0);

type OnShown = (shown: Fight) => void;

/** Makes this the encounter on show, if it loads. One that is not `kept` is stored only once it is changed. */
export function openEncounter(opened: Encounter, onShown?: OnShown, onFailed?: () => void): void {
  const begin: OnShown = (shown) => {
    failure.value = selected.value = undefined;
    past.value = future.value = [];
    adopt({ ...opened, name: shown.timeline.layout.scenario.name });
    const { table } = shown.timeline.layout.scenario;
    if (table) tab.value = "Table";
    pauseAt(table ? Infinity : 0);
    onShown?.(shown);
  };
  openFight(opened.source, begin, onFailed);
}

export function openSource(source: Source, onShown?: OnShown, kept = true): void {
  openEncounter(newEncounter(source, kept), onShown);
}

function adopt(next: Encounter): void {
  encounter.value = next;
  remember(next);
  if (next.kept) store(next, (copy) => encounter.value?.id === next.id && adopt({ ...encounter.value, ...copy }));
}

let loaded: { key: string; scenario: Scenario } | undefined;
let lastGroup: string | undefined;

function load(source: Source): Scenario {
  const key = JSON.stringify([source.text, source.version, source.rulesFiles]);
  if (loaded?.key !== key) loaded = { key, scenario: scenarioOf(source) };
  return loaded.scenario;
}

/** A change to a variant that is on show starts an encounter of its own. */
function subject(): Encounter | undefined {
  const { variantOf, label: _, ...source } = fight.value?.source ?? {};
  if (!variantOf) return encounter.value;
  past.value = future.value = [];
  return newEncounter(source as Source, false);
}

interface Options {
  /** Changes of one group that follow each other are undone together. */
  readonly group?: string;
  readonly onShown?: OnShown;
  /** It changes the encounter itself, even while a variant is on show. */
  readonly pastVariant?: boolean;
}

/**
 * Changes the scenario, as one step to undo. `scenario` is the loaded form of what `file` holds at the outset.
 * A change that makes it invalid shows the error and changes nothing. Returns whether it was made.
 */
export function edit(change: (file: Editable, scenario: Scenario) => void, options: Options = {}): boolean {
  const current = options.pastVariant ? encounter.value : subject();
  if (!current) return false;
  try {
    if (current.draft !== undefined)
      throw new Error("The text has an error. Mend it or discard it first, under Edit and then Text.");
    const old = scenarioSource(current.source);
    const file = new Editable(old.text);
    const before = load(current.source);
    const name = current.source.file.replace(/(\.replay)?\.json$/i, ".yaml");
    const written = (): Source => ({ ...old, file: name, text: file.toString() });
    change(file, before);
    if (before.table) keepTurn(file, before, load(written()));
    const source = written();
    refuseNewlyDropped(before, load(source));
    commit(current, source, true, options);
    return true;
  } catch (error) {
    fail(error instanceof ScenarioError ? inFormWords(error) : error);
    return false;
  }
}

/** In a scenario of version 1, what is no longer valid is only dropped. That is no way to treat what is typed now. */
function refuseNewlyDropped(before: Scenario, after: Scenario): void {
  const [old, now] = [before, after].map(({ warnings }) => warnings.filter(({ sinceVersion1 }) => sinceVersion1));
  if (now.length <= old.length) return;
  const added = now.filter(({ path }) => !old.some((one) => String(one.path) === String(path)));
  throw new ScenarioError(
    after.file,
    added.map((one) => ({ ...one, message: one.message.replace(DROPPED, "") })),
  );
}

/** Someone who uses the forms has not seen the file or its lines. */
function inFormWords({ problems }: ScenarioError): string {
  const sentences = problems.map(({ path, message }) => {
    const key = path.findLast((step) => typeof step === "string" && step !== "value" && step !== "pins");
    return key && !path.includes("pins") ? `${key}: ${message}` : message;
  });
  return `Not changed. ${sentences.join("\n")}`;
}

/** A game at the table stays at the same turn when someone joins or leaves the order. */
function keepTurn(file: Editable, before: Scenario, after: Scenario): void {
  const [was, now] = [before, after].map(turnOrder);
  if (!after.table || String(was) === String(now)) return;
  const played = was.slice(0, after.table.turn);
  file.set(["table", "turn"], now.findLastIndex((id) => played.includes(id)) + 1);
}

/** Text that does not load is kept as a draft, and the fight stays as it was. Throws what is wrong with it. */
export function editText(text: string): void {
  const current = subject();
  if (!current) return;
  const source = { ...scenarioSource(current.source), text };
  try {
    load(source);
  } catch (error) {
    adopt({ ...current, draft: text, kept: true });
    throw error;
  }
  // A seed that is typed in the text is the one that is meant.
  const seed = load(source).seed === fight.value?.timeline.layout.scenario.seed ? current.source.seed : undefined;
  commit(current, { ...source, seed }, true, { group: "text" });
}

export function discardDraft(): void {
  if (encounter.value) adopt({ ...encounter.value, draft: undefined });
}

export function reseed(seed: string | undefined, onShown?: OnShown): void {
  const current = encounter.value;
  const restart: OnShown = (shown) => {
    pauseAt(0);
    onShown?.(shown);
  };
  if (current)
    commit(current, { ...scenarioSource(current.source), seed }, current.kept, { onShown: restart }, current.draft);
}

function commit(current: Encounter, source: Source, kept: boolean, { group, onShown }: Options, draft?: string): void {
  const before = { past: past.value, future: future.value };
  batch(() => {
    if (group === undefined || group !== lastGroup) past.value = [...past.value.slice(1 - MOST_UNDONE), current.source];
    lastGroup = group;
    future.value = [];
    failure.value = undefined;
  });
  // Only playing it shows that a pin no longer fits its dice.
  const takeBack = (): void => {
    [past.value, future.value] = [before.past, before.future];
    adopt({ ...(encounter.value ?? current), source: current.source, draft: group === "text" ? source.text : draft });
  };
  show({ ...current, source, kept, draft }, onShown, takeBack);
}

function show(next: Encounter, onShown?: OnShown, onFailed?: () => void): void {
  adopt({ ...next, name: load(next.source).name });
  openFight(next.source, onShown, onFailed);
}

function travel(from: typeof past, to: typeof past): void {
  const [current, source] = [encounter.value, from.value.at(-1)];
  if (!current || !source) return;
  if (current.draft !== undefined) {
    fail("The text has an error. Mend it or discard it before you undo.");
    return;
  }
  lastGroup = undefined;
  batch(() => {
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, current.source];
    show({ ...current, source }, ({ timeline }) => timeline.layout.scenario.table && pauseAt(Infinity));
  });
}

export const undo = (): void => travel(past, future);
export const redo = (): void => travel(future, past);
