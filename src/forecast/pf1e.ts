import { pf1eAlmanac } from "../rules/pf1e/almanac.ts";
import { allDay, hasWeather } from "./draft.ts";
import { type Forecaster, sameKindInFight } from "./forecaster.ts";

type Wind = keyof typeof pf1eAlmanac.mph;

export const pf1eForecaster: Forecaster<typeof pf1eAlmanac> = {
  tables: pf1eAlmanac,
  uses: [],
  reading: "windSpeed",
  inFight: sameKindInFight,
  kinds: (book) => ({ ...book?.weather, fog: { name: "fog", look: "fog" } }),
  begin: (plan, { weights, mph }) => ({
    roll({ dice, schedule }) {
      schedule.push(allDay(dice.pick("sky", weights.sky) === "fog" ? "fog" : dice.pick("wind strength", weights.wind)));
    },
    afterLock(today) {
      if (hasWeather(today, "fog"))
        today.schedule = today.schedule.filter(({ kind }) => plan.book?.weather[kind]?.group !== "wind");
    },
    finish(today) {
      const wind = (Object.keys(mph) as Wind[]).findLast((kind) => hasWeather(today, kind));
      if (wind) today.facts.windSpeed = Math.max(0, today.dice.total("miles an hour", mph[wind]));
      if (wind && wind !== "light-wind") today.facts.notes.push("The wind comes and goes, with lulls below its range.");
      if (!hasWeather(today, "fog")) return;
      today.facts.windSpeed = 0;
      today.facts.notes.push("There is no wind to speak of on a foggy day.");
    },
  }),
};
