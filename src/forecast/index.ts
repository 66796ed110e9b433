export { locking, lockOf, rerolling, unlocking } from "./changes.ts";
export type { Day } from "./day.ts";
export { type FightIn, fightIn } from "./fight.ts";
export { daysOf, type Forecast, forecast } from "./forecast.ts";
export { arrivalBy, type Journeys, manyJourneys } from "./journeys.ts";
export { type ForecastOptions, loadForecast } from "./load.ts";
export type { Plan } from "./plan.ts";
export { playersView } from "./players.ts";
export { finished, manyYears, type Years } from "./summary.ts";
