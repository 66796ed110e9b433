import { type Noun, thing, words } from "./grammar.ts";
import type { Passage } from "./passage.ts";
import type { EventOf } from "./scene.ts";
import { distance } from "./where.ts";

type WeatherEvent = EventOf<
  "wind" | "weather" | "span" | "burn" | "pit" | "prepared" | "onset" | "flat-check" | "strike" | "snowfall" | "douse"
>;

const LYING = /^the drifted|ground$/;

function endWords({ name }: Noun): string {
  if (LYING.test(name)) return "is gone";
  return /fog|smoke|mist/.test(name) ? "lifts" : /wind|storm|hurricane|blizzard/.test(name) ? "dies down" : "lets up";
}

/** When a storm will strike or end is for the GM alone. */
export function tellWeather(passage: Passage, event: WeatherEvent): void {
  const { scene } = passage;
  if (event.type === "wind") {
    passage.topic = "weather";
    passage.say(thing("the wind"), `is blowing to the ${event.to}`);
    return;
  }
  const cause = "source" in event && event.source ? thing(event.source) : scene.cause(event.by);
  switch (event.type) {
    case "weather": {
      const coming = scene.newcomer(event.by);
      const comes = LYING.test(cause.name) ? "lies thick" : /(wind|gale)$/.test(cause.name) ? "gets up" : "sets in";
      passage.topic = "weather";
      passage.about = event.rule === "weather-ends" ? cause : coming;
      if (event.rule === "weather-ends") passage.say(cause, endWords(cause));
      else passage.say(coming, `${comes}${event.wind ? `, blowing to the ${event.wind}` : ""}`);
      return;
    }
    case "span":
      if (event.rule === "weather-changes" && event.to) {
        const change = { eases: "eases to", adds: "is joined by", worsens: "gives way to" }[event.how ?? "worsens"];
        passage.say(cause, words`${change} ${scene.newcomer(event.to)}`);
      } else if (event.rule === "weather-lasts")
        passage.say(cause, event.until === null ? "has no set end" : `lasts to the end of round ${event.until}`, "gm");
      else if (event.rule === "weather-over" || (event.rule === "weather-continues" && event.until === null))
        passage.say(cause, endWords(cause));
      else passage.say(cause, "keeps up", "routine");
      return;
    case "onset":
      passage.say(cause, `is due in round ${event.round}`, "gm");
      return;
    case "burn":
      passage.say(
        cause,
        words`${event.isLost ? "takes hold of" : "spares"} ${scene.noun(event.of)}`,
        event.isLost ? undefined : "routine",
      );
      return;
    case "pit":
      passage.say(thing(`a pit ${distance(scene, event.depth)} deep`), words`opens under ${scene.creature(event.on)}`);
      return;
    case "prepared":
      passage.say(scene.creature(event.on), words`is ready for ${cause}`, "routine");
      return;
    case "flat-check":
      passage.say(
        cause,
        words`${event.harms ? "threatens" : "spares"} ${event.on ? scene.creature(event.on) : "everyone"}`,
        "routine",
      );
      return;
    case "strike":
      if (!event.on) passage.say(cause, "strikes close by, with nobody in the open");
      else if (!passage.ahead("attack", "check")) {
        passage.say(cause, words`strikes ${scene.creature(event.on)}`);
        passage.struck = event.on;
      } else
        passage.say(
          cause,
          words`comes down on ${scene.creature(event.on)}`,
          passage.ahead("damage", "condition") ? "routine" : undefined,
        );
      return;
    case "snowfall":
      passage.say(thing("the snow"), "is piling up", "routine");
      return;
    case "douse":
      passage.say(
        cause,
        `puts out ${event.cells.length > 1 ? "some" : "a little"} of the fire`,
        event.cells.length > 9 ? undefined : "routine",
      );
  }
}
