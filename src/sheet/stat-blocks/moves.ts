import { SEEPS_UP_TO } from "../../engine/hazards/moves/mover.ts";
import type { Course } from "../../engine/setup.ts";
import { CLIFF } from "../../grid/terrain/heights.ts";
import { listed } from "../../narrate/words.ts";
import type { FunnelKind } from "../../rules/ruleset.ts";
import { cellWords } from "../../scenario/words.ts";
import { hasCliffs, hasDrops } from "../fight.ts";
import type { Idiom } from "../idiom.ts";
import { knownMoves } from "../map/course.ts";
import { type Maybe, present, sentences } from "../model.ts";
import { mayMeet, type Subject } from "./subject.ts";

// How a hazard moves, and how it spreads.

export function directionDieOf({ hex }: Idiom): string {
  return hex ? "d6" : "d8";
}

const AFTER_PATH = {
  stay: "It stays at the last.",
  loop: "Then it goes round them again.",
  lift: "It is gone at the end of the round in which it reaches the last.",
};

function wayWords(subject: Subject<FunnelKind>, course: Course, isAfterPath = false): string {
  const { idiom, kind, placed } = subject;
  const far = idiom.length(kind.speed);
  const die = directionDieOf(idiom);
  const rolled = `Roll a ${die} on the direction rose, and move it ${far} that way`;
  const isAimless = !isAfterPath && !(placed && knownMoves(placed.fight, placed.hazard).length > 0);
  switch (course.moves) {
    case "random":
      return `${rolled}.`;
    case "fire":
      return `${rolled}, stopping before a step that would take it off the fire.`;
    case "drift":
      return `Move it ${far} with the wind. Roll a d6: on a 1 it veers one direction to the left, and on a 6 one to the right.`;
    case "straight":
      return sentences(`Move it ${far} straight on.`, isAimless && `If it has no heading yet, roll a ${die} for one.`);
    case "downhill":
      return sentences(
        `Move it ${far} down the steepest slope, and straight on where the ground is level. It never climbs.`,
        isAimless && `With no slope and no heading yet, roll a ${die} for one.`,
      );
    case "chase": {
      const target = course.target && placed?.fight.voice.creature(course.target).name;
      return `Move it up to ${far} towards ${target ? `${target}, or failing that ` : ""}the nearest creature that it could catch.`;
    }
    case "path":
      return sentences(
        `Move it ${far} along its path, by way of ${listed(course.path.map(cellWords))}.`,
        course.afterPath === "wander"
          ? `From the turn after that: ${wayWords(subject, ownCourse(kind), true)}`
          : AFTER_PATH[course.afterPath],
      );
  }
}

/** The way that a kind moves where no path is drawn for it. */
export function ownCourse({ moves = "random" }: Pick<FunnelKind, "moves">): Course {
  return moves === "chase" ? { moves, target: undefined } : { moves };
}

const WHEN_BLOCKED = {
  stay: "It stays while its way is blocked.",
  bounce: "It glances off, or comes straight back, with the rest of its move, and keeps that heading.",
  downhill: "It then goes on by the steepest open way down.",
  flow: "Only the part that meets them stops.",
};

function fillWords({ idiom, kind }: Subject): string {
  return kind.speed <= SEEPS_UP_TO
    ? `It fills out its shape again by one ${idiom.cell} a step, even right behind a wall.`
    : `It fills out its shape again from each side by one ${idiom.cell} in two steps, but never right behind a wall.`;
}

export function wallWords(subject: Subject, whenBlocked: keyof typeof WHEN_BLOCKED = "stay"): string {
  const { idiom, kind } = subject;
  if (!kind.stopsAtWalls) return "No wall stops it.";
  const cliffs = mayMeet(subject, hasCliffs) && `a rise of ${idiom.length(CLIFF)}`;
  const stops = listed(present("Walls", "shut doors", "anything solid", cliffs));
  const verb = whenBlocked === "bounce" ? "turn it" : "stop it";
  return sentences(`${stops} ${verb}.`, WHEN_BLOCKED[whenBlocked], whenBlocked === "flow" && fillWords(subject));
}

function boundWords({ placed }: Subject, whenBlocked: keyof typeof WHEN_BLOCKED = "stay"): string[] {
  const isTurned = whenBlocked === "bounce" || whenBlocked === "downhill";
  return (placed?.hazard.type === "funnel" ? placed.hazard.bounds : []).map(({ name, area }) =>
    name === "edge"
      ? isTurned
        ? "The map's edge acts as a wall."
        : "It stops at the map's edge."
      : `It stays wholly within ${cellWords(area.from)} to ${cellWords(area.to)}.`,
  );
}

export function moveWords(subject: Subject<FunnelKind>): Maybe<string> {
  const { kind, course, placed } = subject;
  // A wall that has turned it aside has ended its path.
  const isDeflected = placed?.fight.world.funnels[placed.hazard.index].deflected && course.moves === "path";
  const way = isDeflected ? ownCourse({ moves: kind.whenBlocked === "downhill" ? "downhill" : "straight" }) : course;
  return (
    kind.speed > 0 &&
    sentences(
      wayWords(subject, way, isDeflected),
      wallWords(subject, kind.whenBlocked),
      ...boundWords(subject, kind.whenBlocked),
    )
  );
}

export function spreadWords(subject: Subject): Maybe<string> {
  const { idiom, kind } = subject;
  const { spreads, spreadLimit, steeredBy = [], stopsAtWalls, speed } = kind;
  if (!spreads) return undefined;
  const far = idiom.length(spreads);
  const isHilly = mayMeet(subject, (fight) => hasDrops(fight) || !fight.setup.terrain.heights.isFlat);
  return sentences(
    steeredBy.includes("wind")
      ? `Grow it by ${far} downwind, half as far one direction off the wind, a quarter as far two off, and no other way.`
      : `Grow it by ${far} in every direction.`,
    steeredBy.includes("uphill") && isHilly && "Uphill it always goes the whole distance, and downhill half as far.",
    steeredBy.includes("downhill") && "It never grows uphill, and on the level only half as far.",
    steeredBy.includes("fuel") && "It keeps off water, sand, cellars and solid ground.",
    spreadLimit && `It grows by at most ${idiom.length(spreadLimit)} in all.`,
    stopsAtWalls ? "Walls, shut doors and cliffs hold it back." : speed === 0 && "No wall stops it.",
    ...(speed === 0 ? boundWords(subject) : []),
  );
}
