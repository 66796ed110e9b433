import { actionsFor } from "../../engine/actions/attacks/multiattack.ts";
import { usesLeft } from "../../engine/actions/uses.ts";
import type { Ability, CreatureStats, HealSpec, TeleportSpec } from "../../engine/creatures/sheet.ts";
import { naturalCritical } from "../../engine/perils/contest.ts";
import type { Attack, Creature } from "../../engine/setup.ts";
import { listed, signed, stateWords } from "../../narrate/words.ts";
import type { CreatureKind } from "../../rules/ruleset.ts";
import { attackOf } from "../../scenario/compile/creatures.ts";
import { capital, cellWords, count } from "../../scenario/words.ts";
import type { TacticId } from "../../tactics/index.ts";
import { rollsName } from "../conditions.ts";
import { type Fight, markOf } from "../fight.ts";
import type { Idiom } from "../idiom.ts";
import { type Block, type Entry, entry, type Maybe, present, type StatBlock, sentences } from "../model.ts";
import { canAttack, type Scope } from "../scope.ts";
import { perilWords } from "./perils.ts";

type Used = readonly string[];

function limitWords(ability: Ability & { readonly recharge?: number }, used: Used): Maybe<string> {
  const { uses, recharge } = ability;
  const left = usesLeft({ used }, ability);
  if (recharge) return `recharge ${recharge < 6 ? `${recharge}–6` : 6}${left ? "" : ", spent"}`;
  return uses !== undefined && (left < uses ? `${left} of ${uses} uses left` : count(uses, "use"));
}

const inBrackets = (name: string, ...parts: Maybe<string>[]): string =>
  `${capital(name)} (${present(...parts).join(", ")}):`;

function attackWords(idiom: Idiom, attack: Attack, used: Used): string {
  const { name, weapon, range, radius, agile, threat = 20, multiplier = 2, peril } = attack;
  const { rules } = idiom;
  const actions = rules.turn === "three-actions" ? actionsFor(attack) : 1;
  const isNatural = naturalCritical(rules) !== undefined && peril.test?.type === "attack";
  // The game's usual critical hit is among the rules, and is not repeated for each weapon.
  const isUsual = attack.onCritical === undefined && peril.test?.type === "attack";
  const plain = isUsual ? { ...peril, effects: { ...peril.effects, criticalHit: peril.effects.hit } } : peril;
  return sentences(
    inBrackets(
      name,
      weapon,
      `${weapon === "melee" ? "reach" : "range"} ${idiom.length(range)}`,
      radius !== undefined && `all within ${idiom.length(radius)} of its aim`,
      actions > 1 && count(actions, "action"),
      agile && rules.turn === "three-actions" && "agile",
      isNatural && threat < 20 && `critical on ${threat}–20`,
      isNatural && multiplier !== 2 && `critical ×${multiplier}`,
      limitWords(attack, used),
    ),
    perilWords(idiom, plain),
  );
}

function timeWords({ rules: { turn } }: Idiom, ability: HealSpec | TeleportSpec): Maybe<string> {
  const usual = "amount" in ability && !ability.quick ? 2 : 1;
  if (turn === "three-actions") return count(ability.actions ?? usual, "action");
  return ability.quick ? "free, once a turn" : "amount" in ability ? "an action" : "a move";
}

function multiattackWords({ rules: { turn } }: Idiom, { multiattack = 1 }: CreatureStats): Maybe<string> {
  if (turn === "two-moves" || turn === "three-actions" || multiattack === 1) return undefined;
  const name = turn === "full-attack" ? "Full attack" : "Multiattack";
  if (typeof multiattack !== "number") return `${name}: ${listed(multiattack)}.`;
  return `${name}: ${multiattack} attacks${turn === "full-attack" ? ", each at 5 less than the last" : ""}.`;
}

function abilityWords(idiom: Idiom, stats: CreatureStats, attacks: readonly Attack[], used: Used): string {
  const { heals = [], teleport } = stats;
  const limited = present<Ability>(...attacks, ...heals, teleport).flatMap(({ name, uses }) =>
    uses === undefined ? [] : [name],
  );
  const shared = [...new Set(limited.filter((name, i) => limited.indexOf(name) !== i))];
  return sentences(
    attacks.length > 0 && multiattackWords(idiom, stats),
    ...attacks.map((attack) => attackWords(idiom, attack, used)),
    ...heals.map(
      (heal) =>
        `${inBrackets(heal.name, `range ${idiom.length(heal.range)}`, timeWords(idiom, heal), limitWords(heal, used))} Heals ${idiom.amount(heal.amount)}.`,
    ),
    teleport &&
      `${inBrackets(teleport.name, timeWords(idiom, teleport), limitWords(teleport, used))} Teleports up to ${idiom.length(teleport.range)}.`,
    shared.length > 0 && `The forms of ${listed(shared)} share their uses.`,
  );
}

