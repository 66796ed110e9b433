import { TRAIL_HEIGHT } from "../../engine/hazards/trail.ts";
import { compilePeril, type Peril } from "../../engine/perils/peril.ts";
import { capital } from "../../scenario/words.ts";
import type { Idiom } from "../idiom.ts";
import { type Entry, entry, type Maybe, present, sentences } from "../model.ts";
import { outcomeName, perilWords, testLabel } from "./perils.ts";
import type { Subject } from "./subject.ts";

// What any hazard can have around it: a front, a pull and a trail.

export function facesWords({ idiom, peril }: Subject): string {
  if (!peril.test) return "takes the effect";
  return `${peril.test.type === "check" ? "makes" : "faces"} the ${testLabel(idiom, peril).toLowerCase()}`;
}

export function shapeWords({ idiom, kind: { size, across } }: Subject): string {
  const own = size[idiom.hex ? "hex" : "square"];
  if (!across) return `${idiom.footprint(own)}.`;
  const { minQ, maxQ } = idiom.footprintOf(own);
  return `A front ${idiom.span(across)} wide and ${idiom.span(maxQ - minQ + 1)} deep, centred on its course and square to its heading.`;
}

export function belowWords(idiom: Idiom, height: number): string {
  return height === 1 ? "anyone who is off the ground" : `anyone ${idiom.length(height)} or more above the ground`;
}

function pullWords(subject: Subject): Maybe<string> {
  const { idiom, kind, peril } = subject;
  const { reach, pull, stopsAtWalls } = kind;
  if (!reach || !pull) return undefined;
  const dragged = `is dragged ${idiom.length(pull)} towards ${"flood" in kind ? "the middle of its channel" : "its centre"}, unhurt`;
  return sentences(
    `A creature that starts its turn within ${idiom.span(reach)} of its edge${stopsAtWalls ? ", with no wall in between," : ""}`,
    peril.test ? `${facesWords(subject)}, and on ${outcomeName(peril, "hit")} ${dragged}.` : `${dragged}.`,
    "A wall ends the drag.",
  );
}

/** Some trails only slow or hide. */
export function isFaced({ test, effects }: Peril): boolean {
  return test !== undefined || effects.hit.length > 0;
}

function trailWords({ idiom, kind: { trail } }: Subject): Maybe<string> {
  if (!trail) return undefined;
  const { lasts, slows, hides, height = TRAIL_HEIGHT, source } = trail;
  const peril = compilePeril(trail, idiom.rules);
  const harms = isFaced(peril);
  const time = lasts === undefined ? "for good" : `for ${idiom.time(lasts)}, counting that round`;
  return sentences(
    `${source ? `${capital(source)} stays` : "It stays"} on each ${idiom.cell} that the hazard has left, ${time}.`,
    slows && "Steps in it cost double.",
    hides && "It blocks sight.",
    harms && `Once a round, on entering it or starting a turn in it: ${perilWords(idiom, peril)}`,
    !harms && slows && trail.upTo && `It does not slow a creature larger than ${idiom.sizeLimit(trail.upTo)}.`,
    (harms || slows) && `It lies below ${belowWords(idiom, height)}.`,
  );
}

export function shapeEntries(subject: Subject): Entry[] {
  return present(
    entry("Pull", pullWords(subject)),
    entry("Trail", trailWords(subject)),
    entry("Sight", subject.kind.blocksSight && "Nobody sees into it, out of it or through it, beyond a neighbour."),
  );
}

/** For the walls that have hit points, if the map has any. */
export function breakingWords({ idiom, kind: { damage, nonlethal, stopsAtWalls }, placed }: Subject): Maybe<string> {
  if (!damage || nonlethal || !placed?.fight.setup.breakables.length) return undefined;
  return `Roll ${idiom.dice(damage)} once. Each wall or door ${stopsAtWalls ? "in its way" : "that it swept"} breaks if that is at least its hit points${stopsAtWalls ? ", and then does not stop it" : ""}.`;
}
