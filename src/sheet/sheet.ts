import { borrowedNumbers } from "../narrate/briefing/briefing.ts";
import { listed } from "../narrate/words.ts";
import type { Odds } from "../odds/results.ts";
import { gameName } from "../rules/game-names.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { type Fight, fightOf, markOf } from "./fight.ts";
import { mapBlocks } from "./map/map.ts";
import { type Block, present, type Sheet, type StatBlock, sentences } from "./model.ts";
import { oddsBlocks } from "./odds.ts";
import { roundBlocks } from "./round.ts";
import { ruleEntries } from "./rules.ts";
import { scopeOf } from "./scope.ts";
import { creatureBlocks } from "./stat-blocks/creatures.ts";
import { placedStatBlock } from "./stat-blocks/hazard.ts";
import { thingBlocks } from "./stat-blocks/things.ts";
import { placedWeatherBlock } from "./stat-blocks/weather.ts";

export interface SheetOptions {
  /** What `odds` found for this same scenario. Without them the sheet has none. */
  readonly odds?: Odds;
  /** For a scenario that is not as its file has it: what it is, such as "a variant: a DC of 13". */
  readonly variant?: string;
}

export const MARKS_NOTE =
  "What is marked ours has a number that is Stormgrid's own, as is any ruling on what the game's text leaves open.";

function gameWords({ isGame, round, world, setup, voice }: Fight): string {
  if (!isGame) return "";
  const next = world.inRound ? setup.order[world.turn] : undefined;
  const moment = next
    ? `in round ${round}, ${world.acting ? "during" : "before"} the turn of ${voice.cause(next.id)}`
    : `at the ${world.inRound ? "end" : "start"} of round ${round}`;
  const dead = world.creatures.filter(({ status }) => status === "dead").map(({ id }) => voice.creature(id).name);
  return sentences(
    `This is a game in progress, as it stands ${moment}.`,
    dead.length > 0 && `Dead, and left out: ${listed(dead)}.`,
  );
}

export const asBlock = (block: StatBlock): Block => ({ type: "stat-block", ...block });

/** Of hazards that are alike but for their place and their course, only the first has it all. */
function hazardBlocks(fight: Fight): StatBlock[] {
  const firsts = new Map<string, StatBlock>();
  return fight.hazards.map((hazard) => {
    const own = placedStatBlock(fight, hazard);
    const block = { ...own, name: `${own.name} (${markOf(fight, hazard)})` };
    const { kind, changes } = fight.scenario.hazards[hazard.index];
    const key = JSON.stringify([kind, changes]);
    const first = firsts.get(key);
    if (!first) {
      firsts.set(key, block);
      return block;
    }
    const isNew = ({ label, text }: StatBlock["entries"][number]): boolean =>
      ![...first.entries, ...first.turn].some((one) => one.label === label && one.text === text);
    const isSameShape = first.entries.every(
      ({ label }) => label === "Course" || block.entries.some((one) => one.label === label),
    );
    if (!isSameShape) return block;
    return {
      ...block,
      about: `As ${first.name}, but for these.`,
      entries: [...block.entries, ...block.turn].filter(isNew),
      turn: [],
    };
  });
}

/** All that a GM needs to run a scenario's fight on paper. For a game at the table, it is of where that stands. */
export function sheetOf(scenario: Scenario, { odds, variant }: SheetOptions = {}): Sheet {
  const fight = fightOf(scenario);
  const scope = scopeOf(fight);
  const { name, description, houseRules, whatIf } = scenario;
  const borrowed = borrowedNumbers(scenario);
  const creatures = creatureBlocks(fight, scope);
  const sections = {
    Map: mapBlocks(fight),
    "Each round": roundBlocks(fight, scope),
    Creatures: present<Block>(...creatures, borrowed.length > 0 && { type: "paragraph", text: sentences(...borrowed) }),
    Hazards: hazardBlocks(fight).map(asBlock),
    Weather: fight.weather.map((one) => asBlock(placedWeatherBlock(fight, one))),
    "Buildings and objects": thingBlocks(fight, scope),
    Rules: [{ type: "entries", entries: ruleEntries(fight.idiom, scope) } as const],
    Odds: odds ? oddsBlocks(fight, odds) : [],
  };
  return {
    title: name,
    about: present(
      description,
      sentences(
        gameWords(fight),
        variant && `This sheet is of ${variant}.`,
        whatIf && "It has the scenario's what-if changes.",
      ),
      sentences(
        `${gameName(fight.idiom.book.id)}${houseRules.length > 0 ? `, with ${listed(houseRules)}` : ""}.`,
        MARKS_NOTE,
      ),
    ),
    sections: Object.entries(sections).flatMap(([title, blocks]) => (blocks.length > 0 ? [{ title, blocks }] : [])),
  };
}
