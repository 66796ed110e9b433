import { computed, signal } from "@preact/signals";
import { encounter, fight, forPlayers } from "../current.ts";
import { EncounterOdds, type Page } from "./encounter-odds.ts";
import { crew } from "./workers.ts";

// The page reads the open encounter's odds from here.

const encounterWithFight = computed(() => (fight.value && !forPlayers ? encounter() : undefined));
/** There are none until an encounter has opened, nor in the players' window. */
export const openOdds = signal<EncounterOdds | undefined>(undefined);

export const oddsPage = signal<Page>("Summary");

encounterWithFight.subscribe((next) => {
  openOdds.peek()?.close();
  openOdds.value = next && new EncounterOdds(next, crew);
});

/** `openOdds`, for components that are drawn only while there is a fight, and so can rely on it. */
export const currentOdds = (): EncounterOdds => openOdds.value as EncounterOdds;

const shown = computed(() => openOdds.value?.shown.value);

/** The scenario of the fight on show, and its summary and danger map. */
export const oddsScenario = computed(() => shown.value?.scenario);
export const summary = {
  answer: computed(() => shown.value?.summary.answer.value),
  progress: computed(() => shown.value?.summary.progress.value),
  failure: computed(() => shown.value?.summary.failure.value),
  cancel: (): void => shown.value?.summary.cancel(),
};
export const overlay = computed(() => openOdds.value?.overlay.value);
