import { type Cell, sameCell } from "../../grid/cell.ts";
import { DEVILS } from "../ground.ts";
import { sizeOf } from "../moves.ts";
import { bearing } from "../words.ts";
import { thing, words } from "./grammar.ts";
import type { Passage } from "./passage.ts";
import type { EventOf, Scene } from "./scene.ts";
import { distance, isOnMap, passing, way, where, whither } from "./where.ts";

const BARRIERS: Record<string, string> = {
  wall: "a wall",
  cliff: "a cliff",
  slope: "rising ground",
  door: "a shut door",
  object: "something in its way",
};

/** On squares, a hazard's own place is its top-left corner. */
function middleOf(scene: Scene, id: string, at: Cell): Cell {
  const hazard = scene.scenario.hazards.find((one) => one.id === id);
  const half = hazard?.type === "funnel" && !scene.scenery.grid.hex ? hazard.size >> 1 : 0;
  return [at[0] + half, at[1] + half];
}

/** A hazard's coming and going. How long it will stay is not told. */
export function tellCourse(
  passage: Passage,
  event: EventOf<"warning" | "touch-down" | "trail" | "lift" | "fade" | "form">,
): void {
  const { scene } = passage;
  const { by, rule } = event;
  const [hazard, verbs] = [scene.noun(by), scene.voice.verbs(by)];
  switch (event.type) {
    case "warning": {
      // The players get the sign, and not what it is a sign of.
      const [name, sign] = !verbs.moves
        ? ["the air", "begins to turn"]
        : verbs.moves === "runs"
          ? ["a roar", "is building"]
          : ["something", verbs.warns];
      passage.say({ ...hazard, ...thing(name) }, `${sign} ${where(scene, middleOf(scene, by, event.at))}`);
      return;
    }
    case "touch-down":
      passage.say(scene.newcomer(by), `${verbs.comes} ${where(scene, middleOf(scene, by, event.at))}`);
      passage.actor = by;
      scene.come.add(by);
      return;
    case "trail":
      if (rule === "left") passage.say(hazard, `leaves ${verbs.trail} behind`, "routine");
      else passage.say({ ...hazard, ...thing(`some of the ${verbs.trail}`) }, verbs.trailFades, "routine");
      return;
    case "lift":
      passage.say(
        hazard,
        rule === "faded" ? "fades away" : rule === "out-of-sight" ? "is lost in the distance" : verbs.ends,
      );
      return;
    case "fade":
      passage.say(hazard, event.roll ? "begins to fade, away from the fire" : "flares up again");
      return;
    case "form":
      passage.say(hazard, `sucks up the ${event.form}`);
      passage.say(hazard, `becomes a ${DEVILS[event.form]}`);
  }
}

export function tellMove(passage: Passage, event: EventOf<"funnel-move">): void {
  const { scene } = passage;
  const { by, rule, target, bounces = [], covers = [], spread = 0 } = event;
  const [hazard, verbs] = [scene.noun(by), scene.voice.verbs(by)];
  const path = event.path.map((at) => middleOf(scene, by, at));
  const [from, to] = [path[0], path[path.length - 1]];
  const barrier = BARRIERS[event.against ?? event.stoppedBy ?? ""];
  const verb = verbs.moves ?? scene.pick(["roars", "tears", "whirls", "sweeps"], by);
  passage.actor = by;
  if (rule === "placed") passage.say(hazard, `is now ${where(scene, to)}`);
  else if (rule === "flood-move") {
    const isSeen = path.length > 1 && path.some((cell) => isOnMap(scene, cell));
    const crossed = passing(scene, path) ?? "down its channel";
    passage.say(
      hazard,
      isSeen ? `${verb === "runs" ? "surges" : verb} ${crossed}` : verbs.stays,
      isSeen ? undefined : "routine",
    );
  } else if (path.length === 1)
    passage.say(
      hazard,
      barrier ? `is held back by ${barrier}` : `${verbs.moves ? verbs.stays : "spins"} ${where(scene, to)}`,
      "routine",
    );
  else if (bounces.length > 0) {
    const turn = path[bounces[bounces.length - 1]];
    passage.say(
      hazard,
      `${verb} ${bearing(scene.scenery.grid, from, path[bounces[0]] === from ? to : path[bounces[0]])}`,
    );
    passage.say(
      hazard,
      bounces.length > 1
        ? "rebounds from wall to wall"
        : `rebounds${sameCell(turn, to) ? "" : ` ${way(scene, turn, to)}`}`,
    );
  } else {
    const end = whither(scene, from, to, 2);
    const crossed = passing(scene, path);
    const route = [crossed && !end?.endsWith(crossed.replace(/^\w+/, "")) && crossed, end]
      .filter(Boolean)
      .join(" and ");
    const far = sameCell(from, to)
      ? "round in a circle"
      : `${distance(scene, path.length - 1)} ${event.heading ?? bearing(scene.scenery.grid, from, to)}`;
    const quarry = target !== undefined && scene.creature(target);
    const isAway = !path.some((cell) => isOnMap(scene, cell)) && !covers.length;
    passage.say(
      hazard,
      words`${verb} ${far}${quarry && !quarry.isHidden ? words` after ${quarry}` : route && `, ${route}`}`,
      isAway ? "routine" : undefined,
    );
    if (barrier) passage.say(hazard, `comes up against ${barrier}`);
  }
  const [before, after] = [covers.at(-1 - spread), covers.at(-1)].map((runs) => sizeOf(runs ?? []));
  if (after > before) passage.say(hazard, verbs.spreads);
}

export function tellSpared(passage: Passage, { rule, by, on }: EventOf<"spared">): void {
  const { scene } = passage;
  const [hazard, who] = [scene.noun(by), scene.creature(on)];
  if (rule === "too-large")
    passage.say(who, words`is too big for ${hazard} to ${scene.voice.verbs(by).moves ? "harm" : "lift"}`);
  else if (rule === "cellar")
    passage.say(who, words`is safe in shelter as ${hazard} ${hazard.isPlural ? "pass" : "passes"} over`);
  else
    passage.say(
      hazard,
      words`passes ${rule === "above" ? "below" : "harmlessly over"} ${who}`,
      rule === "above" ? undefined : "routine",
    );
}

export function tellDodge(passage: Passage, { rule, by, on }: EventOf<"dodge">): void {
  const { scene } = passage;
  const [hazard, who] = [scene.cause(by), scene.creature(on)];
  const dodges = scene.isAloft(on)
    ? ["veers clear of"]
    : ["leaps clear of", "dives out of the way of", "scrambles clear of"];
  passage.say(who, words`${rule === "cornered" ? "is cornered, yet untouched by" : scene.pick(dodges)} ${hazard}`);
}

export function tellDrop(passage: Passage, { rule, by, on, to }: EventOf<"drop">): void {
  const { scene } = passage;
  const isThrown = rule === "no-room" && passage.ahead("throw");
  passage.say(
    scene.cause(by),
    words`drops ${scene.creature(on)} ${where(scene, to, on)}`,
    isThrown ? "routine" : undefined,
  );
}
