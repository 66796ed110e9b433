import { naturalCritical } from "../engine/perils/contest.ts";
import { compilePeril } from "../engine/perils/peril.ts";
import type { Rules } from "../engine/rules.ts";
import { CLIFF } from "../grid/terrain/heights.ts";
import { listed } from "../narrate/words.ts";
import { rulesetOf } from "../rules/index.ts";
import { perilOfWeight } from "../scenario/compile/ground.ts";
import { conditionEntries, dyingEntries, halfMoveWords } from "./conditions.ts";
import { Idiom } from "./idiom.ts";
import { type Entry, entry, type Maybe, marked, present, sentences } from "./model.ts";
import { spottingWords } from "./optional.ts";
import type { Scope, Weighed } from "./scope.ts";
import { directionDieOf } from "./stat-blocks/moves.ts";
import { ourRules, withMarks } from "./stat-blocks/ours.ts";
import { perilWords } from "./stat-blocks/perils.ts";

// The rules that no one stat block has.

function rollWords(idiom: Idiom, scope: Scope): string {
  const { pool, naturals, decisiveSaves = [] } = idiom.rules;
  const saves = decisiveSaves.filter((save) => scope.skills.length === 0 || scope.skills.includes(save));
  const decided = present(
    scope.has("attacks") && "an attack",
    saves.length > 0 && `a ${listed(saves.map((save) => idiom.name(save))).replace(/ and (?!.* and )/, " or ")} save`,
  );
  const critical = scope.has("attacks") && naturalCritical(idiom.rules);
  return sentences(
    pool
      ? `10D is ten d${pool.sides}, and each ${pool.successFrom} or more is a success. A roll succeeds if its successes reach the defense or the target number (TN).`
      : "A d20 and its bonus succeed if they reach the DC or the defense.",
    naturals === "degrees" &&
      sentences(
        "10 or more over is a critical success, and 10 or more under a critical failure.",
        !pool && "A natural 20 is one degree better, and a natural 1 one worse.",
        "A basic save takes no damage, half, all or double, from best to worst.",
      ),
    naturals === "decisive" && !pool && decided.length > 0 && `A natural 20 or 1 decides ${decided.join(" or ")}.`,
    critical === "double-dice" && "A hit with a natural 20 is critical, and rolls its damage dice twice.",
    critical === "confirmed" && "A hit with a natural 20 is critical if a second roll hits too, and then deals double.",
    naturals === "degrees" && scope.has("combat") && "A creature's critical hit deals double.",
    "Halves round down.",
  );
}

const TURNS: Record<Rules["turn"], string> = {
  "two-moves": "Two moves, of which an attack or another action takes one.",
  "move-and-action": "Its speed and one action, which can be a second move.",
  "full-attack": "A move and an action, two moves, or a full attack.",
  "three-actions": "Three actions.",
};

function turnWords(idiom: Idiom, scope: Scope): string {
  const { turn, diagonals } = idiom.rules;
  const diagonal = diagonals === "alternate" ? "Every second diagonal counts as two" : "A diagonal counts as one";
  return sentences(
    TURNS[turn],
    turn === "three-actions" &&
      scope.has("combat") &&
      "A second attack is at −5 and a third at −10, or −4 and −8 if agile.",
    !idiom.hex && `${diagonal}, for hazards and throws too.`,
  );
}

function weatherWords({ rules }: Idiom, scope: Scope): string {
  return sentences(
    "A roof over the whole of a creature keeps it off, unless its stat block says otherwise.",
    scope.has("combat") && "It hinders sight and attacks unless both creatures are under a roof.",
    scope.has("mixed-weather") &&
      `Penalties from two kinds ${rules.penaltiesStack ? "add up" : "do not add up: the worse applies"}.`,
  );
}

function snowWords({ rules: { snow } }: Idiom): Maybe<string> {
  return (
    snow &&
    `Each step in the open costs double ${snow.exceeded ? "above" : "from"} ${snow.difficult} inches without snow gear, and from ${snow.deep} with it.`
  );
}

