import type { JSX } from "preact";
import { oddsSentences } from "../../narrate/odds/odds.ts";
import { oddsScenario, summary } from "../odds/current.ts";

/** An estimate from fewer than these misleads at a glance. */
const ENOUGH_FIGHTS = 500;

export function OddsHeadline(): JSX.Element | null {
  const [odds, scenario] = [summary.answer.value, oddsScenario.value];
  const isReady = odds && (odds.trials >= ENOUGH_FIGHTS || summary.progress.value === undefined);
  return isReady && scenario?.creatures.length ? <p class="headline">{oddsSentences(scenario, odds)[0]}</p> : null;
}
