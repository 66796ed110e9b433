import type { Listing } from "../narrate/briefing/rulebook.ts";
import { gameName } from "../rules/game-names.ts";
import { rulesetOf } from "../rules/index.ts";
import type { Rulebook } from "../rules/ruleset.ts";
import { Idiom } from "./idiom.ts";
import { type Block, present, type Sheet, type StatBlock } from "./model.ts";
import { ruleEntries } from "./rules.ts";
import { scopeOfAll } from "./scope.ts";
import { asBlock, MARKS_NOTE } from "./sheet.ts";
import { creatureStatBlock } from "./stat-blocks/creatures.ts";
import { hazardStatBlock } from "./stat-blocks/hazard.ts";
import { buildStatBlock, objectStatBlock } from "./stat-blocks/things.ts";
import { weatherStatBlock } from "./stat-blocks/weather.ts";

// A rulebook by itself, with no fight.

const TITLES = { hazards: "Hazards", weather: "Weather", creatures: "Creatures", builds: "Builds", objects: "Objects" };

/** One kind of a rulebook, or its settings. */
export function statBlockIn(
  book: Rulebook,
  section: Listing["section"],
  id = "",
  hex = book.grid === "hex",
): StatBlock {
  const idiom = new Idiom(book, hex);
  switch (section) {
    case "settings":
      return { name: "Rules", about: "", entries: ruleEntries(idiom, scopeOfAll(book)), turn: [] };
    case "hazards":
      return hazardStatBlock(book, id, { hex });
    case "weather":
      return weatherStatBlock(idiom, id);
    case "creatures":
      return creatureStatBlock(idiom, book.creatures[id]);
    case "builds":
      return buildStatBlock(book.builds[id]);
    case "objects":
      return objectStatBlock(idiom, book.objects[id]);
  }
}

export interface KindsOptions {
  readonly title?: string;
  readonly description?: string;
}

/** The stat blocks of all that house rules add or change. With no house rules, those of the ruleset's hazards and weather. */
export function sheetOfKinds(book: Rulebook, { title, description }: KindsOptions = {}): Sheet {
  const written = rulesetOf(book.id);
  const sections = Object.keys(TITLES) as (keyof typeof TITLES)[];
  const changedIn = (section: keyof typeof TITLES): string[] =>
    Object.keys(book[section]).filter((id) => book[section][id] !== written[section][id]);
  const changedRules = statBlockIn(book, "settings").entries.filter(({ mark }) => mark === "house");
  const isPlain = changedRules.length === 0 && sections.every((section) => changedIn(section).length === 0);
  const idsIn = (section: keyof typeof TITLES): string[] =>
    isPlain && (section === "hazards" || section === "weather") ? Object.keys(book[section]) : changedIn(section);
  const game = gameName(book.id);
  return {
    title: title ?? game,
    about: present(description, title ? `${game}. ${MARKS_NOTE}` : MARKS_NOTE),
    sections: [
      ...sections.map((section) => {
        const ids = idsIn(section);
        const blocks = ids.map((id) => statBlockIn(book, section, id));
        // Several kinds may share a name, as the tiers of a tornado do.
        const isShared = ({ name }: StatBlock): boolean => blocks.filter((other) => other.name === name).length > 1;
        return {
          title: TITLES[section],
          blocks: blocks.map((block, i) =>
            asBlock(isShared(block) ? { ...block, name: `${block.name} (${ids[i]})` } : block),
          ),
        };
      }),
      { title: "Rules", blocks: present<Block>(changedRules.length > 0 && { type: "entries", entries: changedRules }) },
    ].filter(({ blocks }) => blocks.length > 0),
  };
}
