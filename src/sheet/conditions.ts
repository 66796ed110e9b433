import { BURIED, IN_A_PIT, ON_FIRE, PRONE, UNCONSCIOUS } from "../engine/creatures/condition-ids.ts";
import { conditionRules, FULL_MOVES, hasRule } from "../engine/creatures/conditions.ts";
import { dyingRulesOf } from "../engine/creatures/dying.ts";
import { DYING_DC } from "../engine/creatures/harm.ts";
import { type ConditionRules, type Rules, TURN_RULES } from "../engine/rules.ts";
import { conditionWords, listed } from "../narrate/words.ts";
import { capital } from "../scenario/words.ts";
import type { Idiom } from "./idiom.ts";
import { type Entry, entry, type Maybe, present, sentences } from "./model.ts";
import type { Scope } from "./scope.ts";

// Going down, dying, and what each condition does.

function times(n: number): string {
  return n === 1 ? "" : n === 2 ? "twice " : `${n} times `;
}

const DYING_WORDS: Record<Rules["dying"], (deathAt: string, dc: number, limit: number) => string> = {
  threshold: (deathAt) => `It dies at minus ${deathAt}its maximum.`,
  bleeding: (deathAt, dc) =>
    `Below 0 it is dying, and it dies at minus ${deathAt}its Constitution score. Each turn it rolls d20 + its Constitution modifier + its hit points against DC ${dc}: it is stable on a success or a natural 20, and otherwise loses 1 hit point. Any healing makes it stable.`,
  "recovery-checks": (deathAt, dc, limit) =>
    `It is dying 1, or 2 from a critical, plus its wounded value; more damage adds 1 or 2. Each turn, a flat check against DC ${dc} + its dying value changes that by −2, −1, +1 or +2. It dies at dying ${limit}, or from one blow of ${deathAt}its maximum. When dying ends, its wounded value rises by 1.`,
  "death-saves": (deathAt, dc, limit) =>
    `Each turn it makes a DC ${dc} death saving throw: 3 successes make it stable, and ${limit} failures kill. A 1 is two failures, and a 20 gives 1 hit point. Damage is one failure, or two from a critical hit. Damage left over that reaches ${deathAt}its maximum kills.`,
};

export function dyingEntries(idiom: Idiom, scope: Scope): Maybe<Entry>[] {
  if (!scope.has("damage")) return [];
  const { rules } = idiom;
  const { dying, deathAt, dyingDc = DYING_DC, dyingLimit, firstAid, helplessSaves = [], vulnerability } = rules;
  const { stopsAtZero, limit, recovery } = dyingRulesOf(rules);
  const saves = helplessSaves.filter((save) => scope.skills.length === 0 || scope.skills.includes(save));
  return [
    entry(
      "Down",
      `At 0 hit points${stopsAtZero ? ", where they stop," : " or fewer"} a creature is down and prone.`,
      `It fails checks, and a hazard or the weather hits it, with no roll${saves.length > 0 ? `; it still rolls ${listed(saves.map((save) => idiom.name(save)))}` : ""}.`,
      stopsAtZero && scope.has("combat") && "A foe dies there, unless it lingers.",
      DYING_WORDS[dying](times(deathAt), dyingDc, dyingLimit ?? limit),
    ),
    recovery &&
      firstAid &&
      entry(
        "First aid",
        `${rules.turn === "three-actions" ? "Two actions" : "An action"} and a ${idiom.check(firstAid)}${dying === "recovery-checks" ? ", plus the dying value," : ""} make a dying neighbour stable.`,
        rules.naturals === "degrees" && "A critical failure worsens it.",
      ),
    scope.has("nonlethal") &&
      entry(
        "Nonlethal damage",
        `It comes off hit points, but stops at 0${dying === "bleeding" ? ", and does not count towards dying" : ""}.`,
      ),
    scope.has("resistances") &&
      entry(
        "Resistances",
        `With no number, a resistance halves damage and a vulnerability multiplies it by ${vulnerability}. Falls and collisions are bludgeoning.`,
      ),
  ];
}

const GROUPS: Record<string, string> = {
  attack: "attacks",
  melee: "melee attacks",
  ranged: "ranged attacks",
  adjacent: "attacks from beside",
  distant: "attacks from afar",
  check: "checks and saves",
  recovery: "rolls while dying",
  bow: "bows",
  thrown: "thrown weapons",
  spell: "spells",
  siege: "siege weapons",
};

