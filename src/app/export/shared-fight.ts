import { fragmentOf } from "../../replay/link.ts";
import { recordingOf } from "../../replay/recording.ts";
import { LIMITS } from "../../scenario/limits.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { Editable } from "../../scenario/text/editable.ts";
import { checkFileSize } from "../../scenario/text/read.ts";
import { clamp } from "../../view/layout.ts";
import type { Timeline } from "../../view/playback/timeline.ts";
import { fileText } from "../encounter/content.ts";
import type { Encounter } from "../encounter/encounter.ts";
import { type Fight, gameOnShow, recordedFight } from "../encounter/fight.ts";

// The fight on show as a link or a file that Stormgrid opens again.

export const loadedScenario = ({ timeline }: Fight): Scenario => timeline.layout.scenario;

export function logsOf({ rounds, lines }: Timeline): string[][] {
  const logs = rounds.map((): string[] => []);
  for (const { round, text } of lines) logs[round].push(text);
  return logs;
}

/** In rounds played: 2.5 is halfway through round 3. Unlike a time, it does not depend on the pace of the animation. */
export function momentAt(timeline: Timeline, time: number): number {
  const round = timeline.roundAt(time);
  const { start, end } = timeline.rounds[round];
  return round === 0 ? 0 : round - 1 + (end > start ? clamp((time - start) / (end - start)) : 1);
}

export function timeAt({ rounds }: Timeline, moment: number): number {
  if (moment <= 0) return 0;
  const round = clamp(Math.ceil(moment), 0, rounds.length - 1);
  const { start, end } = rounds[round];
  return moment >= round ? end : start + (end - start) * (moment - round + 1);
}

export interface Shared {
  readonly fight: Fight;
  readonly moment: number;
  /** The fight on show is a view that plays on from the game. No file can hold that, so the game is shared. */
  readonly isGameInsteadOfView: boolean;
}

export function sharedOf({ view, content, scenario, playback }: Encounter, shown: Fight): Shared {
  const moment = momentAt(shown.timeline, playback.time.peek());
  if (!view.value) return { fight: shown, moment, isGameInsteadOfView: false };
  const game = shown.content.atTable ? gameOnShow(content.value) : undefined;
  // A game that waits belongs to the encounter, and not to another fight that is looked at.
  if (!game)
    return { fight: { ...shown, content: { source: shown.content.source } }, moment, isGameInsteadOfView: false };
  const fight = recordedFight(content.value, scenario.value, game);
  return { fight, moment: fight.timeline.rounds.length - 1, isGameInsteadOfView: true };
}

export function scenarioFile({ fight }: Shared): string {
  return fileText(fight.content, loadedScenario(fight));
}

function withoutTokenPictures(text: string, { creatures }: Scenario): string {
  if (creatures.every(({ picture }) => !picture)) return text;
  const file = new Editable(text);
  for (const [i, { picture }] of creatures.entries()) if (picture) file.set(["creatures", i, "picture"], undefined);
  return file.toString();
}

/** A few creatures' pictures fill a link, so it can be made without them. */
export function linkFragment({ fight, moment }: Shared, withPictures = true): string {
  const { content, digest } = fight;
  const whole = fileText({ ...content, source: { ...content.source, seed: undefined } }, loadedScenario(fight));
  const text = withPictures ? whole : withoutTokenPictures(whole, loadedScenario(fight));
  return fragmentOf({ text, seed: content.source.seed ?? loadedScenario(fight).seed, digest, moment });
}

export function replayFile(shared: Shared): string {
  const { content, timeline, worlds, isRecorded } = shared.fight;
  const recording = isRecorded
    ? JSON.parse(content.source.text)
    : recordingOf(scenarioFile(shared), worlds, logsOf(timeline));
  const text = JSON.stringify({ ...recording, moment: Number(shared.moment.toFixed(4)) });
  checkFileSize(new Blob([text]).size, "the replay", LIMITS.replayBytes);
  return text;
}
