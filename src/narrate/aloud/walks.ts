import { sameCell } from "../../grid/cell.ts";
import { bearing } from "../words.ts";
import { type Noun, thing, words } from "./grammar.ts";
import { nameFromId } from "./names.ts";
import type { Passage } from "./passage.ts";
import type { EventOf, Scene } from "./scene.ts";
import { byLandmark, distance, shelterAhead, standingAt, way, where, whither } from "./where.ts";

const PLAIN_WALKS = {
  walk: "moves",
  route: "goes on",
  search: "searches",
  "walk-back": "heads back",
  "step-aside": "gets out of the way",
  follow: "follows",
};

export function tellWalk(passage: Passage, event: EventOf<"walk">): void {
  const { scene } = passage;
  const { on, by = "", rule, path } = event;
  const [who, from, to] = [scene.creature(on), path[0], path[path.length - 1]];
  const [end, isStill] = [whither(scene, from, to), sameCell(from, to)];
  const travel = isStill ? "round in a circle" : `${way(scene, from, to)}${end ? `, ${end}` : ""}`;
  if (rule === "washed" || rule === "pulled" || rule === "slide") {
    const isWater = rule === "washed" && scene.voice.verbs(by).moves === "runs";
    if (path.length < 2) passage.say(who, "stays put", "routine");
    else if (rule === "slide") passage.say(who, `slides ${travel}`);
    else
      passage.say(
        isWater ? { ...scene.cause(by), name: "the water" } : scene.cause(by),
        words`${rule === "pulled" ? "drags" : "sweeps"} ${who} ${travel}`,
      );
    return;
  }
  passage.actor = on;
  const heading = bearing(scene.scenery.grid, from, to);
  const runs = scene.isAloft(on) ? "flies" : scene.pick(["runs", "dashes", "races"]);
  if (passage.ahead("climbs", "climbs-down", "falls")) passage.say(who, "reaches the cliff", "routine");
  else if (rule === "advance") passage.say(who, scene.isAloft(on) ? "swoops in" : "closes in", "lead-in");
  else if (rule === "aid" || rule === "to-rescue") {
    const next = passage.events[passage.place + 1];
    const helped =
      next?.type === "rescue" && next.by === on
        ? next.on
        : next?.type === "heal"
          ? next.on
          : next?.type === "check" && next.target;
    if (helped) passage.say(who, words`${runs} to ${scene.creature(helped)}`);
    else passage.say(who, `hurries ${heading} to help`, path.length > 3 ? undefined : "routine");
  } else if (rule === "flee" || rule === "shelter" || rule === "to-safety") {
    const led = rule === "to-safety" ? inCareOf(scene, on) : undefined;
    const isIndoors = !end && standingAt(scene, to).some((one) => one.isCellar || scene.scenery.isRoofed(one));
    const goal = rule !== "flee" && !isIndoors && shelterAhead(scene, from, to);
    const flees = scene.isAloft(on)
      ? "flies"
      : path.length < 4
        ? "backs away"
        : scene.pick(["flees", "runs", "bolts"], heading);
    passage.topic = "running";
    if (led)
      passage.say(
        who,
        words`${led.verb} ${led.noun} ${end ?? (goal ? `towards ${goal}` : isIndoors ? "further in" : heading)}`,
      );
    else if (end) passage.say(who, `${rule === "flee" && !scene.isAloft(on) ? "flees" : runs} ${end}`);
    else if (isIndoors || isStill) passage.say(who, "looks for a safer spot", "routine");
    else passage.say(who, rule === "flee" ? `${flees} ${heading}` : `${runs} for ${goal || "shelter"}`);
  } else
    passage.say(who, rule === "walk" ? `moves ${travel}` : `${PLAIN_WALKS[rule]}${end ? ` ${end}` : ""}`, "routine");
}

function inCareOf(scene: Scene, id: string): { verb: string; noun: Noun } | undefined {
  const { carrying } = scene.standing(id);
  const other = carrying ?? [...scene.standings].find(([, { escort }]) => escort === id)?.[0];
  const noun = other === undefined ? undefined : scene.creature(other);
  return noun && !noun.isHidden ? { verb: carrying ? "carries" : "leads", noun } : undefined;
}

export function tellPlace(passage: Passage, { on, rule, to }: EventOf<"place">): void {
  const { scene } = passage;
  const [who, { at }] = [scene.creature(on), scene.standing(on)];
  const moved = byLandmark(scene, to) ?? way(scene, at, to).replace(/ (\S+)$/, " to the $1");
  if (rule === "arrival") passage.say(who, `appears ${where(scene, to, on)}`);
  else if (rule === "teleport") {
    passage.actor = on;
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
  const door = thing(named || "a door", `door ${id}`);
  if (on === undefined) passage.say(door, open ? "swings open" : "swings shut");
  else if (rule === "doorway") passage.say(scene.creature(on), words`is in the way of ${door}`, "gm");
  else passage.say(scene.creature(on), words`${open ? "opens" : "shuts"} ${door}`, "routine");
}
