import { positionOf } from "../../engine/hazards/shapes/extent.ts";
import { isFloodSpec } from "../../engine/hazards/spec.ts";
import { compilePeril } from "../../engine/perils/peril.ts";
import type { Hazard } from "../../engine/setup.ts";
import { areaAround } from "../../grid/cell.ts";
import { CellSet } from "../../grid/shapes/cell-set.ts";
import { bearing, signed } from "../../narrate/words.ts";
import { rulesetOf } from "../../rules/index.ts";
import type { HazardKind, Rulebook } from "../../rules/ruleset.ts";
import { USUAL_INITIATIVE } from "../../scenario/compile/turn-order.ts";
import { lookUp, unknownName } from "../../scenario/names.ts";
import { Findings } from "../../scenario/problems.ts";
import { capital, cellWords } from "../../scenario/words.ts";
import type { Fight } from "../fight.ts";
import { Idiom } from "../idiom.ts";
import { knownCourse } from "../map/course.ts";
import { type Entry, entry, type Maybe, present, type StatBlock, sentences } from "../model.ts";
import { floodEntries, floodTurn } from "./flood.ts";
import { additionsOf, funnelEntries, funnelTurn } from "./funnel.ts";
import { ownCourse } from "./moves.ts";
import { originWords, oursIn, withMarks } from "./ours.ts";
import { outcomeEntries, testLabel, testWords } from "./perils.ts";
import { shapeEntries, shapeWords } from "./shape.ts";
import type { Subject } from "./subject.ts";
import { areaWords } from "./things.ts";

function entriesOf(subject: Subject): Entry[] {
  const { idiom, kind, peril } = subject;
  const { speed, spreads, ring, initiative, warning } = kind;
  const test = testWords(idiom, peril);
  const isFlood = isFloodSpec(kind);
  return present(
    entry("Size", shapeWords(subject)),
    entry("Speed", speed > 0 ? `${idiom.span(speed)}.` : spreads ? "It only spreads." : "It stays where it is."),
    entry(
      "Initiative",
      initiative !== undefined &&
        `It acts on ${signed(initiative)}, and loses ties. A creature with no initiative counts as ${USUAL_INITIATIVE}.`,
    ),
    entry("Warning", warning && "Everyone knows of it from the start of the round before it comes."),
    entry("Lasts", kind.lasts && `${idiom.time(kind.lasts)}.`),
    entry("Wind", !isFlood && kind.mph !== undefined && `${kind.mph} mph.`),
    entry("Ring", ring && `${capital(idiom.book.weather[ring.weather].name)} within ${idiom.span(ring.reach)} of it.`),
    entry(testLabel(idiom, peril), test && `${test}${kind.source ? `, for ${kind.source}` : ""}.`),
    ...outcomeEntries(idiom, peril, isFlood ? undefined : additionsOf({ idiom, kind })),
    ...shapeEntries(subject),
    ...(isFlood ? floodEntries({ ...subject, kind }) : funnelEntries({ ...subject, kind })),
  );
}

function turnOf(subject: Subject): Entry[] {
  const { kind } = subject;
  return isFloodSpec(kind) ? floodTurn({ ...subject, kind }) : funnelTurn({ ...subject, kind });
}

const HOLDS = {
  wall: "its way is blocked",
  cliff: "a cliff blocks its way",
  slope: "it cannot climb",
  edge: "it is at the map's edge",
  area: "it is at the edge of its area",
  fire: "it keeps to the fire",
};

function courseWords(fight: Fight, hazard: Hazard): Maybe<string> {
  const { moves: known, heldBy } = knownCourse(fight, hazard);
  const moves = known.map(({ round, path, spreadOver }) =>
    sentences(
      `round ${round}`,
      path.length > 1 && `at ${cellWords(path[path.length - 1])}`,
      spreadOver?.length && `inside ${areaWords(areaAround(spreadOver))}`,
    ),
  );
  const caveat = hazard.rules.stopsAtWalls ? "While the doors and walls stay as they are, it" : "It";
  if (moves.length === 0) return heldBy && `${caveat} stays where it is, since ${HOLDS[heldBy]}.`;
  return sentences(`${caveat} ends ${moves.join(", ")}.`, heldBy && `Then it stays there, since ${HOLDS[heldBy]}.`);
}

const FADING = "Its trail fades";

