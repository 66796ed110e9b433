import { follows } from "../log/log.ts";
import { isWeapon, tellArea, tellPeril, tellWeapon } from "./blows.ts";
import { tellBalk, tellCheck, tellNotice, tellRescue } from "./efforts.ts";
import { own, thing, words } from "./grammar.ts";
import { noteHarm, tellHarm, tellHeal, tellRecover, tellRecovery, tellSetHp } from "./harm.ts";
import { tellHazardPhase, tellMove } from "./hazards.ts";
import { tellDodge, tellDrop, tellHold, tellSpared, tellThrow } from "./meetings.ts";
import { Passage } from "./passage.ts";
import type { Event, EventOf, Scene } from "./scene.ts";
import { tellAltitude, tellDoor, tellPlace, tellWalk } from "./walks.ts";
import { tellWeather } from "./weather.ts";
import { tellRuin, tellTopple } from "./wreckage.ts";

const TELLERS: { [Type in Event["type"]]: (passage: Passage, event: EventOf<Type>) => void } = {
  attack: (passage, event) => (isWeapon(event) ? tellWeapon : tellPeril)(passage, event),
  check: tellCheck,
  area: tellArea,
  hold: tellHold,
  throw: tellThrow,
  damage: noteHarm,
  status: noteHarm,
  condition: noteHarm,
  recover: tellRecover,
  recovery: tellRecovery,
  heal: tellHeal,
  "set-hp": tellSetHp,
  walk: tellWalk,
  place: tellPlace,
  altitude: tellAltitude,
  door: tellDoor,
  rescue: tellRescue,
  balk: tellBalk,
  notice: tellNotice,
  warning: tellHazardPhase,
  "touch-down": tellHazardPhase,
  trail: tellHazardPhase,
  lift: tellHazardPhase,
  fade: tellHazardPhase,
  form: tellHazardPhase,
  "funnel-move": tellMove,
  spared: tellSpared,
  dodge: tellDodge,
  drop: tellDrop,
  ruin: tellRuin,
  topple: tellTopple,
  wind: tellWeather,
  weather: tellWeather,
  span: tellWeather,
  burn: tellWeather,
  pit: tellWeather,
  prepared: tellWeather,
  onset: tellWeather,
  "flat-check": tellWeather,
  strike: tellWeather,
  snowfall: tellWeather,
  douse: tellWeather,
  quality: (passage, { of }) => {
    if (!passage.ahead("ruin", "topple")) passage.say(passage.scene.noun(of), "stands firm", "routine");
  },
  wreck: (passage, { by, broken }) =>
    passage.say(passage.scene.cause(by), broken.length > 0 ? "smashes through a wall" : "pounds at the walls in vain"),
  initiative: (passage, { by }) => passage.say(passage.scene.noun(by), "comes on with a roar", "routine"),
  recharge: (passage, { by, source = "strength", roll, target }) => {
    const who = passage.scene.noun(by);
    passage.say(who, words`${roll.total >= target ? "has" : "has not got"} ${own(who)} ${source} back`, "gm");
  },
  brace: (passage, { on, object }) => {
    const { scene } = passage;
    passage.actor = on;
    passage.say(scene.creature(on), object ? words`clings to ${scene.noun(object)}` : "lies flat in the low ground");
  },
  defend: (passage, { on }) => passage.say(passage.scene.creature(on), "defends against the storm", "routine"),
  edit: (passage) => passage.say(thing("the scenario"), "is changed", "gm"),
};

/** Whether an attack is one more of those that a passage began with. */
function isRepeat(event: Event, first: Event): boolean {
  return (
    isWeapon(event) &&
    isWeapon(first) &&
    event.by === first.by &&
    event.on === first.on &&
    event.source === first.source
  );
}

/** The passages hold every event, in order. */
export function passagesOf(scene: Scene, events: readonly Event[]): Passage[] {
  const parts: Event[][] = [];
  for (const [i, event] of events.entries()) {
    const last = parts.at(-1);
    if (last && (follows(event, events[i - 1]) || isRepeat(event, last[0]))) last.push(event);
    else parts.push([event]);
  }
  let next = 0;
  return parts.map((part) => {
    scene.lookDuring(next, next + part.length - 1);
    next += part.length;
    return told(new Passage(scene, part));
  });
}

function told(passage: Passage): Passage {
  const { scene, events } = passage;
  const [first] = events;
  const id = "on" in first ? first.on : "of" in first ? first.of : "by" in first ? first.by : undefined;
  const isMoved = events.some(({ type }) => ["walk", "place", "throw", "hold", "altitude"].includes(type));
  scene.beginPassage();
  passage.about = id === undefined ? undefined : scene.noun(id);
  for (const [i, event] of events.entries()) {
    passage.index = i;
    const teller = TELLERS[event.type] as (passage: Passage, event: Event) => void;
    // One who is moved is plainly no longer braced, or on a wall.
    const isAside = i > 0 && (event.rule === "unbraced" || (event.rule === "off-the-wall" && isMoved));
    if (!isAside && !(i > 0 && isRepeat(event, first))) {
      // A fall at the end of a throw is told before the sum of what both did.
      if (teller !== noteHarm && event.rule !== "falls") tellHarm(passage);
      teller(passage, event);
    }
    scene.apply(event);
  }
  tellHarm(passage);
  return passage;
}
