import { sameCell } from "../../grid/cell.ts";
import { bearing } from "../words.ts";
import { type Noun, thing, words } from "./grammar.ts";
import { nameFromId } from "./names.ts";
import { type Passage, RUNNING } from "./passage.ts";
import type { Event, EventOf, Scene } from "./scene.ts";
import { byLandmark, destination, distance, isIndoors, shelterAhead, way, where } from "./where.ts";

const PLAIN_WALKS = {
  walk: "moves",
  route: "moves on",
  search: "searches",
  "walk-back": "heads back",
  "step-aside": "gets out of the way",
  follow: "follows",
};

type Walk = EventOf<"walk">;

function travel(scene: Scene, { path }: Walk): string {
  const [from, to] = [path[0], path[path.length - 1]];
  const end = destination(scene, from, to);
  return sameCell(from, to) ? "round in a circle" : `${way(scene, from, to)}${end ? `, ${end}` : ""}`;
}

const runVerb = (scene: Scene, id: string): string =>
  scene.isAloft(id) ? "flies" : scene.pick(["runs", "dashes", "runs", "races"]);

export function tellWalk(passage: Passage, event: Walk): void {
  const { scene } = passage;
  const { on, rule, path } = event;
  const who = scene.creature(on);
  if (rule === "washed" || rule === "pulled" || rule === "slide") {
    tellForcedMove(passage, event);
    return;
  }
  passage.actor = on;
  if (passage.ahead("climbs", "climbs-down", "falls")) passage.say(who, "reaches the cliff", "routine");
  else if (rule === "advance") passage.say(who, scene.isAloft(on) ? "swoops in" : "closes in", "lead-in");
  else if (rule === "flee" || rule === "shelter" || rule === "to-safety") tellEscape(passage, event);
  else if (rule === "aid" || rule === "to-rescue") {
    const helped = whoIsHelped(passage.events[passage.index + 1]);
    const heading = bearing(scene.scenery.grid, path[0], path[path.length - 1]);
    if (helped) passage.say(who, words`${runVerb(scene, on)} to ${scene.creature(helped)}`);
    else passage.say(who, `hurries ${heading} to help`, path.length > 3 ? undefined : "routine");
  } else passage.say(who, rule === "walk" ? `moves ${travel(scene, event)}` : PLAIN_WALKS[rule], "routine");
}

function whoIsHelped(next: Event | undefined): string | undefined {
  if (next?.type === "check") return next.target;
  return next?.type === "rescue" || next?.type === "heal" ? next.on : undefined;
}

function tellForcedMove(passage: Passage, event: Walk): void {
  const { scene } = passage;
  const { on, by = "", rule, path } = event;
  const who = scene.creature(on);
  if (path.length < 2) passage.say(who, "stays put", "routine");
  else if (rule === "slide") passage.say(who, `slides ${travel(scene, event)}`);
  else {
    const cause = rule === "washed" && scene.voice.verbs(by).moves === "runs" ? thing("the water") : scene.cause(by);
    if (passage.index === 0) passage.topic = `dragged by ${by}`;
    passage.say(cause, words`${rule === "pulled" ? "drags" : "sweeps"} ${who} ${travel(scene, event)}`);
  }
}

function tellEscape(passage: Passage, { on, rule, path }: Walk): void {
  const { scene } = passage;
  const [who, from, to] = [scene.creature(on), path[0], path[path.length - 1]];
  const [end, heading] = [destination(scene, from, to), bearing(scene.scenery.grid, from, to)];
  const led = rule === "to-safety" && inCareOf(scene, on);
  const staysInside = !end && isIndoors(scene, to);
  const goal = rule !== "flee" && shelterAhead(scene, from, to);
  const runs = rule === "flee" && !scene.isAloft(on) ? scene.pick(["flees", "runs", "bolts"]) : runVerb(scene, on);
  if (led) {
    const onward = staysInside ? "further in" : goal ? `towards ${goal}` : heading;
    passage.say(who, words`${led.verb} ${led.noun} ${end ?? onward}`);
    return;
  }
  passage.topic = RUNNING;
  if (end) passage.say(who, end.endsWith("cellar") ? `gets down ${end}` : `${runs} ${end}`);
  else if (staysInside || sameCell(from, to)) passage.say(who, "looks for a safer spot", "routine");
  else if (rule !== "flee") passage.say(who, `${runs} for ${goal || "shelter"}`);
  else passage.say(who, path.length < 5 && !scene.isAloft(on) ? "backs away" : `${runs} ${heading}`);
}

function inCareOf(scene: Scene, id: string): { verb: string; noun: Noun } | undefined {
  const { carrying } = scene.stateOf(id);
  const other = carrying ?? [...scene.creatures].find(([, { escort }]) => escort === id)?.[0];
  const noun = other === undefined ? undefined : scene.creature(other);
  return noun && !noun.isHidden ? { verb: carrying ? "carries" : "leads", noun } : undefined;
}

export function tellPlace(passage: Passage, { on, rule, to }: EventOf<"place">): void {
  const { scene } = passage;
  const { at } = scene.stateOf(on);
  // One who has yet to arrive is hidden or not by where it comes in.
  if (rule === "arrival") {
    scene.stateOf(on).at = to;
    scene.beginPassage();
  }
  const who = scene.creature(on);
  const moved = byLandmark(scene, to) ?? way(scene, at, to).replace(/ (\S+)$/, " to the $1");
  passage.actor = on;
  if (rule === "arrival") passage.say(who, `appears ${where(scene, to, on)}`);
  else if (rule === "teleport") {
    passage.say(who, "vanishes");
    passage.say(who, `reappears ${moved}`);
  } else if (rule === "intervention") passage.say(who, sameCell(at, to) ? "stays put" : `ends up ${moved}`);
  else passage.say(who, rule === "leave-pit" ? "climbs out of the pit" : "scrambles out of the flood");
}

export function tellAltitude(passage: Passage, { on, rule, cells }: EventOf<"altitude">): void {
  const verb = { climbs: "climbs up", "climbs-down": "climbs down", swoops: "drops", rises: "rises", falls: "falls" }[
    rule
  ];
  const { scene } = passage;
  passage.say(
    scene.creature(on),
    `${verb} ${distance(scene, cells)}`,
    rule === "swoops" || rule === "rises" ? "routine" : undefined,
  );
}

export function tellDoor(passage: Passage, { on, rule, door: id, open }: EventOf<"door">): void {
  const { scene } = passage;
  const named = /door|gate|hatch|portcullis/i.test(id) && nameFromId(id);
  const door = { ...thing(named || "a door", `door ${id}`), isHidden: scene.scenery.isDoorHidden(id) };
  if (on === undefined) passage.say(door, open ? "swings open" : "swings shut");
  else if (rule === "doorway") passage.say(scene.creature(on), words`is in the way of ${door}`, "gm");
  else passage.say(scene.creature(on), words`${open ? "opens" : "shuts"} ${door}`, "routine");
}
