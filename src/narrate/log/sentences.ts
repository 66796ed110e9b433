import type { Immutable } from "immer";
import type { BalkEvent } from "../../engine/actions/events.ts";
import type { FightEvent } from "../../engine/events.ts";
import type { SparedEvent } from "../../engine/hazards/events.ts";
import { count } from "../../scenario/words.ts";
import type { Voice } from "../voice.ts";
import { aside, listed, rollWords, signed } from "../words.ts";
import { attackSentence, checkSentence, damageSentence, throwSentence } from "./blows.ts";
import { conditionSentence, healSentence, recoverSentence, statusSentence } from "./conditions.ts";
import { groundSentence } from "./ground.ts";
import { courseSentence, travel } from "./moves.ts";
import { rescueSentence } from "./rescues.ts";
import { weatherSentence } from "./weather.ts";

const WALKS = {
  walk: "moves",
  flee: "flees",
  "walk-back": "heads back",
  shelter: "runs for shelter",
  advance: "closes in",
  search: "searches",
  route: "moves on",
  aid: "goes to help",
  "step-aside": "gets out of the way",
  "to-rescue": "goes to the rescue",
  "to-safety": "makes for safety",
  follow: "follows",
};

/** A `joined` sentence leaves out its subject and starts with "and". */
export function sentenceOf(event: Immutable<FightEvent>, voice: Voice, joined: boolean): string {
  switch (event.type) {
    case "warning":
    case "touch-down":
    case "funnel-move":
    case "trail":
    case "lift":
      return courseSentence(event, voice);
    case "attack":
      return attackSentence(event, voice);
    case "check":
      return checkSentence(event, voice);
    case "spared":
      return sparedSentence(event, voice);
    case "dodge":
      return event.rule === "cornered"
        ? `${voice.Does(event.on, "has")} nowhere to dodge, but ${voice.does(event.on, "is")} unharmed.`
        : `${voice.Does(event.on, "dodges")} ${travel(event.path, voice)}.`;
    case "hold": {
      const turns = event.turns ? ` for ${count(event.turns.total, "turn")}${aside(event.turns)}` : "";
      return `${joined ? "and" : voice.Cause(event.by)} carries ${voice.whom(event.on)} along${turns}.`;
    }
    case "drop":
      return event.rule === "released"
        ? `${voice.Does(event.on, "comes")} out of ${voice.cause(event.by)} at ${voice.place(event.to)}.`
        : `There is no room where ${voice.does(event.on, "is")} held, so ${voice.does(event.on, "comes")} down at ${voice.place(event.to)}.`;
    case "throw":
      return `${joined ? "and" : voice.Cause(event.by)} ${throwSentence(event, voice)}`;
    case "damage":
      return damageSentence(event, voice);
    case "status":
      return statusSentence(event, voice);
    case "quality":
    case "ruin":
    case "topple":
    case "form":
    case "brace":
    case "altitude":
      return groundSentence(event, voice);
    case "area":
      return `${voice.Does(event.by, "aims")} the ${event.source} at ${voice.place(event.at)}, and it takes in ${listed(event.takesIn.map((id) => voice.creature(id).name)) || "nobody"}.`;
    case "rescue":
      return rescueSentence(event, voice);
    case "heal":
      return healSentence(event, voice);
    case "recovery":
      return `${voice.Does(event.on, "fights")} for life${aside(`${rollWords(event.roll)} against ${event.target}`, event.discarded && `the ${event.discarded.total > event.roll.total ? "worse" : "better"} of two`)}${event.lost > 0 || event.hp > 0 ? `: ${signed(event.hp)} hp` : ""}.`;
    case "condition":
      return conditionSentence(event, voice, joined);
    case "recover":
      return recoverSentence(event, voice);
    case "walk":
      if (event.rule === "pulled")
        return event.path.length > 1
          ? `${joined ? "and" : voice.Cause(event.by ?? "")} drags ${voice.whom(event.on)} ${travel(event.path, voice)}.`
          : `${voice.Does(event.on, "has")} no room to be dragged.`;
      if (event.rule === "slide")
        return event.path.length > 1
          ? `The slide carries ${voice.whom(event.on)} ${travel(event.path, voice)}${aside(event.roll)}.`
          : `Something keeps ${voice.whom(event.on)} from sliding${aside(event.roll)}.`;
      return event.rule === "washed"
        ? `${voice.verbs(event.by ?? "").moves === "runs" ? "The water" : voice.Cause(event.by ?? "")} washes ${voice.whom(event.on)} ${travel(event.path, voice)}.`
        : `${voice.Does(event.on, WALKS[event.rule])}${event.rule === "flee" || event.rule === "walk" ? "" : ","} ${travel(event.path, voice)}.`;
    case "balk":
      return balkSentence(event, voice);
    case "door":
      if (event.on === undefined) return `The GM ${event.open ? "opens" : "closes"} ${event.door}.`;
      return event.rule === "doorway"
        ? `The GM cannot close ${event.door}: ${voice.does(event.on, "is")} in the way.`
        : event.open
          ? `${voice.Does(event.on, "opens")} a door on the way.`
          : `${voice.Does(event.on, "shuts")} it again.`;
    case "wreck":
      return `${voice.Cause(event.by)} batters the walls for ${event.roll.total}${aside(event.roll)}${event.broken.length > 0 ? `, and tears down ${voice.cells(event.broken.length)} of them` : ", and they hold"}.`;
    case "recharge":
      if (event.source)
        return `${voice.Cause(event.by)}'s ${event.source} ${event.roll.total >= event.target ? "is ready again" : "is not yet ready"}${aside(`${rollWords(event.roll)} against ${event.target}`)}.`;
      return `${voice.Cause(event.by)} ${event.roll.total >= event.target ? "gathers its strength" : "is still spent"}${aside(`${rollWords(event.roll)} against ${event.target}`)}.`;
    case "initiative":
      return `${voice.Cause(event.by)} comes with a roar, at initiative ${event.roll.total}${aside(event.roll)}.`;
    case "fade":
      return event.roll
        ? `${voice.Cause(event.by)} is off the fire, and will fade after ${count(Math.max(0, event.roll.total), "more move")}${aside(event.roll)}.`
        : `${voice.Cause(event.by)} is back on the fire, and stops fading.`;
    case "place":
      if (event.rule === "teleport")
        return `${voice.Does(event.on, "teleports")} to ${voice.place(event.to)}${event.source === "teleport" ? "" : `, by ${event.source}`}.`;
      if (event.rule === "arrival") return `${voice.Does(event.on, "arrives")} at ${voice.place(event.to)}.`;
      return event.rule === "get-out" || event.rule === "leave-pit"
        ? `${voice.Does(event.on, "climbs")} out at ${voice.place(event.to)}.`
        : `The GM puts ${voice.whom(event.on)} at ${voice.place(event.to)}.`;
    case "edit":
      return "The GM changes the scenario.";
    case "set-hp":
      return event.by
        ? `${voice.Does(event.on, "recovers")} a little from ${voice.cause(event.by)}: ${signed(event.hp)} hp.`
        : `The GM sets ${voice.whom(event.on)} to ${signed(event.hp)} hp.`;
    default:
      return weatherSentence(event, voice);
  }
}

