import { computed, signal } from "@preact/signals";
import { forPlayers } from "../current.ts";
import { tab } from "../mode.ts";

export type AdvicePage = "What should we do?" | "Safety map" | "Aim the hazard";

export const advicePage = signal<AdvicePage>("What should we do?");

/** The part of the tab that is being read, if any. Only that part marks the map. */
export const adviceOnShow = computed(() => (tab.value === "Advice" && !forPlayers ? advicePage.value : undefined));
