import type { JSX } from "preact";
import { oddsSentences } from "../../narrate/odds/odds.ts";
import { oddsScenario, openOdds } from "../odds/current.ts";

export function OddsHeadline(): JSX.Element | null {
  const [odds, scenario] = [openOdds.value?.headline.value, oddsScenario.value];
  return odds && scenario?.creatures.length ? <p class="headline">{oddsSentences(scenario, odds)[0]}</p> : null;
}
