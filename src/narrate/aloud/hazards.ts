import { type Cell, sameCell } from "../../grid/cell.ts";
import type { Runs } from "../../grid/shapes/cell-set.ts";
import { DEVILS } from "../log/ground.ts";
import { SOLID_BARRIERS, sizeOf } from "../log/moves.ts";
import { bearing } from "../words.ts";
import { type Noun, type Part, thing, words } from "./grammar.ts";
import type { Passage } from "./passage.ts";
import type { EventOf, Scene } from "./scene.ts";
import { destination, distance, isOnMap, nearestCreature, passing, way, where } from "./where.ts";

/** In cells. A hazard that ends its move this near to someone is a threat to them. */
const CLOSE = 5;

/** The edge of an area or of a fire is nothing that the players could see it meet. */
const BARRIERS: Record<string, string | undefined> = SOLID_BARRIERS;

/** On squares, a hazard's own place is its top-left corner. */
function middleOf(scene: Scene, id: string, at: Cell): Cell {
  const hazard = scene.scenario.hazards.find((one) => one.id === id);
  const half = hazard?.type === "funnel" && !scene.scenery.grid.hex ? hazard.size >> 1 : 0;
  return [at[0] + half, at[1] + half];
}

/** A hazard is hidden while it keeps to hidden places. */
function hazardOn(scene: Scene, hazard: Noun, cells: readonly Cell[]): Noun {
  return cells.length > 0 && scene.scenery.hides(cells) ? { ...hazard, isHidden: true } : hazard;
}

/** A hazard's coming and going. How long it will stay is not told. */
export function tellHazardPhase(
  passage: Passage,
  event: EventOf<"warning" | "touch-down" | "trail" | "lift" | "fade" | "form">,
): void {
  const { scene } = passage;
  const { by, rule } = event;
  const [hazard, verbs] = [hazardOn(scene, scene.noun(by), "at" in event ? [event.at] : []), scene.voice.verbs(by)];
  if (["touch-down", "fade", "form"].includes(event.type)) passage.actor = by;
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
      passage.topic = "arrival";
      passage.about = hazardOn(scene, scene.newcomer(by), [event.at]);
      passage.say(passage.about, `${verbs.comes} ${where(scene, middleOf(scene, by, event.at))}`);
      scene.arrived.add(by);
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
      passage.say(hazard, event.roll ? "begins to fade for want of fire" : "flares up again");
      return;
    case "form":
      passage.say(hazard, `sucks up the ${event.form}`);
      passage.say(hazard, `becomes a ${DEVILS[event.form]}`);
  }
}

export function tellMove(passage: Passage, event: EventOf<"funnel-move">): void {
  const { scene } = passage;
  const { by, rule, bounces = [], covers = [], spread = 0 } = event;
  const [hazard, verbs] = [hazardOn(scene, scene.noun(by), event.path), scene.voice.verbs(by)];
  const path = event.path.map((at) => middleOf(scene, by, at));
  const [from, to] = [path[0], path[path.length - 1]];
  const isSecretDoor = event.against === "door" && scene.scenario.map.doors.some(({ hidden }) => hidden);
  const barrier = BARRIERS[isSecretDoor ? "wall" : (event.against ?? event.stoppedBy ?? "")];
  const verb = verbs.moves ?? (path.length < 4 ? "edges" : scene.pick(["roars", "whirls", "sweeps", "spins"], by));
  const weight = path.some((cell) => isOnMap(scene, cell)) || covers.length > 0 ? undefined : "routine";
  passage.actor = by;
  if (rule === "placed") passage.say(hazard, `is now ${where(scene, to)}`);
  else if (path.length === 1)
    passage.say(
      hazard,
      barrier ? `is held back by ${barrier}` : verbs.moves ? verbs.stays : "spins on the spot",
      "routine",
    );
  else if (rule === "flood-move")
    passage.say(hazard, `${verb === "runs" ? "surges" : verb} ${passing(scene, path) ?? "down its channel"}`, weight);
  else if (bounces.length > 0) {
    const turn = path[bounces[0]];
    if (!sameCell(from, turn)) passage.say(hazard, `${verb} ${way(scene, from, turn)}`);
    passage.say(
      hazard,
      bounces.length > 1 || sameCell(turn, to) ? "bounces from wall to wall" : `bounces back ${way(scene, turn, to)}`,
    );
  } else {
    const heading = event.heading ?? bearing(scene.scenery.grid, from, to);
    const far = sameCell(from, to) ? "round in a circle" : `${distance(scene, path.length - 1)} ${heading}`;
    passage.say(hazard, words`${verb} ${far}${routeOf(scene, path, event.target)}`, weight);
    if (barrier) passage.say(hazard, `comes up against ${barrier}`);
  }
  const [before = [], after = []] = [covers.at(-1 - spread), covers.at(-1)];
  if (sizeOf(after) <= sizeOf(before)) return;
  passage.say(
    hazard,
    path.length > 1 ? verbs.spreads : `${verbs.spreads} until it is ${distance(scene, widthOf(after))} across`,
  );
}

/** Whom it chases, or what it crosses and comes to, or else whom it nears. */
function routeOf(scene: Scene, path: readonly Cell[], target: string | undefined): Part[] {
  const [from, to] = [path[0], path[path.length - 1]];
  const quarry = target !== undefined && scene.creature(target);
  if (quarry && !quarry.isHidden) return words` after ${quarry}`;
  const [crossed, end] = [passing(scene, path), destination(scene, from, to, 2)];
  const isSamePlace = crossed && end?.endsWith(crossed.slice(crossed.indexOf(" ")));
  const route = [!isSamePlace && crossed, end].filter(Boolean).join(" and ");
  if (route) return [`, ${route}`];
  const near = nearestCreature(scene, to, CLOSE);
  const isNeared = near && scene.scenery.grid.steps(from, near.at) >= near.gap + path.length / 2;
  return isNeared ? words`, towards ${scene.creature(near.id)}` : [];
}

function widthOf(runs: Runs): number {
  const rows = new Set(runs.map(([row]) => row)).size;
  return runs.reduce((most, [, first, last]) => Math.max(most, last - first + 1), rows);
}
