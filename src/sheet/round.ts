import { isFlat } from "../dice/dice.ts";
import { ON_FIRE } from "../engine/creatures/condition-ids.ts";
import { dyingRulesOf } from "../engine/creatures/dying.ts";
import type { Intervention } from "../engine/setup.ts";
import { INCH } from "../engine/weather/current.ts";
import { COMPASS, type Compass } from "../grid/compass.ts";
import { listed } from "../narrate/words.ts";
import { capital, cellWords, count } from "../scenario/words.ts";
import { type Fight, markOf } from "./fight.ts";
import { type Block, type Entry, entry, type Maybe, present, sentences } from "./model.ts";
import type { Scope } from "./scope.ts";
import { conditionPhrase } from "./stat-blocks/perils.ts";
import { isFaced } from "./stat-blocks/shape.ts";
import { partsThatAct } from "./stat-blocks/weather.ts";

// The order of a round, and what the scenario settles in advance.

function setUpWords({ setup, world, hazards, voice, isGame }: Fight): string {
  const unrolled = hazards.filter(
    ({ lasts, index }) => lasts && !isFlat(lasts) && world.funnels[index].lastRound === null,
  );
  const { grid } = setup.terrain;
  const faceOf = (point: Compass): number => grid.towards(point).index + 1;
  const windWords = (point: Compass): string => {
    const { name } = grid.towards(point);
    return name === point
      ? `The wind blows to the ${point}, which is direction ${faceOf(point)} on the rose.`
      : `The wind blows to the ${point}. No hex lies that way, so ${name} stands in, which is direction ${faceOf(point)} on the rose.`;
  };
  const inches = Math.floor((world.snow * 10) / INCH) / 10;
  return sentences(
    world.wind
      ? windWords(world.wind)
      : setup.wind === "roll" &&
          `Roll a d8 for where the wind blows to: 1 is ${COMPASS[0]}, and so on clockwise.${grid.hex ? ` On the rose those are ${COMPASS.map(faceOf).join(", ")}.` : ""}`,
    inches > 0 && `There ${inches === 1 ? "is" : "are"} ${count(inches, "inch", "inches")} of snow.`,
    unrolled.length > 0 &&
      `Roll how long ${listed(unrolled.map(({ id }) => voice.cause(id)))} will last${isGame ? " once it comes" : ""}.`,
  );
}

function orderWords(fight: Fight): string {
  const { setup, scenario, world, voice, hazards, creatures } = fight;
  const names = setup.order.flatMap((one) => {
    if (
      one.type === "creature"
        ? !creatures.includes(one)
        : !hazards.includes(one) || world.funnels[one.index].phase === "gone"
    )
      return [];
    const initiative = one.type === "creature" ? scenario.creatures[one.index].initiative : one.rules.initiative;
    return [
      `${voice.cause(one.id)} (${present(markOf(fight, one), initiative !== undefined && `initiative ${initiative}`).join(", ")})`,
    ];
  });
  return names.length > 0 ? `In this order: ${names.join(", ")}.` : "";
}

function roundSteps(fight: Fight, scope: Scope): Entry[] {
  const { idiom, hazards, creatures, world, round } = fight;
  const weather = fight.weather.map((one) => partsThatAct({ idiom, weather: one, fight }));
  const inOrder = (...parts: Maybe<string>[]): Maybe<string> => {
    const all = present(...parts);
    return all.length > 0 && `${capital(all.join("; "))}.`;
  };
  const isTimed =
    scope.conditions.some((id) => Object.hasOwn(idiom.rules.moves, id)) ||
    creatures.some(({ index }) => world.creatures[index].conditions.some(({ until }) => until !== null));
  return present(
    entry(
      "Start of the round",
      inOrder(
        fight.weather.some(
          ({ start, end }) => start > round || end !== undefined || fight.setup.timedWeather.length > 0,
        ) && "weather starts or ends",
        isTimed && "conditions whose time is up wear off",
        creatures.some(({ index }) => world.creatures[index].status === "absent") &&
          "those who are due arrive, in the nearest free place",
        ...hazards.map(
          ({ id, rules, start }) =>
            rules.warning && start > round && `in round ${start - 1}, warn of ${fight.voice.cause(id)}`,
        ),
      ),
    ),
    entry("Turns", orderWords(fight)),
    entry(
      "Before a creature acts",
      inOrder(
        hazards.some((one) => one.type === "funnel" && one.rules.carries) &&
          "a hazard that holds it lets go or holds on",
        hazards.some(({ trail }) => trail && isFaced(trail)) && "it faces any trail that it is in",
        hazards.some(({ pull }) => pull) && "it faces the pull",
        weather.some(({ gust, flyers, climbers }) => gust ?? flyers ?? climbers) && "it faces the gust",
        weather.some(({ exposure }) => exposure) && "it faces exposure",
        scope.conditions.includes(ON_FIRE) && "it burns, if it is on fire",
        scope.has("damage") && dyingRulesOf(idiom.rules).recovery && "it makes its roll, if it is dying",
        scope.has("combat") &&
          creatures.some(({ attacks }) => attacks.some(({ recharge }) => recharge)) &&
          "it rolls a d6 for each attack that has to recharge",
        scope.has("spotting") && "it looks around",
      ),
    ),
    entry(
      "End of the round",
      inOrder(
        weather.some(({ strikes }) => strikes.length > 0) && "the weather strikes, if it is due",
        scope.has("gales") && "the wind tests buildings and objects",
        weather.some(({ rules }) => rules.douses) &&
          (fight.scenario.map.fire.length > 0 || scope.conditions.includes(ON_FIRE)) &&
          "fires may go out",
        hazards.some(({ rules }) => rules.trail?.lasts) && "a trail whose time is up fades",
        hazards.some(
          (one) =>
            one.lasts ?? (one.type === "funnel" && one.course.moves === "path" && one.course.afterPath === "lift"),
        ) &&
          `a hazard whose time is up is gone${hazards.some((one) => one.type === "funnel" && one.rules.carries) ? ", and lets go of all whom it holds" : ""}`,
      ),
    ),
  );
}

