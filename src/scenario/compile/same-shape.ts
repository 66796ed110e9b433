import { ATTACK } from "../schema/creature.ts";
import { HAZARD } from "../schema/hazards.ts";
import { SETTINGS } from "../schema/settings.ts";
import { WEATHER } from "../schema/weather.ts";

// Specs have many optional keys, in any order. A JavaScript engine reads a key several times more quickly where all the
// objects that pass have the same keys in the same order, so the engine gets copies that do.

function withAllKeys(...keys: readonly string[]): <Spec extends object>(spec: Spec) => Spec {
  const blank = Object.fromEntries(keys.map((key) => [key, undefined]));
  // A spread would give each copy a hidden class of its own.
  return (spec) => Object.assign({}, blank, spec);
}

const OF_A_KIND = ["name", "base", "ours"];

export const sameShape = {
  rules: withAllKeys(...Object.keys(SETTINGS)),
  weather: withAllKeys(...Object.keys(WEATHER), ...OF_A_KIND),
  funnel: withAllKeys(...Object.keys(HAZARD).filter((key) => key !== "flood"), ...OF_A_KIND),
  attack: withAllKeys(...Object.keys(ATTACK), "peril"),
};
