import type { Snapshot, Step } from "../../engine/snapshots.ts";
import { digestOf } from "../../replay/digest.ts";
import { isRecording } from "../../replay/recording.ts";
import { start } from "../../replay/steps.ts";
import { withScript } from "../../scenario/compile/compile.ts";
import { encodeGame } from "../../scenario/game/encoding.ts";
import { warningsInGame } from "../../scenario/game/fit.ts";
import { type Game, lastStep, roundsOf } from "../../scenario/game/game.ts";
import { roundsOn } from "../../scenario/game/recast.ts";
import { withKeys } from "../../scenario/keys.ts";
import { formatProblem } from "../../scenario/problems.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { atTable } from "../../table/play.ts";
import { Layout } from "../../view/layout.ts";
import { Timeline } from "../../view/playback/timeline.ts";
import type { Content } from "./content.ts";
import type { FightResult, Runner } from "./runner.ts";

/** What is on show. Everything on the screen is about this one. */
export interface Fight extends FightResult {
  readonly content: Content;
  /** Its `layout.scenario` is the loaded form of the content's source. */
  readonly timeline: Timeline;
  /** What the odds are about. At the table, its fights start from where the game stands. */
  readonly scenario: Scenario;
  /** The world at the end of each round, as the digest has it. */
  readonly worlds: readonly Snapshot[];
}

// The stage draws the map afresh for each layout, so fights of one scenario share theirs.
const layouts = new WeakMap<Scenario, Layout>();

function layoutOf(scenario: Scenario): Layout {
  const layout = layouts.get(scenario) ?? new Layout(scenario);
  layouts.set(scenario, layout);
  return layout;
}

export function gameOnShow({ game, atTable }: Content): Game | undefined {
  return atTable ? game : undefined;
}

const standings = new WeakMap<object, { of: Scenario; seed: string; scenario: Scenario }>();

/** The scenario with only the last step of a game, also in its source, so that it is quick to send and to vary. */
export function fromWhereItStands(scenario: Scenario, game: Game): Scenario {
  const step = lastStep(game);
  const known = standings.get(step);
  if (known?.of === scenario && known.seed === game.seed) return known.scenario;
  const standing = {
    seed: game.seed,
    steps: [{ ...step, events: [], stops: [], lines: [] }],
    dice: [],
    selfPlaying: [],
  };
  const source = withKeys(scenario.source, { game: { record: encodeGame(standing) } });
  const made = withScript(atTable(scenario, standing), { source });
  standings.set(step, { of: scenario, seed: game.seed, scenario: made });
  return made;
}

/** A game's record as a fight to show. Nothing is played, so it needs no runner. */
export function recordedFight(content: Content, scenario: Scenario, game: Game): Fight {
  const timeline = new Timeline(layoutOf(scenario));
  for (const round of roundsOn(game, scenario)) timeline.add(round, round.lines);
  const worlds = roundsOf(game.steps).map(({ world }) => world);
  return {
    content,
    timeline,
    scenario: fromWhereItStands(scenario, game),
    worlds,
    seed: game.seed,
    digest: digestOf(worlds),
    warnings: warningsInGame(scenario).map((warning) => formatProblem(undefined, warning)),
    isRecorded: false,
  };
}

/** The time at which a view starts to differ from what was played: where the game stands, or else 0. */
export function startOfView({ content, timeline }: Fight): number {
  const game = gameOnShow(content);
  return game ? recordedFight(content, timeline.layout.scenario, game).timeline.duration : 0;
}

/** Only the start of a fight, to show while the rest is worked out. It has no digest. */
export function startOfFight(content: Content, scenario: Scenario): Fight | undefined {
  const timeline = new Timeline(layoutOf(scenario));
  let step: Step;
  try {
    step = start(scenario, { seed: content.source.seed });
  } catch {
    // Playing the whole fight reports the same.
    return undefined;
  }
  timeline.add(step, []);
  const { world } = step;
  return {
    content,
    timeline,
    scenario,
    worlds: [world],
    seed: world.seed,
    digest: "",
    warnings: [],
    isRecorded: false,
  };
}

/** Plays a content's fight. If it has a game on show, the fight plays on from there with the source's seed. */
export async function playedFight(
  content: Content,
  scenario: Scenario,
  runner: Runner,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Fight> {
  const { text, seed } = content.source;
  const game = gameOnShow(content);
  const played = game ? atTable(scenario, game) : scenario;
  const timeline = new Timeline(layoutOf(scenario));
  const job = {
    scenario: played,
    seed: scenario.game ? undefined : seed,
    recording: isRecording(text) ? text : undefined,
  };
  const result = await runner.play(
    job,
    (rounds) => {
      for (const { step, lines } of rounds) timeline.add(step, lines);
      if (!signal.aborted) onProgress(timeline.rounds.length / (played.rounds + 1));
    },
    signal,
  );
  const worlds = timeline.rounds.map(({ world }) => world);
  return { ...result, content, timeline, worlds, scenario: game ? fromWhereItStands(scenario, game) : scenario };
}
