import type { Immutable } from "immer";
import type { BraceEvent } from "../../engine/actions/events.ts";
import type { GroundEvent, QualityEvent, RuinEvent, ToppleEvent } from "../../engine/ground/events.ts";
import { capital, count } from "../../scenario/words.ts";
import type { Voice } from "../voice.ts";
import { aside, listed } from "../words.ts";
import { OBSTACLES } from "./blows.ts";

export const DEVILS = { fire: "fire devil", snow: "snow devil", sand: "dust devil" };

export function groundSentence(event: Immutable<GroundEvent | BraceEvent>, voice: Voice): string {
  switch (event.type) {
    case "quality":
      return qualitySentence(event, voice);
    case "ruin":
      return ruinSentence(event, voice);
    case "topple":
      return toppleSentence(event, voice);
    case "form":
      return `${voice.Cause(event.by)} draws up the ${event.form}, and becomes a ${DEVILS[event.form]}.`;
    case "brace":
      return event.object
        ? `${voice.Does(event.on, "holds")} on to ${voice.cause(event.object)}.`
        : `${voice.Does(event.on, "lies")} flat in the low ground.`;
    case "altitude": {
      const { on, rule, cells, altitude } = event;
      const isOnTheWay = altitude > 0 && rule !== "rises" && rule !== "swoops";
      const left = isOnTheWay ? `, to ${voice.cells(altitude)} above the ground` : "";
      const verb = {
        climbs: "climbs",
        "climbs-down": "climbs down",
        swoops: "comes down",
        rises: "rises",
        falls: "falls",
      }[rule];
      return `${voice.Does(on, verb)} ${voice.cells(cells)}${left}.`;
    }
  }
}

const PARTS = { openings: "its doors and windows", roof: "its roof", walls: "its walls", whole: "" };

function qualitySentence({ by, of, roll, mph, limits }: Immutable<QualityEvent>, voice: Voice): string {
  const parts = Object.entries(limits).map(([part, limit]) =>
    `${PARTS[part as keyof typeof PARTS]} at ${limit}`.trim(),
  );
  const holds = Object.values(limits).every((limit) => limit > mph);
  const fails = limits.whole === undefined ? `loses ${listed(parts)}` : `goes ${parts[0]}`;
  return `${voice.Cause(by)} blows at ${mph} mph on ${voice.cause(of)}${holds ? ", which holds" : ""}${aside(roll, `it ${fails} mph`)}.`;
}

function ruinSentence({ rule, by, building, openings, walls, roof }: Immutable<RuinEvent>, voice: Voice): string {
  const name = building === undefined ? "" : voice.cause(building);
  if (rule === "burnt") return `The roof of ${name} burns away.`;
  if (rule === "roof-falls") return `With its walls gone, ${name ? `the roof of ${name}` : "a roof"} falls in.`;
  if (voice.isFence(building)) return `${voice.Cause(by)} brings down ${voice.cells(walls.length)} of ${name}.`;
  const parts = [
    walls.length > 0 && `${voice.cells(walls.length)} of wall`,
    roof.length > 0 && `${voice.cells(roof.length)} of roof`,
    openings.length > 0 && count(openings.length, "door or window", "doors and windows"),
  ].filter((part) => typeof part === "string");
  return rule === "collapse"
    ? `${voice.Cause(by)} breaks into ${name}, and brings down ${listed(parts)}.`
    : `${voice.Cause(by)} tears ${listed(parts)} from ${name}.`;
}

function toppleSentence(
  { rule, by, object, heading, direction, distance, to, stoppedBy, struck }: Immutable<ToppleEvent>,
  voice: Voice,
): string {
  const name = voice.cause(object);
  if (rule === "burnt") return `${capital(name)} burns down.`;
  if (rule === "overturned") return `${voice.Cause(by)} overturns ${name}.`;
  if (rule === "felled") return `${capital(name)} falls to the ${heading}${aside(direction)}.`;
  const flight = `${voice.Cause(by)} hurls ${name} ${voice.cells(Math.max(0, distance?.total ?? 0))} ${heading}${aside(direction, distance)}.`;
  if (struck) return `${flight} It smashes into ${voice.whom(struck)}.`;
  return stoppedBy
    ? `${flight} It gets as far as ${voice.place(to)}, and smashes against ${OBSTACLES[stoppedBy].toLowerCase()}.`
    : `${flight} It lands at ${voice.place(to)}.`;
}