function sparedSentence({ rule, by, on }: Immutable<SparedEvent>, voice: Voice): string {
  const isColumn = !voice.verbs(by).moves;
  if (rule === "too-large")
    return `${voice.Does(on, "is")} too large for ${voice.cause(by)} to ${isColumn ? "lift" : "harm"}.`;
  if (rule === "above") return `${voice.Cause(by)} passes below ${voice.whom(on)}.`;
  const why = {
    cellar: "safe in shelter",
    buried: isColumn ? "under the rubble" : "already buried",
    protected: "who is protected against it",
    weathered: "who has weathered it already",
  }[rule];
  return `${voice.Cause(by)} passes over ${voice.whom(on)}, ${why}.`;
}

function balkSentence(
  { on, rule, by = "", source, target = "", action = "", reason }: Immutable<BalkEvent>,
  voice: Voice,
): string {
  switch (rule) {
    case "morale":
      return `${voice.Does(on, "has")} had enough of fighting.`;
    case "no-shot":
      return `${voice.Does(on, "has")} a clear shot, but the ${source} is useless in ${voice.cause(by)}.`;
    case "too-risky":
      return `${voice.Does(on, "sees")} no way to get to ${voice.creature(target).name} and out again in time.`;
    case "holds-back":
      return `${voice.Does(on, "holds")} back, since ${voice.creature(target).name} stands in harm's way.`;
    case "turn-lost":
      return `${voice.Does(on, "loses")} the turn.`;
    case "not-allowed":
      return `${voice.creature(on).name} cannot ${ACTION_WORDS[action] ?? action}: ${reason}.`;
  }
}

const ACTION_WORDS: Record<string, string> = {
  walk: "go there",
  "stand-up": "stand up",
  "put-out": "beat out the flames",
  "get-out": "climb out",
  cure: "heal",
  "first-aid": "give first aid",
  "pick-up": "pick anyone up",
  "put-down": "put anyone down",
  rope: "rope up",
  "let-go": "let go",
};
