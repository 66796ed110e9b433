import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { type Aim, aim } from "../../advice/aim/aim.ts";
import { whyNoPath } from "../../advice/aim/aimed.ts";
import { hazardName, thingName } from "../../narrate/words.ts";
import type { Crew } from "../../odds/workers/crew.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { writeVariation } from "../../scenario/variants/vary.ts";
import type { Encounter } from "../encounter/encounter.ts";
import { startOfView } from "../encounter/fight.ts";
import type { View } from "../encounter/showing.ts";
import { Question } from "../odds/question.ts";

/** A wish that this scenario can read, to start from. */
export function suggestedWish(scenario: Scenario): string {
  const building = scenario.map.buildings.find(({ rules }) => !rules.fence);
  const wrecks = scenario.hazards.some(({ type, rules }) => type === "funnel" && rules.mph !== undefined);
  const goes = building && wrecks ? `, ${thingName(scenario, building)} goes,` : ",";
  return `everyone is threatened${goes} and a death is under 5%`;
}

/** "Aim the hazard" for one encounter: what was asked, the answer, and looking at it or applying it. */
export class EncounterAim {
  readonly wish = signal("");
  readonly keepStart = signal(false);
  readonly picked = signal<string | undefined>(undefined);
  /** The wish is not among them, since its field keeps what is typed. */
  readonly choices = { keepStart: this.keepStart, picked: this.picked };
  /** The picked hazard, or else the first that can take a path. */
  readonly index = computed(() => {
    const [scenario, picked] = [this.scenario.value, this.picked.value];
    const index = scenario.hazards.findIndex(({ id }) => id === picked);
    return index >= 0
      ? index
      : Math.max(
          0,
          scenario.hazards.findIndex((_, i) => !whyNoPath(scenario, i)),
        );
  });
  readonly question = new Question<Aim>();
  /** From when a path is applied until the next change. */
  readonly isApplied = signal(false);
  /** The fight with the path that was found, once the search has ended. */
  readonly view = computed((): View | undefined => {
    const { variation, hazard, example } = this.question.answer.value ?? {};
    if (!variation || this.question.progress.value !== undefined) return undefined;
    const scenario = this.scenario.value;
    const aimed = scenario.hazards.find(({ id }) => id === hazard);
    if (!aimed) return undefined;
    const label = `a variant: ${hazardName(scenario, aimed)} on a new path`;
    return { label, seed: example, change: (file, own) => writeVariation(file, own, variation) };
  });
  readonly isOnShow = computed(() => {
    const change = this.view.value?.change;
    return change !== undefined && this.encounter.view.value?.change === change;
  });

  readonly scenario: ReadonlySignal<Scenario>;
  private readonly encounter: Encounter;
  private readonly crew: Crew | undefined;
  private readonly dispose: () => void;
  private suggested = "";

  /** `scenario` is the encounter's own, from where any game stands. */
  constructor(encounter: Encounter, scenario: ReadonlySignal<Scenario>, crew?: Crew) {
    this.encounter = encounter;
    this.scenario = scenario;
    this.crew = crew;
    this.dispose = scenario.subscribe((now) => {
      this.question.forget();
      this.isApplied.value = false;
      if (this.wish.peek() === this.suggested) this.wish.value = this.suggested = suggestedWish(now);
    });
  }

  close(): void {
    this.dispose();
    this.question.forget();
  }

  /** The path comes on show at the end if `isWatched`, so that it does not interrupt one who has gone on to other things. */
  async find(isWatched = (): boolean => true, trials?: number): Promise<void> {
    const { question, crew } = this;
    const scenario = this.scenario.value;
    const asked = {
      crew,
      trials,
      wish: this.wish.value,
      hazard: scenario.hazards[this.index.value]?.id,
      keepStart: this.keepStart.value,
    };
    if (this.isOnShow.value) this.encounter.stopLooking();
    this.isApplied.value = false;
    question.forget();
    question.ask((options) => aim(scenario, { ...options, ...asked }));
    const { settled } = question;
    await settled;
    if (settled === question.settled && isWatched()) this.show();
  }

  /** Paused at the start, or where the game stands. */
  show(): void {
    const [view, { playback }] = [this.view.value, this.encounter];
    if (view) this.encounter.look(view, (fight) => playback.pauseAt(startOfView(fight)));
  }

  /** As one step to undo. The encounter keeps its seed. */
  apply(): void {
    const { encounter } = this;
    const [change, hazard] = [this.view.value?.change, this.question.answer.value?.hazard];
    if (!change || !(this.isOnShow.value ? encounter.keepView({ withSeed: false }) : encounter.edit(change))) return;
    this.isApplied.value = true;
    // A hazard that is selected shows its path.
    encounter.playback.selected.value = hazard;
  }
}
