import { amount, chanceWords, intervalWords } from "../narrate/figures.ts";
import { NO_FIGHTS, oddsParagraphs, trialsWords } from "../narrate/odds/odds.ts";
import type { Odds } from "../odds/results.ts";
import { count } from "../scenario/words.ts";
import type { Fight } from "./fight.ts";
import { type Block, present, sentences } from "./model.ts";

export function oddsBlocks({ scenario, creatures, hazards, voice }: Fight, odds: Odds): Block[] {
  if (odds.trials === 0) return [{ type: "paragraph", text: NO_FIGHTS }];
  const { headline, outcomes, neutrals, ground, ...provisos } = oddsParagraphs(scenario, odds);
  const hasHazards = hazards.length > 0;
  const rows = creatures.map(({ id, index }) => {
    const { caught, down, dead, damage } = odds.creatures[index];
    const chances = [...(hasHazards ? [caught] : []), down, dead].map(chanceWords);
    return [voice.creature(id).name, ...chances, `${amount(damage.mean)} (${intervalWords(damage, false)})`];
  });
  const paragraph = (...parts: string[]): Block => ({ type: "paragraph", text: sentences(...parts) });
  const span = scenario.game ? "" : `Over ${count(scenario.rounds, "round")}:`;
  return present<Block>(
    paragraph(span, ...headline, ...outcomes, ...neutrals, ...ground),
    rows.length > 0 && {
      type: "table",
      head: present("Creature", hasHazards && "Caught", "Down", "Dead", "Mean damage"),
      rows,
    },
    paragraph(...Object.values(provisos).flat(), trialsWords(odds)),
  );
}
