import { computed } from "@preact/signals";
import type { Address } from "../../dice/pins.ts";
import { type Game, lastStep, type MoveEntry } from "../../scenario/game/game.ts";
import { messageOf } from "../../scenario/problems.ts";
import * as play from "../../table/play.ts";
import type { Content } from "./content.ts";
import type { Encounter } from "./encounter.ts";
import { gameOnShow } from "./fight.ts";

/** What the GM does at an encounter's table. Each change is a step to undo, and each returns whether it was made. */
export class Table {
  /** The scenario with its game, while that is on show. */
  readonly scenario = computed(() => {
    const { content, scenario, view } = this.encounter;
    const game = gameOnShow(content.value);
    return game && !view.value ? play.atTable(scenario.value, game) : undefined;
  });
  readonly world = computed(() => this.scenario.value && lastStep(this.scenario.value.game).world);
  /** What accepting would play, or why nothing can be. */
  readonly preview = computed(() => {
    try {
      return this.scenario.value && play.preview(this.scenario.value);
    } catch (error) {
      return messageOf(error);
    }
  });
  private readonly encounter: Encounter;

  constructor(encounter: Encounter) {
    this.encounter = encounter;
  }

  /** In place of any game that there is. */
  start(): boolean {
    const scenario = this.encounter.scenario.value;
    return this.setAtTable(true, ({ source }) => play.newGame(scenario, source.seed ?? scenario.seed));
  }

  resume(): boolean {
    return this.setAtTable(true, ({ game }) => game);
  }

  /** The game waits, and the fight on show is the simulated one again. */
  leave(): boolean {
    return this.setAtTable(false, ({ game }) => game);
  }

  /** Drops the game. */
  end(): boolean {
    return this.setAtTable(false, () => undefined);
  }

  accept(): boolean {
    const { selected } = this.encounter.playback;
    const ending = this.scenario.value?.game.pending ? undefined : this.world.value?.acting?.id;
    const isMade = this.change(play.accept);
    // One who was selected only by being dragged gives way to whoever is next.
    if (isMade && ending !== undefined && selected.value === ending) selected.value = undefined;
    return isMade;
  }

  move(entry: MoveEntry): boolean {
    return this.change((scenario) => play.makeMove(scenario, entry));
  }

  takeBack(): boolean {
    return this.change(({ game }) => play.takeBack(game));
  }

  /** `null` sets the roll aside, and with nothing the seed decides again. */
  typeRoll(address: Address, typed: string | null | undefined): boolean {
    return this.change(({ game }) => play.typeRoll(game, address, typed), `roll ${Object.values(address)}`);
  }

  setSelfPlaying(team: string, playsItself: boolean): boolean {
    return this.change(({ game }) => play.setSelfPlaying(game, team, playsItself));
  }

  private setAtTable(atTable: boolean, gameOf: (content: Content) => Game | undefined): boolean {
    const { encounter } = this;
    return encounter.update((content) => ({ ...content, atTable, game: gameOf(content) }), {
      onShown: () => encounter.playback.pauseAt(encounter.present),
    });
  }

  /** Changes the game, and animates any new events from where the game stood. */
  private change(next: (scenario: play.AtTable) => Game, group?: string): boolean {
    const [scenario, { playback }] = [this.scenario.value, this.encounter];
    if (!scenario) return false;
    const [stood, wasPlaying] = [playback.duration.value, playback.playing.value];
    const onShown = (): void => {
      if (playback.duration.value === stood) return;
      if (!wasPlaying) playback.seek(stood);
      if (playback.duration.value < stood || !playback.autoplay()) playback.pauseAt(Infinity);
    };
    return this.encounter.update((content) => ({ ...content, game: next(scenario) }), { group, onShown });
  }
}