function traitWords(idiom: Idiom, stats: CreatureStats): string {
  const { resist = {}, vulnerable = {}, immune = [], advantage = [], disadvantage = [], bonuses = {} } = stats;
  const byType = (table: NonNullable<typeof stats.resist>): string[] =>
    Object.entries(table).flatMap(([type, amount]) => (amount ? [amount === true ? type : `${type} ${amount}`] : []));
  const line = (before: string, items: readonly string[]): Maybe<string> =>
    items.length > 0 && `${before}${listed(items)}.`;
  const named = (names: readonly string[]): string[] => names.map((name) => rollsName(idiom, name));
  return sentences(
    line("Resists ", byType(resist)),
    line("Vulnerable to ", byType(vulnerable)),
    line("Immune to ", immune),
    line("Advantage on ", named(advantage)),
    line("Disadvantage on ", named(disadvantage)),
    line(
      "",
      present(
        ...Object.entries(bonuses).map(([name, bonus]) => bonus && `${idiom.plus(bonus)} on ${rollsName(idiom, name)}`),
      ),
    ),
    stats.catches && "Catches an ally beside it.",
  );
}

function speedWords(idiom: Idiom, { speed, flying }: CreatureStats, walkSpeed?: number): string {
  const short = (cells: number): string =>
    idiom
      .length(cells)
      .replace(/ f(oo|ee)t$/, " ft.")
      .replace(/ [a-z]+$/, "");
  return flying
    ? `fly ${short(speed)}${walkSpeed === undefined || walkSpeed === speed ? "" : `, walk ${short(walkSpeed)}`}`
    : short(speed);
}

const PLAYS: Record<TacticId, string> = {
  still: "stays put",
  flee: "flees",
  shelter: "shelters",
  route: "follows a route",
  fight: "fights",
  skirmish: "skirmishes",
  rescue: "rescues",
};

function notesOn(fight: Fight, scope: Scope, creature: Creature): string {
  const { idiom, world, voice, weather } = fight;
  const { arrives, gear, vision, morale, route, lingers, neutral, team } = creature;
  const state = world.creatures[creature.index];
  const nameOf = (id: string): string => voice.creature(id).name;
  const fights = canAttack(fight, creature);
  const states = present(
    state.status === "down" && "down",
    ...state.conditions.map(
      (one) => `${stateWords(one, idiom.rules)}${one.until === null ? "" : ` to the end of round ${one.until}`}`,
    ),
  );
  const useful = gear.filter((one) =>
    one === "snow"
      ? scope.has("snow")
      : [...weather, ...fight.hazards].some(({ rules }) => "gear" in rules && rules.gear === one),
  );
  return sentences(
    state.status === "absent" && (arrives === undefined ? "Not yet in the game." : `Arrives in round ${arrives}.`),
    states.length > 0 && `${capital(listed(states))}.`,
    state.dying?.saves && !state.dying.stable && `Successes so far: ${state.dying.saves}.`,
    state.held &&
      `Held by ${voice.cause(fight.setup.hazards[state.held.funnel].id)}${state.held.turns > 1 ? ` for ${state.held.turns} more turns` : ""}.`,
    state.losesTurn && "Loses its next turn.",
    state.altitude > 0 && `${idiom.length(state.altitude)} up.`,
    state.carrying && `Carries ${nameOf(state.carrying)}.`,
    state.escort && `Follows ${nameOf(state.escort)}.`,
    state.ropedTo && `Roped to ${nameOf(state.ropedTo)}.`,
    route.length > state.waypoint && `Its route: ${route.slice(state.waypoint).map(cellWords).join(", ")}.`,
    creature.prepared && "Has prepared for the weather.",
    useful.length > 0 && `Has ${listed(useful)} gear.`,
    vision !== "normal" &&
      weather.some(({ rules }) => rules.sight) &&
      `Has ${vision.replace("enhanced", "enhanced vision")}.`,
    traitWords(idiom, creature),
    abilityWords(idiom, creature, fights ? creature.attacks : [], state.used),
    fights && morale > 0 && `Stops fighting at ${Math.floor((creature.hp * morale) / 100)} hit points.`,
    fights && lingers && !neutral && team !== fight.scenario.party && "Lingers at 0 hit points.",
  );
}

