import type { Point } from "../../../grid/cell.ts";
import { Grid } from "../../../grid/grid.ts";
import { rulesetOf } from "../../../rules/index.ts";
import { DEFAULT_LEVEL } from "../../../rules/party.ts";
import { ROLES } from "../../../rules/ruleset.ts";
import { loadLike } from "../../../scenario/load.ts";
import { footprintOf } from "../../../scenario/resolve/creatures.ts";
import { NEUTRAL } from "../../../scenario/resolve/teams.ts";
import type { Scenario } from "../../../scenario/scenario.ts";
import type { Editable } from "../../../scenario/text/editable.ts";
import { addCreature, cellUnder } from "../changes/pieces.ts";
import type { Play } from "../changes/play.ts";

// What the creature tool places.

/** In place of a kind. No kind's id has a space. */
export const WHOLE_PARTY = "whole party";

export interface NewCreature {
  readonly kind: string;
  /** Where these are absent, they are what suits the kind. */
  readonly team?: string;
  readonly tactic?: string;
  readonly level?: number;
}

/** The side and the tactic that a kind starts with. */
export function choiceOf({ book, party = "party" }: Scenario, kind: string): Required<Omit<NewCreature, "level">> {
  const { ready, bystander, base = kind } = book.creatures[kind] ?? {};
  if (bystander) return { kind, team: NEUTRAL, tactic: base === "livestock" ? "flee" : "shelter" };
  const isHero = kind === WHOLE_PARTY || ready || /(^|-)(adventurer|archer|fighter|healer|caster|scout)$/.test(kind);
  // If only foes are on the map so far, they are what the loader takes for the party.
  return { kind, team: isHero ? (party === FOES ? "party" : party) : FOES, tactic: "skirmish" };
}

const FOES = "foes";

/** The tool's choice outlives an encounter, and the next one's rules may lack that kind. */
export function chosenIn(scenario: Scenario, choice: NewCreature): Required<NewCreature> {
  const { book } = scenario;
  const isThere =
    choice.kind === WHOLE_PARTY ? rulesetOf(book.id).readyParty : Object.hasOwn(book.creatures, choice.kind);
  return { level: DEFAULT_LEVEL, ...choiceOf(scenario, isThere ? choice.kind : "adventurer"), ...(isThere && choice) };
}

/** Returns the id of the first. */
export function addCreatures(
  file: Editable,
  scenario: Scenario,
  choice: NewCreature,
  point: Point,
  play: Play = {},
): string {
  const { kind: chosen, team, tactic, level } = chosenIn(scenario, choice);
  const { book, map } = scenario;
  const grid = new Grid(map.layout);
  const [first] = (chosen === WHOLE_PARTY ? ROLES : [chosen]).map((kind, i) => {
    const { size: name, ready } = book.creatures[kind];
    const size = footprintOf(name, grid.hex, book.settings);
    const entry = { kind, ...(ready && { level }), team, tactic };
    const now = i === 0 ? scenario : loadLike(scenario, file.get([]) as object);
    return addCreature(file, now, entry, size, cellUnder(grid, size, point), play);
  });
  return first;
}
