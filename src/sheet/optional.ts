import type { OptionalRule } from "../engine/optional-rules.ts";
import type { PitSpec, WeatherSpec } from "../engine/weather/spec.ts";
import { optionalWords } from "../narrate/briefing/optional-rules.ts";
import type { Idiom } from "./idiom.ts";
import { type Entry, entry, type Maybe, present, sentences } from "./model.ts";

// The optional rules, for a fight that plays them.

export const OPTIONAL = "With the optional rule";

const LABELS = { durations: "Duration", shelters: "Shelter", pits: "Pit", spotting: "Spotting" };

function pitWords(idiom: Idiom, { depth, dc, slide }: PitSpec): string {
  const out = idiom.check({ check: idiom.rules.climbing.check, dc });
  return sentences(
    slide
      ? `A failure also carries the creature ${idiom.length(slide)} towards the nearest lower ground, or else in one rolled direction, until a wall or a rise stops it.`
      : `A failure also leaves the creature in a pit ${idiom.length(depth)} deep, which takes an action and a ${out} to leave.`,
    "A critical failure buries it instead. A flyer in the air is not struck.",
  );
}

/** With no fight to say which are `played`, each is named as optional. */
export function optionalEntries(
  idiom: Idiom,
  kind: WeatherSpec,
  played?: Readonly<Record<OptionalRule, boolean>>,
): Entry[] {
  return present(
    ...optionalWords(idiom.book, kind).map(
      ([rule, words]) =>
        (played?.[rule] ?? true) &&
        entry(
          played ? LABELS[rule] : `${OPTIONAL} ${rule}`,
          rule === "pits" && kind.pit ? pitWords(idiom, kind.pit) : words,
          rule === "durations" &&
            (kind.hours ?? kind.change) &&
            "Weather that is there in round 1 is at a random moment of its time.",
          rule === "shelters" &&
            kind.shelter?.spares === "defending" &&
            "Defend takes a move, and holds to the end of the round.",
        ),
    ),
  );
}

export function spottingWords(idiom: Idiom, hasEnemies: boolean): Maybe<string> {
  const { sight, hearing, dc, hazardDc, per, earshot } = idiom.rules.spotting;
  return sentences(
    `Where the weather hinders Sight, a creature knows only what is beside it, has met it, or it has noticed.`,
    `At the start of its turn, one ${idiom.roll(sight, false)} notices each hazard in view at ${idiom.difficulty(hazardDc)}${hasEnemies ? `, and each enemy at ${idiom.difficulty(dc)}` : ""}${per ? `, plus 1 for every ${idiom.each(per)} away` : ""}.`,
    `Allies warn it. Where the weather hinders Hearing, a warning from beyond ${idiom.length(earshot)} takes ${idiom.aCheck(hearing)}, as hard as for a hazard there.`,
  );
}
