import { bearing, numberWords } from "../words.ts";
import { hazardOrWind } from "./blows.ts";
import { own, words } from "./grammar.ts";
import type { Passage } from "./passage.ts";
import type { EventOf } from "./scene.ts";
import { destination, obstacle, way, where } from "./where.ts";

// What comes of meeting a hazard, apart from the harm.

export function tellHold(passage: Passage, { by, on }: EventOf<"hold">): void {
  const { scene } = passage;
  const [cause, who] = [scene.cause(by), scene.creature(on)];
  passage.say(cause, words`${scene.pick(["seizes", "catches"], by)} ${who}`);
  passage.say(
    cause,
    words`${scene.pick(["carries", "lifts", "whirls"])} ${who} ${scene.pick(["along", "into the air", "away"])}`,
  );
}

export function tellThrow(passage: Passage, event: EventOf<"throw">): void {
  const { scene } = passage;
  const { by, on, rule, from, reached, to, heading, steps, stoppedBy, through = [] } = event;
  const [cause, who, { isHeld, status }] = [hazardOrWind(scene, by, on), scene.creature(on), scene.stateOf(on)];
  const isBlown = rule === "blown" || scene.voice.isWeather(by);
  if (steps === 0 && !stoppedBy) {
    passage.say(cause, words`knocks ${who} about`);
    return;
  }
  if (!isHeld && !isBlown && status === "up")
    passage.say(
      cause,
      scene.isAloft(on) ? words`plucks ${who} out of the air` : words`rips ${who} off ${own(who)} feet`,
    );
  const verb = isBlown ? scene.pick(["blows", "sweeps"], on) : scene.pick(["hurls", "flings", "throws"], on);
  const walls =
    through.length === 0
      ? ""
      : `, clean through ${through.length > 1 ? `${numberWords(through.length)} walls` : "a wall"}`;
  const far = steps > 0 && way(scene, from, reached);
  const end = stoppedBy ? undefined : destination(scene, from, to, 1);
  if (far && (steps > 2 || !stoppedBy || walls))
    passage.say(cause, words`${verb} ${who} ${far}${walls}${end ? `, ${end}` : ""}`);
  if (!stoppedBy) return;
  const { grid } = scene.scenery;
  const other = [...scene.creatures].find(
    ([id, one]) =>
      id !== on &&
      one.status !== "absent" &&
      grid.steps(one.at, reached) === 1 &&
      bearing(grid, reached, one.at) === heading,
  );
  const struck = stoppedBy === "creature" && other && scene.creature(other[0]);
  const size = scene.voice.creature(on)?.footprint;
  passage.say(
    cause,
    words`slams ${who} into ${struck && !struck.isHidden ? struck : obstacle(scene, stoppedBy, reached, heading, size)}`,
  );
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
