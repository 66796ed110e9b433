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
};

/** "Athletics to hold on, Mira" or "Damage, Bram". */
export function rollName({ creatures }: Scenario, { name, on }: Pick<Roll, "name" | "on">, event?: Event): string {
  const what =
    event?.type === "check" && name === "check" ? [event.skill, AIMS[event.rule]].filter(Boolean).join(" ") : name;
  const who = creatures.find(({ id }) => id === on)?.name;
  return capital(what.replaceAll("-", " ")) + (who ? `, ${who}` : "");
}

/** The rolls of some events, each with the name of its field. */
export function labelledRolls(scenario: Scenario, events: readonly Event[]): { roll: Roll; label: string }[] {
  return events.flatMap((event) =>
    rollsIn(event)
      .sort((a, b) => (a.name === b.name ? a.nth - b.nth : 0))
      .map((roll) => ({
        roll,
        label: `${rollName(scenario, roll, event)} (${roll.dice.endsWith("D") ? `successes on ${roll.dice}` : roll.dice})`,
      })),
  );
}