/** A skill, an attack's name or a group of rolls. */
export function rollsName(idiom: Idiom, name: string): string {
  if (Object.hasOwn(GROUPS, name)) return GROUPS[name];
  return Object.hasOwn(idiom.book.creatures.adventurer.skills, name) ? idiom.name(name) : name;
}

function effectsOf(idiom: Idiom, scope: Scope, own: ConditionRules): string[] {
  const { helpless, immobile, slows, penalties = {}, disadvantage, prevents, missChance, defense = {} } = own;
  const isCombat = scope.has("combat");
  const matters = (name: string): boolean => isCombat || name === "check" || scope.skills.includes(name);
  const named = (before: string, names: readonly string[] = [], after = ""): Maybe<string> => {
    const kept = names.filter(matters).map((name) => rollsName(idiom, name));
    return kept.length > 0 && before + listed(kept) + after;
  };
  return present(
    helpless && "takes no actions, and faces hazards as one who is down",
    immobile && "cannot move, dodge or stand up",
    slows && "each step costs double",
    ...Object.entries(penalties).map(([name, amount]) => amount && named(`${idiom.penalty(amount)} on `, [name])),
    named("disadvantage on ", disadvantage),
    named("no ", prevents),
    isCombat && missChance && `its attacks miss outright on ${missChance} or less on a d100`,
    ...Object.entries(defense).map(
      ([name, amount]) =>
        amount && named(`${idiom.name(idiom.rules.armor)} ${idiom.plus(amount).replace("D", "")} against `, [name]),
    ),
    named("", own.grantsAdvantage, " have advantage against it"),
    named("", own.grantsDisadvantage, " have disadvantage against it"),
    named("", own.grantsCritical, " are critical if they hit it"),
  );
}

function movesWords({ rules }: Idiom, id: string): Maybe<string> {
  if (!Object.hasOwn(rules.moves, id)) return undefined;
  const { moves } = TURN_RULES[rules.turn];
  const left = rules.intensities.map((intensity, level) => {
    const own = rules.moves[id];
    return `${(own[Math.min(level, own.length - 1)] * moves) / FULL_MOVES} if ${intensity}`;
  });
  return sentences(
    `Of a turn's ${moves} ${moves === FULL_MOVES ? "moves" : "actions"} it keeps ${listed(left)}.`,
    `The same again ${rules.conditionsStack ? "is one intensity worse" : "does not worsen it"}.`,
  );
}

/** What standing up costs, and picking someone up. */
export function halfMoveWords({ rules: { turn } }: Idiom): string {
  return turn === "three-actions" ? "an action" : TURN_RULES[turn].hasWholeMoves ? "a move" : "half its speed";
}

function builtInWords(idiom: Idiom, id: string): Maybe<string> {
  const { burning, digging, turn } = idiom.rules;
  if (id === PRONE) return `Standing up takes ${halfMoveWords(idiom)}.`;
  if (id === ON_FIRE)
    return `${idiom.damage(burning, "fire")} at the start of each turn, until it spends a whole turn on the flames.`;
  if (id === IN_A_PIT)
    return "It cannot walk or dodge, and a flyer just flies out. An attack into or out of it needs a range of its depth.";
  if (id === BURIED)
    return sentences(
      `It can only dig. ${turn === "three-actions" ? "Two actions" : "An action"} and a ${idiom.check(digging)} from beside it free it, or ${idiom.difficulty(digging.alone)} by itself.`,
      "The wind passes over it, and so does any hazard that a cellar would keep off.",
    );
  return !hasRule(idiom.rules, id) && id !== UNCONSCIOUS && "The odds give it no effect: the GM rules on it.";
}

export function conditionEntries(idiom: Idiom, scope: Scope): Maybe<Entry>[] {
  const { rules } = idiom;
  const withNumbers = scope.conditions.filter((id) => {
    const { penalties, defense } = conditionRules(rules, id) ?? {};
    return effectsOf(idiom, scope, { penalties, defense }).length > 0;
  });
  return [
    ...scope.conditions.map((id) => {
      const effects = effectsOf(idiom, scope, conditionRules(rules, id) ?? {});
      return entry(
        capital(conditionWords({ id, intensity: null })),
        id === UNCONSCIOUS && effects.length > 0 && "This holds for anyone who is down.",
        effects.length > 0 && `${capital(effects.join("; "))}.`,
        builtInWords(idiom, id),
        movesWords(idiom, id),
      );
    }),
    withNumbers.length > 1 &&
      entry(
        "Two conditions",
        rules.conditionPenaltiesStack ? "Their penalties add up." : "Only the worse penalty applies.",
      ),
  ];
}
