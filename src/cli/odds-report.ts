import { amount, chanceWords, percent, thousands } from "../narrate/figures.ts";
import { buildingRows, type Loss, objectRows, rowName, toppledWords } from "../narrate/odds/ground.ts";
import { causeName, felledByName, MANNER_WORDS, oddsParagraphs, trialsWords } from "../narrate/odds/odds.ts";
import { isCutShort, unplayedPhrases } from "../narrate/odds/unplayed.ts";
import type { Chances, Damage, Odds } from "../odds/results.ts";
import { isContest } from "../odds/sides.ts";
import { canThrow } from "../odds/throws.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { capital } from "../scenario/words.ts";
import { table } from "./table.ts";

// The odds as text for a terminal.

const spread = ({ mean, p5, p95 }: Damage): string[] => [amount(mean), `${p5} to ${p95}`];

function tables(scenario: Scenario, chances: Chances): string[] {
  const [contest, throws] = [isContest(scenario), canThrow(scenario)];
  return [
    ...table([
      ["", "Caught", "Down", "Dead", ...(throws ? ["Off the map"] : []), "Mean damage", "In 9 of 10"],
      ...chances.creatures.map(({ caught, down, dead, offMap, damage }, i) => [
        scenario.creatures[i].name,
        ...[caught, down, dead, ...(throws ? [offMap] : [])].map(chanceWords),
        ...spread(damage),
      ]),
    ]),
    "",
    ...table([
      ["", "Anyone down", "Anyone dead", "All down", ...(contest ? ["Wins"] : []), "Mean damage", "In 9 of 10"],
      ...chances.teams.map(({ id, anyDown, anyDead, allDown, wins, damage }) => [
        id,
        ...[anyDown, anyDead, allDown, ...(contest ? [wins] : [])].map(chanceWords),
        ...spread(damage),
      ]),
    ]),
  ];
}

function groundTables(scenario: Scenario, chances: Chances): string[] {
  const lossWords = (loss: Loss): string =>
    loss === "none" ? "no roof" : loss === "already" ? loss : chanceWords(loss);
  const buildings = buildingRows(scenario, chances).map((row) => [
    rowName(row),
    lossWords(row.roof),
    lossWords(row.walls),
  ]);
  const objects = objectRows(scenario, chances).map((row) => [
    rowName(row),
    "toppled" in row ? lossWords(row.toppled) : toppledWords(row),
  ]);
  return [
    ...(buildings.length > 0 ? ["", ...table([["", "Loses roof", "Loses walls"], ...buildings])] : []),
    ...(objects.length > 0 ? ["", ...table([["", "Toppled"], ...objects])] : []),
  ];
}

export function oddsReport(scenario: Scenario, answer: Odds): string[] {
  const { whenCaught, party, seeds, trials } = answer;
  const { headline, assumptions, ...more } = oddsParagraphs(scenario, answer);
  const unplayed = unplayedPhrases(scenario, answer.unplayed);
  const played = scenario.game && answer.table ? answer.table.round - 1 : 0;
  const rounds = [
    ...new Set(Array.from({ length: 10 }, (_, i) => played + Math.ceil(((i + 1) * (scenario.rounds - played)) / 10))),
  ];
  const deaths = [
    ...party.felledBy.map((cause) => [`Felled by ${felledByName(scenario, cause)}`, percent(cause.share)]),
    ...party.deathsByManner.map(({ manner, share }) => [capital(MANNER_WORDS[manner]), percent(share)]),
  ];
  const causes = party.byCause.map((cause) => [
    capital(causeName(scenario, cause)),
    amount(cause.mean),
    percent(cause.share),
  ]);
  const examples = Object.entries({
    ...seeds,
    "a death": party.anyDead.example,
    "all down": party.allDown.example,
    "a wall hit": party.anyHitWall.example,
    "all saved": answer.neutrals?.allSaved.example,
  });
  return [
    headline.join(" "),
    ...assumptions,
    ...Object.values(more).flat(),
    trialsWords(answer),
    "",
    ...tables(scenario, answer),
    ...groundTables(scenario, answer),
    ...(whenCaught.trials > 0 && whenCaught.trials < trials
      ? [
          "",
          `In the ${thousands(whenCaught.trials)} fights in which a hazard catches someone`,
          ...tables(scenario, whenCaught),
        ]
      : []),
    ...(causes.length > 0 ? ["", ...table([["Damage to the party's living", "Mean", "Share"], ...causes])] : []),
    ...(deaths.length > 0 ? ["", ...table([["Deaths in the party", "Share"], ...deaths])] : []),
    ...(isCutShort(unplayed)
      ? ["", "Not played in any fight", ...unplayed.map((phrase) => `  ${capital(phrase)}`)]
      : []),
    "",
    ...table([
      ["Not yet down after round", ...rounds.map(String)],
      ...answer.creatures.map(({ survival }, i) => [
        scenario.creatures[i].name,
        ...rounds.map((round) => percent(survival.up[round])),
      ]),
    ]),
    "",
    "To watch one, give run its --seed",
    ...examples.flatMap(([name, seed]) => (seed ? [`  ${name.padEnd(12)}${seed}`] : [])),
  ];
}