/** Where it is and how it stands, which is no rule. */
function stateEntries(fight: Fight, hazard: Hazard): Entry[] {
  const { idiom, world, voice, setup, isGame } = fight;
  const { grid } = setup.terrain;
  const { at, phase, lastRound, spent, fadesIn, form, grown, debrisUntil, trail } = world.funnels[hazard.index];
  const isHere = isGame && phase === "down";
  const facing = hazard.type === "funnel" && !hazard.isPlain && positionOf(fight, hazard).facing;
  const heading = facing ? `, heading ${bearing(grid, at, grid.step(at, facing))}` : "";
  return present(
    entry(
      isHere ? "Now" : "Starts",
      `At ${voice.place(at)}${heading}.`,
      !isHere && hazard.start > 1 && `It appears on its turn in round ${hazard.start}, and takes that turn.`,
      lastRound !== null && `It lasts to the end of round ${lastRound}.`,
      spent && "It has to recharge.",
      fadesIn !== null && `Moves left before it fades: ${fadesIn}.`,
      form && `It has become a devil of ${form}.`,
      grown > 0 && hazard.rules.spreadLimit && `It has grown by ${idiom.length(grown)}.`,
      debrisUntil >= fight.round && `It has debris to the end of round ${debrisUntil}.`,
    ),
    entry("Course", courseWords(fight, hazard)),
    entry(
      FADING,
      ...trail.map(
        ({ until, cells }) =>
          until !== null &&
          `After round ${until}, inside ${areaWords(areaAround(CellSet.fromRuns(grid, cells).cells()))}.`,
      ),
    ),
  );
}

function blockOf(subject: Subject, id: string, name: string): StatBlock {
  const { idiom, kind } = subject;
  const { book } = idiom;
  const original = rulesetOf(book.id).hazards[kind.base ?? id];
  // A preset's own kinds are ours, and no house rule on the kind that they extend.
  const base = kind.ours && kind.base ? book.hazards[id] : original;
  // How long it stays is the scenario's business, and no house rule.
  const written = { ...base, lasts: kind.lasts };
  const { placed } = subject;
  const course = placed || isFloodSpec(written) ? subject.course : ownCourse(written);
  const asWritten: Subject = { ...subject, kind: written, peril: compilePeril(written, idiom.rules), course };
  const ours = oursIn(book, id, kind);
  const [entries, writtenEntries] = [subject, asWritten].map(entriesOf);
  const [turn, writtenTurn] = [subject, asWritten].map(turnOf);
  return {
    name: capital(name),
    about: sentences(name === kind.name ? "Hazard." : `${capital(kind.name)}.`, originWords(kind, original)),
    entries: [
      ...(placed ? stateEntries(placed.fight, placed.hazard) : []),
      ...withMarks(entries, writtenEntries, ours),
    ],
    turn: withMarks(turn, writtenTurn, ours),
  };
}

function subjectOf(idiom: Idiom, kind: HazardKind): Subject {
  return { idiom, kind, peril: compilePeril(kind, idiom.rules), course: ownCourse(isFloodSpec(kind) ? {} : kind) };
}

/** A kind of hazard in its game's own words. `book` is a scenario's, with its house rules. */
export function hazardStatBlock(book: Rulebook, kind: string, { hex = book.grid === "hex" } = {}): StatBlock {
  const known = Object.keys(book.hazards);
  const id = lookUp(kind, known) ?? new Findings().refuse(["kind"], unknownName("kind", kind, known));
  return blockOf(subjectOf(new Idiom(book, hex), book.hazards[id]), id, book.hazards[id].name);
}

/** One hazard of a fight, with its place and its course. */
export function placedStatBlock(fight: Fight, hazard: Hazard): StatBlock {
  const { kind: id, rules: kind, course } = fight.scenario.hazards[hazard.index];
  const subject = { idiom: fight.idiom, kind, peril: hazard.peril, course, placed: { fight, hazard } };
  const block = blockOf(subject, id, fight.voice.cause(hazard.id).replace(`the ${kind.name}`, kind.name));
  if (fight.world.funnels[hazard.index].phase !== "gone") return block;
  const left = block.entries.filter(({ label }) => label === "Trail" || label === FADING);
  return { ...block, about: "It is gone, and has left its trail.", entries: left, turn: [] };
}
