import type { Aim, AimedPath, AimPart, AimReading } from "../../advice/aim/aim.ts";
import { MOSTLY } from "../../advice/aim/bounds.ts";
import type { Passed } from "../../advice/aim/passing.ts";
import { type Cell, mapArea, sameCell } from "../../grid/cell.ts";
import { Grid } from "../../grid/grid.ts";
import { Footprint } from "../../grid/shapes/footprint.ts";
import { THREAT_RANGE } from "../../odds/counting/threats.ts";
import { sidesOf } from "../../odds/sides.ts";
import { lastStep, placeOf } from "../../scenario/game/game.ts";
import type { Scenario, ScenarioHazard } from "../../scenario/scenario.ts";
import { capital, cellWords, count } from "../../scenario/words.ts";
import { courseWords } from "../briefing/briefing.ts";
import { whatIfNote } from "../briefing/what-if-note.ts";
import { distanceWords } from "../distances.ts";
import { estimateWords, percent, thousands } from "../figures.ts";
import { bearing, hazardName, listed, thingName } from "../words.ts";

const MOST_NAMED = 8;

function hazardOf({ hazard }: Aim, { hazards }: Scenario): ScenarioHazard {
  return hazards.find(({ id }) => id === hazard) as ScenarioHazard;
}

const quoted = (parts: readonly AimPart[]): string => listed(parts.map(({ outcome }) => `"${outcome}"`));
const missedWords = (parts: readonly AimPart[]): string =>
  listed(parts.map((part) => `"${part.outcome}" (wanted ${wantedWords(part)})`));
const lastReading = ({ before, after = before }: AimPart): AimReading => after;

/** Whether the wish is met, in a sentence or two. */
export function aimHeadline(answer: Aim, scenario: Scenario): string {
  const { verdict, path, parts } = answer;
  const name = hazardName(scenario, hazardOf(answer, scenario));
  const missed = parts.filter((part) => !lastReading(part).isMet);
  if (verdict === "running" || verdict === "cancelled") {
    const start = verdict === "running" ? "So far" : "It was stopped before the check on fresh seeds. By then";
    if (!path) return `${start}, no path ${verdict === "running" ? "has" : "had"} done better than ${name}'s own way.`;
    const meets = missed.length === 0 ? "seems to meet the wish" : `fails on ${missedWords(missed)}`;
    return `${start}, the best path for ${name} ${meets}.`;
  }
  if (verdict === "already") return `${capital(name)} meets the wish as it is, and no path that was tried does better.`;
  if (verdict === "met") {
    const isMetBefore = parts.every(({ before }) => before.isMet);
    return isMetBefore
      ? `${capital(name)} meets the wish as it is, but this path does so with more to spare.`
      : `This path for ${name} ${parts.some((part) => lastReading(part).isClose) ? "probably " : ""}meets the wish.`;
  }
  if (answer.tried === 0)
    return `There is no room for any path for ${name}. As it is, it fails on ${missedWords(missed)}.`;
  const start = `No path that was tried for ${name} meets ${parts.length > 1 ? "all of " : ""}the wish`;
  return path
    ? `${start}. This is the nearest, and it fails on ${missedWords(missed)}.`
    : `${start}, and none comes nearer than its own way, which fails on ${missedWords(missed)}.`;
}

/** "at least 80%", "under 5%" or "32 to 48 on average". */
export function wantedWords({ bound: { least, most, isStrict }, isChance }: AimPart): string {
  const figure = (value: number): string =>
    `${Number((value * (isChance ? 100 : 1)).toPrecision(3))}${isChance ? "%" : ""}`;
  const words =
    least !== undefined && most !== undefined
      ? `${figure(least)} to ${figure(most)}`
      : least !== undefined
        ? `${isStrict ? "over" : "at least"} ${figure(least)}`
        : `${isStrict ? "under" : "at most"} ${figure(most ?? 0)}`;
  return isChance ? words : `${words} on average`;
}

export function metWords(part: AimPart): string {
  const { isMet, isClose } = lastReading(part);
  return `${isClose ? "probably " : ""}${isMet ? "met" : "not met"}`;
}

function partSentence(part: AimPart): string {
  const { outcome, before, after, isChance } = part;
  const figures = after
    ? `goes from ${estimateWords(before, isChance)} to ${estimateWords(after, isChance)}`
    : `is ${estimateWords(before, isChance)}`;
  return `"${capital(outcome)}" ${figures}. Wanted ${wantedWords(part)}: ${metWords(part)}.`;
}

function namesOf(passed: readonly Passed[], scenario: Scenario): string {
  const names = passed.slice(0, MOST_NAMED).map(({ what, id }) => {
    if (what === "creatures") return scenario.creatures.find((one) => one.id === id)?.name ?? id;
    if (what === "labels") return `the place marked "${id}"`;
    const thing = [...scenario.map[what]].find((one) => one.id === id);
    return thing ? thingName(scenario, thing) : id;
  });
  return listed([...names, ...(passed.length > MOST_NAMED ? [`${passed.length - MOST_NAMED} more`] : [])]);
}

function edgeWords({ map }: Scenario, { within, size }: ScenarioHazard, at: Cell): string {
  const { from, to } = within ?? mapArea(map);
  const { before, after } = new Footprint(new Grid(map.layout), size);
  const gaps = [at[0] - before - from[0], to[0] - at[0] - after, at[1] - before - from[1], to[1] - at[1] - after];
  const side = ["west", "east", "north", "south"][gaps.indexOf(Math.min(...gaps))];
  return `the ${side} edge${within ? " of its area" : ""}`;
}

