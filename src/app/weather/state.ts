import { computed, signal } from "@preact/signals";
import type { Day } from "../../forecast/day.ts";
import { playersView } from "../../forecast/players.ts";
import type { Path } from "../../scenario/problems.ts";
import type { Editable } from "../../scenario/text/editable.ts";
import { encounter, playback } from "../current.ts";
import { calendarSeed } from "../encounter/calendar-seed.ts";
import { weatherView } from "./fight-view.ts";
import { editForecast, type Outlook, outlookOf } from "./outlook.ts";

export type PageName = "Calendar" | "Set up" | "Many years";

/** What has been picked in the tab. None of it is stored. */
class Choices {
  readonly page = signal<PageName>("Calendar");
  readonly showingPlayers = signal(false);
  /** Today, until another day is picked. */
  readonly day = signal<number | undefined>(undefined);
  /** It holds only for the day and the event that it was picked for. */
  readonly hour = signal<{ readonly during: string; readonly hour: number } | undefined>(undefined);
  readonly editing = signal(false);
  readonly fightRules = signal<string | undefined>(undefined);
  /** The day by which a journey should end. */
  readonly deadline = signal<number | undefined>(undefined);
  readonly years = signal("200");
}

const currentChoices = computed(() => encounter() && new Choices());

/** Each encounter that opens starts with new ones. */
export const choices = (): Choices => currentChoices.value;

const seed = computed(() => calendarSeed(encounter().content.value.source, encounter().scenario.value));

export const outlook = computed(() => outlookOf(encounter().scenario.value, seed.value));

export function visibleDays({ plan, days }: Outlook): readonly Day[] {
  return choices().showingPlayers.value ? playersView(plan, days) : days;
}

export function changeForecast(change: (file: Editable) => void): boolean {
  return editForecast(encounter(), change);
}

export function setAt(path: Path, value: unknown): boolean {
  return changeForecast((file) => file.set(["forecast", ...path], value));
}

export function setKeys(keys: object): boolean {
  return changeForecast((file) => {
    for (const [key, value] of Object.entries(keys))
      file.set(["forecast", key], Array.isArray(value) && value.length === 0 ? undefined : value);
  });
}

export function watchFightAt(shown: Outlook, day: Day, hour: number, rules: string): void {
  encounter().look(weatherView(shown, day, hour, rules, encounter().content.value.game !== undefined), () => {
    playback().pauseAt(0);
    playback().autoplay();
  });
}
