import { ROOF } from "../engine/ground/buildings.ts";
import { DEBRIS } from "../engine/ground/wrecking.ts";
import { netAdvantage } from "../engine/perils/contest.ts";
import { type Roll, rollsIn } from "../engine/rolls/names.ts";
import type { Step } from "../engine/snapshots.ts";
import { Voice } from "../narrate/voice.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { capital } from "../scenario/words.ts";

type Event = Step["events"][number];

/** What a check is for, where one turn can hold several of one skill. */
const CHECK_PURPOSES: Partial<Record<Event["rule"], string>> = {
  "hold-on": "to hold on",
  "get-out": "to get out",
  notice: "to act first",
  spot: "to spot",
  listen: "to hear",
  "leave-pit": "to climb out",
  escape: "to escape",
  pull: "against the pull",
  trail: "against the trail",
  headwind: "against the wind",
  bowled: "to duck",
  "first-aid": "for first aid on",
  catch: "to catch",
  climb: "to climb",
  dig: "to dig out",
};

const SPAN_ROLLS: Record<string, string> = {
  lasts: "hours",
  elapsed: "rounds gone by",
  continues: "flat check to go on",
  change: "change",
};

/** What a roll is for or against, where its name does not say. */
function purposeOf(voice: Voice, name: string, event: Event | undefined): string | undefined {
  if (event?.type === "burn") return "against the fire";
  if (event?.type === "span") return `for ${voice.cause(event.by)}`;
  if (event?.type === "pit") return "of the pit";
  if (!event || !("by" in event) || event.by === undefined) return undefined;
  const isThing = event.by === DEBRIS.id || event.by === ROOF.id || thingNamed(voice, event.by) !== undefined;
  const cause = isThing ? voice.cause(event.by) : undefined;
  if (event.type === "check" && name === "check") {
    if (event.rule === "fallen-on" && event.by !== ROOF.id) return `against the collapse of ${cause}`;
    const against = event.rule === "resist" ? event.source : cause;
    return against ? `against ${against}` : CHECK_PURPOSES[event.rule];
  }
  if (event.type === "damage") return event.rule === "drop" ? "damage" : cause && `from ${cause}`;
  return event.type === "attack" ? cause && `by ${cause}` : undefined;
}

function thingNamed(voice: Voice, id: string | undefined): string | undefined {
  const { buildings, objects } = voice.scenario.map;
  const thing = objects.find((one) => one.id === id) ?? buildings.find((one) => one.id === id);
  return thing && voice.cause(thing.id);
}

/** "Athletics to hold on, Mira", "Damage, Bram" or "Quality, the barn". */
export function rollName(scenario: Scenario, { name, on }: Pick<Roll, "name" | "on">, event?: Event): string {
  const voice = new Voice(scenario);
  const nameOf = (wanted: string | undefined): string | undefined =>
    scenario.creatures.find(({ id }) => id === wanted)?.name ?? thingNamed(voice, wanted);
  const purpose = purposeOf(voice, name, event);
  const parts =
    event?.type === "check" && name === "check"
      ? [event.skill.replaceAll("-", " "), purpose, event.target === on ? undefined : nameOf(event.target)]
      : [
          event?.type === "span" ? SPAN_ROLLS[name] : name.replaceAll("-", " "),
          purpose,
          (event?.type === "heal" || event?.type === "recharge") && event.source && `of ${event.source}`,
        ];
  const who = nameOf(on);
  return capital(parts.filter(Boolean).join(" ")) + (who ? `, ${who}` : "");
}

const keyOf = ({ name, by, on, nth }: Roll): string => JSON.stringify([name, by, on, nth]);
const knownAreas = new WeakMap<readonly Event[], Map<string, string>>();

/** For each damage roll that all in an area share, the name of its area. */
function sharedRolls(events: readonly Event[]): Map<string, string> {
  const known = knownAreas.get(events);
  if (known) return known;
  const shared = new Map<string, string>();
  let area: Extract<Event, { type: "area" }> | undefined;
  for (const event of events) {
    if (event.type === "area") area = event.takesIn.length > 1 ? event : undefined;
    else if (
      (event.type === "attack" || event.type === "check") &&
      event.by === area?.by &&
      event.source !== area.source
    )
      area = undefined;
    else if (event.type === "damage" && event.by === area?.by && event.roll.name === "damage")
      shared.set(keyOf(event.roll), area.source);
  }
  knownAreas.set(events, shared);
  return shared;
}

/** Which of two dice it is, where one of them is thrown away. */
function oneOfTwo(roll: Roll, event: Event): string | undefined {
  const contests = event.type === "attack" ? [event.contest, event.confirmation] : [];
  for (const pair of [...contests, event.type === "check" ? event.contest : undefined, event]) {
    if (!pair || !("discarded" in pair) || !pair.discarded) continue;
    const place = [pair.roll, pair.discarded]
      .sort((a, b) => a.nth - b.nth)
      .findIndex((one) => keyOf(one) === keyOf(roll));
    const advantage = "degree" in pair ? ` at ${netAdvantage(pair) > 0 ? "" : "dis"}advantage` : "";
    if (place >= 0) return `${place === 0 ? "first" : "second"} of two${advantage}`;
  }
  return undefined;
}

/** The rolls of some events, each once, with the name of its field. `all` are the events that these are part of. */
export function labelledRolls(
  scenario: Scenario,
  events: readonly Event[],
  all = events,
): { roll: Roll; label: string }[] {
  const labelled = events.flatMap((event) =>
    rollsIn(event)
      .sort((a, b) => (a.name === b.name ? a.nth - b.nth : 0))
      .map((roll) => {
        const area = sharedRolls(all).get(keyOf(roll));
        const name = area ? `Damage of ${area}, once for all` : rollName(scenario, roll, event);
        const isBlow = event.type === "damage" && scenario.creatures.some(({ id }) => id === event.by);
        const detail = isBlow ? event.damageType : oneOfTwo(roll, event);
        const dice = roll.dice.endsWith("D") ? `successes on ${roll.dice}` : roll.dice;
        return { roll, label: `${name}${detail ? `: ${detail}` : ""} (${dice})` };
      }),
  );
  return [...new Map(labelled.map((one) => [keyOf(one.roll), one])).values()];
}
