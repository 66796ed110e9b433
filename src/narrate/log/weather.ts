import type { Immutable } from "immer";
import type { NoticeEvent, SpanEvent, WeatherEvent } from "../../engine/weather/events.ts";
import { ROUNDS_A_MINUTE, ROUNDS_AN_HOUR } from "../../engine/weather/spec.ts";
import { capital, count } from "../../scenario/words.ts";
import type { Voice } from "../voice.ts";
import { aside, either, listed, rollWords } from "../words.ts";

export function weatherSentence(event: Immutable<WeatherEvent>, voice: Voice): string {
  if (event.type === "wind") return `The wind blows to the ${event.to}${aside(event.roll)}.`;
  if (event.type === "notice") return noticeSentence(event, voice);
  if (event.type === "defend") return `${voice.Does(event.on, "defends")} against the storm.`;
  const cause = capital(("source" in event && event.source) || voice.cause(event.by));
  switch (event.type) {
    case "weather":
      if (event.rule === "weather-ends") return `${cause} ends.`;
      return `${cause} sets in${event.wind ? `, and the wind blows to the ${event.wind}` : ""}.`;
    case "span":
      return spanSentence(event, voice);
    case "burn":
      return `${cause} ${event.isLost ? "takes hold of" : "spares"} ${voice.cause(event.of)}${aside(`flat ${rollWords(event.roll)} against ${event.target}`)}.`;
    case "pit":
      return `A pit ${voice.cells(event.depth)} deep opens under ${voice.whom(event.on)}${aside(event.roll)}.`;
    case "prepared":
      return `${cause} spares ${voice.whom(event.on)}, who has prepared for it${event.rule === "defended" ? " and defends" : ""}.`;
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

/** To the minute, unless it is less than one. */
function timeWords(rounds: number): string {
  const [hours, minutes] = [rounds / ROUNDS_AN_HOUR, (rounds % ROUNDS_AN_HOUR) / ROUNDS_A_MINUTE].map(Math.floor);
  const parts = [...(hours > 0 ? [count(hours, "hour")] : []), ...(minutes > 0 ? [count(minutes, "minute")] : [])];
  return listed(parts) || count(rounds, "round");
}

const CHANGES = { eases: "eases to", adds: "is joined by", worsens: "gives way to" };

function spanSentence(event: Immutable<SpanEvent>, voice: Voice): string {
  const cause = voice.Cause(event.by);
  switch (event.rule) {
    case "weather-lasts": {
      const { hours, elapsed, until } = event;
      const lasts =
        hours && until !== null
          ? `lasts ${count(Math.max(1, hours.total), "hour")}${aside(hours)}`
          : `has no set end${aside(hours)}`;
      const gone = elapsed ? ` It began ${timeWords(elapsed.shown - 1)} ago${aside(elapsed)}.` : "";
      return `${cause} ${lasts}.${gone}${until === null ? "" : ` Its time is up after round ${until}.`}`;
    }
    case "weather-continues": {
      const check = aside(`flat ${rollWords(event.roll)} against ${event.target}`);
      return `${cause} ${event.until === null ? "ends" : `goes on to round ${event.until}`}${check}.`;
    }
    case "weather-changes":
      return `${cause} ${event.how && event.to ? `${CHANGES[event.how]} ${voice.cause(event.to)}` : "stays as it is"}${aside(event.roll)}.`;
    case "weather-over":
      return event.endedBy ? `${voice.Cause(event.endedBy)} ends ${voice.cause(event.by)}.` : `${cause} ends.`;
  }
}

function noticeSentence({ on, rule, noticed, missed = [], ally }: Immutable<NoticeEvent>, voice: Voice): string {
  const found = listed(noticed.map((id) => voice.cause(id)));
  if (ally !== undefined) return `${voice.cause(ally)} warns ${voice.whom(on)} of ${found}.`;
  if (rule === "close-by") return `${voice.Does(on, "notices")} ${found}, close by.`;
  if (!found) return `${voice.Does(on, "has")} not noticed ${either(missed.map(({ id }) => voice.cause(id)))}.`;
  const others = either(missed.map(({ id, needs }) => `${voice.cause(id)} (${needs} needed)`));
  return `${voice.Does(on, "notices")} ${found}${others && `, but not ${others}`}.`;
}
