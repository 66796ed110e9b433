import { computed, signal } from "@preact/signals";
import type { Account } from "../../importers/account.ts";
import { encounter } from "../current.ts";
import { tab } from "../mode.ts";
import type { Asked } from "./jobs.ts";

/** What an import made of its files. */
export interface Report {
  /** The id of the encounter that the files went into. `text` is its text just after the import. */
  readonly id: string;
  readonly text: string;
  readonly isNew: boolean;
  readonly accounts: readonly Account[];
  /** The ids of the creatures that it added or changed. */
  readonly creatures: readonly string[];
  /** For taking another floor, or more creatures, from the same files. */
  readonly files: readonly File[];
  readonly asked: Asked;
}

/** Of the last import that brought a map or a picture of one, and of the last that brought creatures. */
const [lastMap, lastCreatures] = [signal<Report | undefined>(undefined), signal<Report | undefined>(undefined)];
const lastScene = signal<Report | undefined>(undefined);
const [isDismissed, isReviewed] = [signal(false), signal(false)];

/** The report, unless another encounter is open or the import has been undone. */
function ifStillApplies(report: Report | undefined): Report | undefined {
  const open = encounter();
  if (report?.id !== open.id.value) return undefined;
  for (const text of open.pastTexts()) if (report.isNew || text === report.text) return report;
  return undefined;
}

const mapReport = computed(() => ifStillApplies(lastMap.value));
/** Of the import that made the open map. It outlasts those of pictures that are added to it. */
export const sceneReport = computed(() => ifStillApplies(lastScene.value));
export const creaturesReport = computed(() => ifStillApplies(lastCreatures.value));
/** The report in the banner above the map. `reviewReport` is the one in the panel beside it. */
export const bannerReport = computed(() => (isDismissed.value ? undefined : mapReport.value));
export const reviewReport = computed(() =>
  isReviewed.value || encounter().view.value ? undefined : creaturesReport.value,
);

export function showReports(map: Report | undefined, creatures: Report | undefined): void {
  if (map) [lastMap.value, isDismissed.value] = [map, false];
  if (map?.isNew) lastScene.value = map;
  if (creatures) [lastCreatures.value, isReviewed.value] = [creatures, false];
}

export function dismissBanner(): void {
  isDismissed.value = true;
}

export function endReview(): void {
  isReviewed.value = true;
}

tab.subscribe(endReview);
