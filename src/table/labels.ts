import { leanOf } from "../engine/perils/contest.ts";
import { type Roll, rollsIn } from "../engine/rolls.ts";
import type { Step } from "../engine/snapshots.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { capital } from "../scenario/words.ts";

type Event = Step["events"][number];

/** What a check is for, where one turn can hold several of one skill. */
const AIMS: Partial<Record<Event["rule"], string>> = {
  "hold-on": "to hold on",
  "get-out": "to get out",
  notice: "to act first",
  escape: "to escape",
  headwind: "against the wind",
  bowled: "to duck",
  "first-aid": "for first aid on",
  catch: "to catch",
};

/** "Athletics to hold on, Mira" or "Damage, Bram". */
export function rollName({ creatures }: Scenario, { name, on }: Pick<Roll, "name" | "on">, event?: Event): string {
  const nameOf = (wanted: string | undefined): string | undefined => creatures.find(({ id }) => id === wanted)?.name;
  const parts =
    event?.type === "check" && name === "check"
      ? [
          event.skill.replaceAll("-", " "),
          event.rule === "resist" && event.source ? `against ${event.source}` : AIMS[event.rule],
          nameOf(event.target),
        ]
      : [
          name.replaceAll("-", " "),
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
    const lean = "degree" in pair ? ` at ${leanOf(pair) > 0 ? "" : "dis"}advantage` : "";
    if (place >= 0) return `${place === 0 ? "first" : "second"} of two${lean}`;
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
