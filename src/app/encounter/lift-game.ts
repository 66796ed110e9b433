import { listed } from "../../narrate/words.ts";
import { decodeGame } from "../../scenario/game/encoding.ts";
import { valueAt } from "../../scenario/keys.ts";
import { Findings } from "../../scenario/problems.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { FORMAT_VERSION } from "../../scenario/schema/fields.ts";
import { Editable } from "../../scenario/text/editable.ts";
import { gameFromScript } from "../../table/from-script.ts";
import type { Content } from "./content.ts";
import { scenarioOf, scenarioSource, withEditedText } from "./source.ts";

// A file holds its game under `game`, or as a script under `table`. An open encounter holds it beside the text.

export function holdsGame({ source }: Scenario): boolean {
  return Boolean(valueAt(source, "game") || valueAt(source, "table"));
}

/** Takes the game out of a content's text. `note` is for the user. */
export function liftGame(content: Content, scenario: Scenario): { content: Content; note?: string } {
  const source = scenarioSource(content.source);
  const file = new Editable(source.text);
  const withText = (): Content["source"] => withEditedText(source, file.toString());
  const record = file.get(["game", "record"]);
  if (typeof record === "string") {
    const game = scenario.game ?? decodeGame(record, new Findings(source.file));
    file.set(["game"], undefined);
    return { content: { ...content, source: withText(), game, atTable: scenario.game !== undefined } };
  }
  file.set(["table", "active"], undefined);
  const script = scenario.table ? scenario : scenarioOf(withText());
  const { game, unplayed, corrected } = gameFromScript(script, source.seed ?? script.seed);
  for (const { path } of unplayed) file.push([path[1]], file.get(path));
  file.set(["table"], undefined);
  const note =
    corrected.length > 0 && scenario.version !== FORMAT_VERSION
      ? `Since this game was saved, the rules have been corrected for ${listed(corrected)}. Its turns were played again by today's rules, so check that everyone's hit points and places are as you left them.`
      : undefined;
  return { content: { ...content, source: withText(), game, atTable: scenario.table !== undefined }, note };
}
