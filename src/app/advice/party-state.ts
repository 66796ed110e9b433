import { computed } from "@preact/signals";
import { encounter, table } from "../current.ts";
import { crew } from "../odds/workers.ts";
import { EncounterAdvice, walksIn } from "./encounter-advice.ts";
import { forOpenEncounter } from "./for-encounter.ts";
import { adviceOnShow } from "./page.ts";

export const openAdvice = forOpenEncounter("party", (odds) => new EncounterAdvice(encounter(), table(), odds, crew));

/** The moves to mark on the map: those of the answer that is being read, or else those that a game is following. */
export const markedMoves = computed(() => {
  const open = openAdvice.value;
  if (!open || encounter().view.value) return [];
  const advice = adviceOnShow.value === "What should we do?" ? open.advice.value : undefined;
  return advice ? walksIn(advice) : open.coming.value;
});
