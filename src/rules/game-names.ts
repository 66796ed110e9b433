import { RULESETS } from "./index.ts";

const SHORT_NAMES = new Map([
  ["square-d20", "Fourth Crusade"],
  ["hex-pool", "Dice pools on hexes"],
  ["pf1e", "Pathfinder, first edition"],
  ["pf2e-kingmaker", "Pathfinder, second edition"],
  ["dnd5e", "Fifth edition"],
  ["osr", "Old-School Essentials"],
]);

/** What a GM calls a ruleset or a forecast's rules. Its id is for files and commands. */
export function gameName(id: string): string {
  return SHORT_NAMES.get(id) ?? RULESETS.find((one) => one.id === id)?.game ?? id;
}

/** Each ruleset's id and name, for a list to pick from. */
export const GAMES = RULESETS.map(({ id }) => [id, gameName(id)] as const);