export function creatureBlocks(fight: Fight, scope: Scope): Block[] {
  const { creatures, idiom, world, voice } = fight;
  if (creatures.length === 0) return [];
  const { skills, defenses } = scope;
  const hasTeams = new Set(creatures.map(({ team }) => team)).size > 1;
  const hasSizes = creatures.some(({ size }) => size !== "medium");
  const canAid = ({ heals, tactic }: Creature): boolean =>
    scope.has("damage") && tactic !== "still" && Boolean(heals?.length || idiom.rules.firstAid);
  const hasScore = idiom.rules.dying === "bleeding" && scope.has("damage");
  const head = present(
    "Mark",
    "Name",
    hasTeams && "Team",
    "At",
    hasSizes && "Size",
    "HP",
    hasScore && "Con",
    ...[...defenses, ...skills].map((key) => idiom.name(key)),
    "Speed",
    "In the odds",
  );
  const rows = creatures.map((creature) => {
    const { at, hp } = world.creatures[creature.index];
    return present(
      markOf(fight, creature),
      voice.creature(creature.id).name,
      hasTeams && (creature.team ?? (creature.neutral ? "neutral" : "none")),
      cellWords(at),
      hasSizes && present(idiom.size(creature.size), idiom.room(creature.footprint.size)).join(", "),
      hp === creature.hp ? String(hp) : `${signed(hp)} of ${creature.hp}`,
      hasScore && String(creature.constitution),
      ...defenses.map((key) => signed(creature.defenses[key])),
      ...skills.map((key) => idiom.bonus(creature.skills[key])),
      speedWords(idiom, creature, creature.walkSpeed),
      PLAYS[creature.tactic as TacticId] + (creature.aid === false && canAid(creature) ? "; no aid" : ""),
    );
  });
  // Creatures that are alike share an entry.
  const groups = new Map<string, Creature[]>();
  for (const creature of creatures) {
    const notes = notesOn(fight, scope, creature);
    if (notes) groups.set(notes, [...(groups.get(notes) ?? []), creature]);
  }
  const entries = [...groups].map(([text, alike]): Entry => {
    const marks = alike.map((one) => markOf(fight, one)).join(", ");
    return {
      label: alike.length > 3 ? marks : `${listed(alike.map(({ id }) => voice.creature(id).name))} (${marks})`,
      text,
    };
  });
  return present<Block>({ type: "table", head, rows }, entries.length > 0 && { type: "entries", entries });
}

export function creatureStatBlock(idiom: Idiom, kind: CreatureKind): StatBlock {
  const { name, size, hp, defenses, skills, attacks, vision, gear, morale, walkSpeed, constitution } = kind;
  const numbers = (table: Readonly<Record<string, number>>, words: (n: number) => string): string =>
    `${Object.entries(table)
      .map(([key, n]) => `${idiom.name(key)} ${words(n)}`)
      .join(", ")}.`;
  const entries = present(
    entry("Hit points", `${hp}${idiom.rules.dying === "bleeding" ? `, with Constitution ${constitution}` : ""}.`),
    entry("Defenses", numbers(defenses, signed)),
    entry(
      "Speed",
      `${kind.flying ? "Flies " : ""}${idiom.length(kind.speed)}${walkSpeed === undefined ? "" : `, and walks ${idiom.length(walkSpeed)}`}.`,
    ),
    entry(
      "Rolls",
      numbers(skills, (n) => idiom.bonus(n)),
    ),
    entry(
      "Traits",
      vision !== "normal" && `Has ${vision.replace("enhanced", "enhanced vision")}.`,
      gear.length > 0 && `Has ${listed(gear)} gear.`,
      traitWords(idiom, kind),
      morale > 0 && `Stops fighting at ${morale}% of its hit points.`,
    ),
    entry(
      "Actions",
      abilityWords(
        idiom,
        kind,
        attacks.map((spec) => attackOf(spec, idiom.rules)),
        [],
      ),
    ),
  );
  return { name: capital(name), about: `${idiom.size(size)} creature.`, entries, turn: [] };
}
