import type { Immutable } from "immer";
import type { WeatherEvent } from "../engine/weather/events.ts";
import { capital, count } from "../scenario/words.ts";
import type { Voice } from "./voice.ts";
import { aside, rollWords } from "./words.ts";

export function weatherSentence(event: Immutable<WeatherEvent>, voice: Voice): string {
  if (event.type === "wind") return `The wind blows to the ${event.to}${aside(event.roll)}.`;
  const cause = capital(("source" in event && event.source) || voice.cause(event.by));
  switch (event.type) {
    case "weather":
      if (event.rule === "weather-ends") return `${cause} ends.`;
      return `${cause} sets in${event.wind ? `, and the wind blows to the ${event.wind}` : ""}.`;
    case "onset":
      return `${cause} is due in round ${event.round}${aside(event.roll)}.`;
    case "flat-check": {
      const whom = event.on ? voice.whom(event.on) : event.harms ? "someone" : "everyone";
      return `${cause} ${event.harms ? "finds" : "spares"} ${whom}${aside(`flat ${rollWords(event.roll)} against ${event.target}`)}.`;
    }
    case "strike":
      return event.on
        ? `${cause} falls on ${voice.whom(event.on)}${aside(event.roll)}.`
        : `${cause} finds nobody in the open.`;
    case "snowfall": {
      const span = event.hours === 1 ? "an hour" : `in ${event.hours} hours`;
      return `Snow is piling up at ${count(Math.max(0, event.roll.total), "inch", "inches")} ${span}${aside(event.roll)}.`;
    }
    case "douse":
      return `${cause} puts out ${voice.cells(event.cells.length)} of fire${aside(`${event.chance}% each`)}.`;
  }
}
