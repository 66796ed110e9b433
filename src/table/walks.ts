import { movementLeft } from "../engine/actions/turn.ts";
import { floodAt } from "../engine/hazards/shapes/water.ts";
import { isTrailDue } from "../engine/hazards/trail.ts";
import type { World } from "../engine/world.ts";
import { type Cell, sameCell } from "../grid/cell.ts";
import { STEP } from "../grid/search/way.ts";
import { distanceWords, feetInCell } from "../narrate/distances.ts";
import { Voice } from "../narrate/voice.ts";
import { compile } from "../scenario/compile/compile.ts";
import { lastStep } from "../scenario/game/game.ts";
import { ScenarioError } from "../scenario/problems.ts";
import { capital } from "../scenario/words.ts";
import { actorAt } from "./actor.ts";
import { cliffWords, type Descent, goesRound, walkEntry } from "./cliffs.ts";
import { type AtTable, tryPassing } from "./play.ts";

/** The whole cells that the creature whose turn is open can still go. */
export function cellsLeft(scenario: AtTable): number {
  const actor = actorAt(scenario);
  return actor ? Math.max(0, Math.floor(movementLeft(actor) / STEP)) : 0;
}

export interface DragOutlook {
  /** The cells that it would go through. */
  readonly path: readonly Cell[];
  readonly words: string;
  /** It cannot be done, or leads into something. */
  readonly warns: boolean;
}

/** What dropping a token here would do: its way, its cost, and what it meets. It tells of no roll. */
export function dragOutlook(
  scenario: AtTable,
  how: "walk" | "move",
  on: string,
  to: Cell,
  descent?: Descent,
): DragOutlook {
  const before = lastStep(scenario.game).world;
  const voice = new Voice(scenario);
  const from = [...before.creatures, ...before.funnels].find(({ id }) => id === on)?.at ?? to;
  try {
    const { events, world } = tryPassing(
      scenario,
      how === "walk" ? walkEntry(scenario, on, to, descent) : { do: how, on, to },
    );
    const walks = events.flatMap((event) =>
      event.type === "walk" || event.type === "funnel-move" ? [event.path] : [],
    );
    const placed = events.find((event) => event.type === "place" && event.rule === "intervention");
    const path = placed?.type === "place" ? [from, placed.to] : walks.flat();
    const end = path.at(-1) ?? from;
    const setup = compile(scenario);
    const creature = setup.creaturesById.get(on);
    const water = creature && floodAt({ setup, world: world as World }, creature, end);
    const risks = events.flatMap((event) => {
      // Some hazards give one who walks in their roll.
      const isMet =
        (event.type === "attack" || event.type === "check") &&
        ["attack", "save", "helpless", "unavoidable"].includes(event.rule);
      if (event.rule === "walked-in" || (isMet && how === "walk" && setup.funnels.some(({ id }) => id === event.by)))
        return [`into ${voice.cause(event.by ?? "")}`];
      if (event.type === "check" && event.rule === "leave-pit") return ["needs a check to climb out of the pit"];
      if (event.rule === "headwind") return ["needs a check against the wind"];
      return event.type === "check" && event.rule === "get-out" ? ["needs a check to get out of the water"] : [];
    });
    for (const hazard of creature && how === "walk" ? setup.trails : [])
      if (creature && path.slice(1).some((at) => isTrailDue({ setup, world: before as World }, hazard, creature, at)))
        risks.push(`into the trail of ${voice.cause(hazard.id)}`);
    const cliffs = cliffWords(events, on, voice);
    risks.push(...cliffs);
    if (water && walks.length + Number(Boolean(placed)) > 0) risks.push(`into ${voice.cause(water.id)}`);
    const spent = Math.floor((world.acting?.spent ?? 0) / STEP) - Math.floor((before.acting?.spent ?? 0) / STEP);
    const left = cellsLeft(scenario) * (feetInCell(scenario.book) ?? 1);
    const notes = [
      how === "move"
        ? "placed by the GM, at no cost"
        : spent > 0 && `${distanceWords(scenario.book, voice.grid, spent)} of ${left}`,
      events.some(({ rule }) => rule === "get-down") && "gets down first",
      events.some(({ rule }) => rule === "stand-up") && "stands up first",
      events.some(({ rule }) => rule === "open-door") && "opens a door",
      how === "walk" && cliffs.length === 0 && goesRound(scenario, on, to) && "goes round a cliff",
      how === "walk" && risks.length === 0 && !sameCell(end, to) && "gets no further this turn",
      ...risks,
    ];
    const words = capital(notes.filter(Boolean).join("; "));
    return { path: path.length > 0 ? path : [from, to], words, warns: risks.length > 0 };
  } catch (error) {
    if (error instanceof ScenarioError) return { path: [from, to], words: capital(error.message), warns: true };
    throw error;
  }
}