/** Where it starts and goes, and what lies there. */
export function pathSentences(answer: Aim, { from, to, passes }: AimedPath, scenario: Scenario): string[] {
  const { game, map, hazards } = scenario;
  const [hazard, grid] = [hazardOf(answer, scenario), new Grid(map.layout)];
  const here = game ? lastStep(game).world.funnels[hazards.indexOf(hazard)].at : hazard.at;
  const comes = sameCell(from, here) ? "starts where it does now" : `comes in at ${edgeWords(scenario, hazard, from)}`;
  const start = game ? "From where it stands, it goes" : `It ${comes}, and goes`;
  const ways = to.map((cell, i) => bearing(grid, to[i - 1] ?? from, cell)).filter((way, i, all) => way !== all[i - 1]);
  const [crossed, near] = [true, false].map((wanted) => passes.filter(({ isInTheWay }) => isInTheWay === wanted));
  const lies = [
    ...(crossed.length > 0 ? [`In its way ${crossed.length > 1 ? "are" : "is"} ${namesOf(crossed, scenario)}.`] : []),
    ...(near.length > 0 ? [`Close beside it ${near.length > 1 ? "are" : "is"} ${namesOf(near, scenario)}.`] : []),
  ];
  const { course } = hazard;
  return [
    `${start} ${ways.join(", then ")}: ${[from, ...to].map(cellWords).join(" to ")}.`,
    ...(lies.length > 0 ? lies : ["No creature or building is in its way."]),
    ...(course.moves === "path" ? [] : [`Without the path, it ${courseWords({ ...hazard, within: undefined })}.`]),
  ];
}

/** Why a part may be out of reach, and what else to change. */
export function reachSentences(answer: Aim, scenario: Scenario): string[] {
  const { verdict, parts, range, tried } = answer;
  if (verdict !== "unmet" || tried === 0) return [];
  const hazard = hazardOf(answer, scenario);
  const beyond = parts.filter(({ isOutOfReach }) => isOutOfReach);
  if (beyond.length === 0)
    return parts.length > 1 ? ["Each part was met by some path, but never all at once. Try loosening one."] : [];
  const wrecks = hazard.type === "funnel" && hazard.rules.mph !== undefined;
  const distance = distanceWords(scenario.book, new Grid(scenario.map.layout), range);
  return [
    ...(parts.length > 1 ? [`No path met the bound on ${quoted(beyond)}, even at the cost of the rest.`] : []),
    !wrecks && beyond.some(({ isAboutThings }) => isAboutThings)
      ? `It has no wind ("mph") with which to wreck buildings and objects.`
      : `It covers ${distance} in ${scenario.game ? "what is left of " : ""}the fight. Its size, speed or damage may need to change.`,
  ];
}

/** What the words were taken to mean, and what the figures rest on. */
export function aimNotes(answer: Aim, scenario: Scenario): string[] {
  const { parts, fights, tried, trials, isChecked } = answer;
  const says = (words: RegExp): boolean => parts.some(({ outcome }) => words.test(outcome));
  const [party] = sidesOf(scenario);
  const range = distanceWords(scenario.book, new Grid(scenario.map.layout), THREAT_RANGE);
  const notes = [
    parts.some(({ isBoundAssumed }) => isBoundAssumed) &&
      `A part with no bound is wanted most of the time: in at least ${percent(MOSTLY.least ?? 0)} of fights.`,
    says(/\b(threatened|endangered|in danger)\b/i) &&
      `Threatened means that a hazard comes within ${range}, or crosses where a creature ${scenario.game ? "stands now" : "started"}.`,
    parts.some(
      ({ isAboutThings, outcome }) =>
        isAboutThings && /\b(go|goes|gone|wrecked|ruined)\b(?! down| over)/i.test(outcome),
    ) &&
      scenario.map.buildings.length > 0 &&
      "A building goes if it loses walls, and half of its walls or of its roof.",
    party.members.length < scenario.creatures.length &&
      says(/\b((every|some|any|no) ?(one|body)\b(?! (in|of|on) (?!danger|shelter))|deaths?\b)/i) &&
      `"Everyone", "someone" and "a death" are about the party alone.`,
    scenario.game &&
      `Each fight plays on from round ${placeOf(scenario.game).round} of the game, and nothing that was played changes.`,
    ...whatIfNote(scenario),
    `It tried ${count(tried, "path")} in ${thousands(trials)} fights. The figures are from ${thousands(fights)} ${
      isChecked ? "fresh ones for each, with 95% intervals" : "of the search's own, which flatter the best path"
    }.`,
  ];
  return notes.filter((note) => typeof note === "string");
}

/** The verdict and the path, each part of the wish, what stands in the way, and the notes. */
export function aimParagraphs(answer: Aim, scenario: Scenario): string[][] {
  const { path, parts, fights } = answer;
  if (fights === 0) return [["It was stopped before any path had been tried."]];
  return [
    [aimHeadline(answer, scenario), ...(path ? pathSentences(answer, path, scenario) : [])],
    parts.map(partSentence),
    reachSentences(answer, scenario),
    aimNotes(answer, scenario),
  ].filter((sentences) => sentences.length > 0);
}

export function aimSentences(scenario: Scenario, answer: Aim): string[] {
  return aimParagraphs(answer, scenario).flat();
}
