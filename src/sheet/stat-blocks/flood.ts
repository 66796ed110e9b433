import { FLOOD_DEPTH } from "../../engine/hazards/shapes/channel.ts";
import { listed, signed } from "../../narrate/words.ts";
import type { FloodKind } from "../../rules/ruleset.ts";
import { cellWords } from "../../scenario/words.ts";
import { hasCliffs } from "../fight.ts";
import { type Entry, entry, present } from "../model.ts";
import { spreadWords, wallWords } from "./moves.ts";
import { sizeWords } from "./perils.ts";
import { breakingWords, facesWords } from "./shape.ts";
import { mayMeet, type Subject } from "./subject.ts";

// What a flood has in its stat block, and does on its turn.

export function floodEntries(subject: Subject<FloodKind>): Entry[] {
  const {
    idiom,
    kind: { flood },
    peril,
  } = subject;
  return present(
    entry(
      "Getting out",
      `A whole turn and a ${idiom.check(flood.getOut)} reach the nearest bank. One in it can do nothing else, and a walk into it ends the turn.`,
      mayMeet(subject, hasCliffs) && "A climb out of its way is as hard.",
    ),
    entry(
      "Spares",
      sizeWords(idiom, peril),
      `It passes below a flyer, and below anyone ${idiom.length(flood.depth ?? FLOOD_DEPTH)} or more above its bed.`,
    ),
  );
}

export function floodTurn(subject: Subject<FloodKind>): Entry[] {
  const { idiom, kind, course } = subject;
  const { initiative, notice, holdOn, washes } = kind.flood;
  const way = course.moves === "path" ? `, by way of ${listed(course.path.map(cellWords))}` : "";
  return present(
    entry(
      "Notice",
      `On its first turn only, roll d20${initiative < 0 ? "" : "+"}${signed(initiative)} for it.`,
      `Each creature that this move will reach takes a turn first if its ${idiom.roll(notice, false)} beats that.`,
    ),
    entry(
      "Move",
      `Move its front ${idiom.length(kind.speed)} down its channel${way}. All of the channel behind stays covered.`,
      wallWords(subject),
    ),
    entry("Spread", spreadWords(subject), kind.spreads && "It never rises above its own level."),
    entry("Walls", kind.stopsAtWalls && breakingWords(subject)),
    entry("Sweep", `Each creature in it, from upstream down, ${facesWords(subject)}.`),
    entry(
      "Wash",
      `Each of them also makes a ${idiom.check(holdOn, true)}, or is washed ${idiom.length(washes)} downstream.`,
      "An obstacle or the front ends the ride, with no more damage.",
    ),
  );
}
