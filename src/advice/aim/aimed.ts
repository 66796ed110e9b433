import { totalRange } from "../../dice/dice.ts";
import type { Way } from "../../engine/hazards/spec.ts";
import { turnOrder } from "../../scenario/compile/turn-order.ts";
import { lastStep, placeOf } from "../../scenario/game/game.ts";
import { lookUp, unknownName } from "../../scenario/names.ts";
import { Findings } from "../../scenario/problems.ts";
import type { Scenario, ScenarioHazard } from "../../scenario/scenario.ts";

// Which hazards can be given a path, and for how long they would follow it.

/** How it moves by nature, whatever path it has been given. */
export function ownWayOf(hazard: ScenarioHazard): Way | "flood" {
  if (hazard.type === "flood") return "flood";
  return hazard.course.moves === "path" ? (hazard.rules.moves ?? "random") : hazard.course.moves;
}

/** The most moves that it can still make. */
export function movesLeft(scenario: Scenario, index: number): number {
  const { game, rounds, hazards } = scenario;
  const { id, start, lasts } = hazards[index];
  const state = game && lastStep(game).world.funnels[index];
  if (state?.phase === "gone") return 0;
  const now = game ? placeOf(game) : { round: 1, turn: 0 };
  const first = Math.max(start, now.round + Number(now.turn > turnOrder(scenario).indexOf(id)));
  const last = state?.lastRound ?? (lasts ? start + Math.max(1, totalRange(lasts).max) - 1 : rounds);
  return Math.max(0, Math.min(rounds, last) - first + 1);
}

/** Words that can follow its name. */
export function whyNoPath(scenario: Scenario, index: number): string | undefined {
  const { type, rules, start } = scenario.hazards[index];
  const state = scenario.game && lastStep(scenario.game).world.funnels[index];
  if (rules.speed === 0)
    return `${rules.spreads ? "only spreads from where it starts" : "stays where it is"}, so it cannot take a path; give it a speed first`;
  if (state?.phase === "gone") return "is gone from the game";
  if (type === "flood" && state && (state.waypoint > 0 || state.cells))
    return "has begun to run, and another channel would move water that has been played";
  if (start > scenario.rounds) return `comes in round ${start}, after the fight's last`;
  return movesLeft(scenario, index) === 0 ? "has no move left in this fight" : undefined;
}

/** The index of the hazard with this id, or else of the first that can take a path. */
export function hazardToAim(scenario: Scenario, typed: string | undefined): number {
  const findings = new Findings(scenario.file);
  const ids = scenario.hazards.map(({ id }) => id);
  if (ids.length === 0)
    findings.refuse([], `there is no hazard to aim${scenario.weather.length > 0 ? "; weather has no path" : ""}`);
  // Its past is played again from the start, and so would follow the new path.
  if (scenario.table)
    findings.refuse(["table"], "a new path would change what was played; open the file in the app, and aim it there");
  const id =
    typed === undefined
      ? (ids.find((_, i) => !whyNoPath(scenario, i)) ?? ids[0])
      : (lookUp(String(typed), ids) ?? findings.refuse(["hazard"], unknownName("hazard", String(typed), ids)));
  const why = whyNoPath(scenario, ids.indexOf(id));
  return why ? findings.refuse([], `the hazard "${id}" ${why}`) : ids.indexOf(id);
}