function interventionWords({ idiom, voice }: Fight, one: Intervention): string {
  const nameOf = (id: string): string => voice.creature(id)?.name ?? id;
  const who = nameOf(one.on);
  switch (one.do) {
    case "open":
    case "close":
      return `the door ${one.on} ${one.do}s`;
    case "move":
      return `${who} is put at ${cellWords(one.to)}`;
    case "set-hp":
      return `${who} has ${one.hp} hit points`;
    case "damage":
      return sentences(
        who,
        "takes",
        String(one.amount),
        one.damageType,
        "damage",
        one.critical && "from a critical hit",
      );
    case "heal":
      return `${who} regains ${one.amount} hit points`;
    case "add":
      return `${who} is ${conditionPhrase(idiom, one.condition)}`;
    case "end":
      return `${who} is no longer ${one.condition.replaceAll("-", " ")}`;
    default:
      return sentences(
        `${who} takes the action ${one.do.replaceAll("-", " ")}`,
        "target" in one && one.target && `on ${nameOf(one.target)}`,
        "to" in one && one.to && `to ${cellWords(one.to)}`,
        "with" in one && typeof one.with === "string" && `with ${one.with}`,
      );
  }
}

/** A sheet lists no more than this of the changes, and of the pins. */
const MOST_LISTED = 30;

function scriptEntries(fight: Fight): Entry[] {
  const { scenario, voice, round } = fight;
  const isToCome = (one: { readonly round?: number; readonly path: readonly unknown[] }): boolean =>
    one.path[0] !== "table" && (one.round ?? round) >= round;
  const some = (lines: readonly string[]): string[] =>
    lines.length > MOST_LISTED
      ? [...lines.slice(0, MOST_LISTED), `The scenario has ${lines.length - MOST_LISTED} more.`]
      : [...lines];
  const changes = scenario.interventions
    .filter(isToCome)
    .toSorted((a, b) => a.round - b.round)
    .map((one) => {
      const turn = one.before ?? one.after;
      const when = turn
        ? `, ${one.before ? "before" : turn === one.on ? "on" : "after"} the turn of ${voice.cause(turn)}`
        : "";
      return `Round ${one.round}${when}: ${interventionWords(fight, one)}.`;
    });
  const pins = scenario.pins
    .filter(isToCome)
    .map(({ roll, by, on, round: when, nth, value }) =>
      sentences(
        nth === undefined ? "Each" : `Number ${nth} of each`,
        roll?.replaceAll("-", " "),
        "roll",
        by && `by ${voice.cause(by)}`,
        on && `on ${voice.cause(on)}`,
        when !== undefined && `in round ${when}`,
        `shows ${value}.`,
      ),
    );
  return present(entry("Planned", ...some(changes)), entry("Fixed dice", ...some(pins)));
}

export function roundBlocks(fight: Fight, scope: Scope): Block[] {
  const [setUp, steps, script] = [setUpWords(fight), roundSteps(fight, scope), scriptEntries(fight)];
  return present<Block>(
    { type: "paragraph", text: sentences(setUp, "A round is 6 seconds, and a minute is 10 rounds.") },
    steps.length > 0 && { type: "steps", entries: steps },
    script.length > 0 && { type: "entries", entries: script },
  );
}