function throwEntries(idiom: Idiom, scope: Scope): Maybe<Entry>[] {
  const { catching, ropeLength, bracing, pool } = idiom.rules;
  const own = pool ? "the successes that its attack averages, rounded up" : "10 plus its attack bonus";
  const braced = listed(present(bracing.bonus && idiom.plus(bracing.bonus), bracing.advantage && "advantage"));
  return [
    scope.has("throws") &&
      entry(
        "Throws",
        `Roll a ${directionDieOf(idiom)} on the rose, unless it goes downwind, and then the distance.`,
        "The creature flies straight, over others, until a wall, a window, a shut door or anything solid stops it.",
        scope.has("falls") &&
          `So does ground ${idiom.length(CLIFF)} above where it left from, and it falls to any that is lower.`,
        "If its place is taken, it backs up to a free one.",
      ),
    scope.has("collisions") &&
      entry(
        "Collisions",
        "What an obstacle takes off a throw is the distance rolled less the distance flown. The damage is bludgeoning, and always lethal.",
        scope.has("breaking") && "If it is at least a wall's hit points, the wall breaks and the throw goes on.",
      ),
    scope.has("catching") &&
      entry(
        "Catching",
        `As a creature is about to be thrown, lifted, pulled or washed away, one ally that is roped to it, or is beside it and catches, makes ${idiom.aCheck(catching.check)}.`,
        `It is against the hazard's own difficulty, or ${own}, or with no roll ${idiom.difficulty(catching.dc)}.`,
        `On a success the victim stays, and takes the rest of the harm. Failing by ${catching.margin} or more drags the catcher along, for the fall and any collision.`,
      ),
    scope.has("carrying") &&
      entry(
        "Carrying",
        `Picking up a neighbour that is no larger takes ${halfMoveWords(idiom)}. One of the carrier's own size halves its speed.`,
        "A hazard meets the carrier and then the load, and a carrier that is thrown, held or knocked down drops it.",
        "A neutral who can walk will follow a neighbour instead.",
      ),
    scope.has("ropes") &&
      entry("Ropes", `Neither of two who are roped can walk more than ${idiom.length(ropeLength)} from the other.`),
    scope.has("bracing") &&
      entry(
        "Bracing",
        braced &&
          `A creature can hold on to a fixed object beside it, or lie flat in a hollow, for free. Until it moves it has ${braced} against being lifted or pushed; an attack that would lift it has the opposite.`,
      ),
  ];
}

function heightEntries(idiom: Idiom, scope: Scope): Maybe<Entry>[] {
  const { drop, climbing } = idiom.rules;
  const share =
    drop.share === undefined || drop.share === 1 ? "" : drop.share === 0.5 ? ", halved" : `, times ${drop.share}`;
  return [
    scope.has("falls") &&
      entry(
        "Falls",
        `A fall of ${idiom.length(CLIFF)} or more deals ${idiom.damage(drop.damage, "falling")} for every ${idiom.each(drop.per)}, counting at most ${idiom.length(drop.cap * drop.per)}${share}.`,
        "One whom it hurts lands prone. A flyer or a climber falls when it is knocked prone or down.",
      ),
    scope.has("cliffs") &&
      entry(
        "Climbing",
        `A step of ${idiom.length(CLIFF)} or more, up or down, takes a ${idiom.check(climbing)} and double its height in movement.`,
        `A failure ends the turn, and one by ${climbing.margin} or more falls.`,
      ),
  ];
}

function wreckEntries(idiom: Idiom, scope: Scope): Maybe<Entry>[] {
  const { rules } = idiom;
  const weighed = (key: "collapse" | "wreckage", label: string, all: readonly Weighed[]): Maybe<Entry>[] =>
    all.map(({ weight, names }) => {
      const spec = perilOfWeight(rules[key], weight);
      const whose = all.length > 1 ? ` of ${names.length > 4 ? `weight ${weight}` : listed(names)}` : "";
      // No game has dice for anything lighter or heavier than its own.
      return spec && marked(weight !== 1 && "ours", entry(label + whose, perilWords(idiom, compilePeril(spec, rules))));
    });
  return [
    ...weighed("collapse", "Collapse", scope.collapses),
    ...weighed("wreckage", "Wreckage", scope.wreckage),
    scope.has("debris") &&
      entry(
        "Debris",
        `After a move in which a hazard wrecks anything, and after its next, for each creature in the open within ${idiom.length(rules.debrisReach)} of it that it did not sweep, that has no wall in between and does not lie flat:`,
        perilWords(idiom, compilePeril(rules.debris, rules)),
      ),
  ];
}

function entriesOf(idiom: Idiom, scope: Scope): Entry[] {
  const { healBelow, keepToMap } = idiom.rules;
  return present(
    entry("Rolls", rollWords(idiom, scope)),
    entry("A turn", turnWords(idiom, scope)),
    scope.has("weather") && entry("Weather", weatherWords(idiom, scope)),
    scope.has("spotting") && entry("Spotting", spottingWords(idiom, scope.has("enemies"))),
    scope.has("snow") && entry("Snow", snowWords(idiom)),
    ...throwEntries(idiom, scope),
    ...heightEntries(idiom, scope),
    ...wreckEntries(idiom, scope),
    ...dyingEntries(idiom, scope),
    ...conditionEntries(idiom, scope),
    entry(
      "In the odds",
      healBelow > 0 && `A healer also heals an ally at ${healBelow}% of its hit points or less.`,
      !keepToMap && "One who flees may leave the map.",
    ),
  );
}

export function ruleEntries(idiom: Idiom, scope: Scope): Entry[] {
  const written = entriesOf(
    new Idiom({ ...idiom.book, settings: rulesetOf(idiom.book.id).settings }, idiom.hex),
    scope,
  );
  const entries = entriesOf(idiom, scope);
  return withMarks(entries, written, ourRules(idiom.book, entries));
}
