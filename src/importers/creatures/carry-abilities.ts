import { DICE_LIMITS } from "../../dice/notation.ts";
import { DAMAGE_TYPES } from "../../engine/creatures/damage-types.ts";
import { gameName } from "../../rules/game-names.ts";
import type { Rulebook } from "../../rules/ruleset.ts";
import { LIMITS } from "../../scenario/limits.ts";
import { someOf } from "../account.ts";
import { type AttackDraft, type CreatureDraft, type HealDraft, nameOf } from "../draft.ts";
import { meanOf } from "./sentences/damage.ts";
import { converted, standInsFor, typicalOf } from "./stand-ins.ts";
import {
  type Attack,
  type Doubt,
  FEET_PER_CELL,
  feetToCells,
  type Heal,
  plainDice,
  type Statblock,
} from "./statblock.ts";

type Abilities = Pick<CreatureDraft, "attacks" | "multiattack" | "heals"> & { doubts: Doubt[] };

/** Without the keys that have no value, which a file should not show. */
export function withoutUndefined<Value extends object>(record: Value): Value {
  return Object.fromEntries(Object.entries(record).filter(([, value]) => value !== undefined)) as Value;
}

export function attackName(name: string): string {
  return nameOf(name.toLowerCase().normalize(), "attack");
}

function clamped(value: number | undefined, least: number, most: number): number | undefined {
  return value === undefined ? value : Math.min(Math.max(Math.round(value), least), most);
}

function distance(feet: number): number {
  return Math.min(Math.max(1, feetToCells(feet)), LIMITS.mapSide);
}

export function hasMultiattack({ settings: { turn } }: Rulebook): boolean {
  return turn === "move-and-action" || turn === "full-attack";
}

/** A creature's attacks and heals, from the rules that they were written for to those of the scenario. */
export function carryAbilities(statblock: Statblock, from: Rulebook, to: Rulebook): Abilities {
  const doubts: Doubt[] = [];
  const drafts = (statblock.attacks ?? []).flatMap((attack) => {
    const own = carryAttack(withRider(attack, from, doubts), from, to);
    if (own.length === 0) doubts.push({ key: attack.name, why: "it was left out, as its numbers cannot be played" });
    return own;
  });
  // A character may carry several of one weapon.
  const all = [...new Map(drafts.map((one) => [JSON.stringify(one), one])).values()];
  const attacks = all.slice(0, LIMITS.attacks);
  const over = all.slice(LIMITS.attacks).map(({ name }) => name);
  if (over.length > 0)
    doubts.push({ key: "attacks", why: `a creature has at most ${LIMITS.attacks}, so it lacks ${someOf(over)}` });
  const heals = (statblock.heals ?? []).flatMap((heal) => carryHeal(heal, to)).slice(0, LIMITS.attacks);
  const { multiattack = 1 } = statblock;
  const usual = typeof multiattack === "number" ? multiattack : multiattack.length;
  // In a game of three actions anyone strikes several times.
  if (to.settings.turn === "two-moves" && usual > 1 && attacks.length > 0)
    doubts.push({ key: "attacks", why: `it makes ${usual} a turn in its own game, and one in ${gameName(to.id)}` });
  return {
    attacks: attacks.length > 0 ? attacks : undefined,
    multiattack: hasMultiattack(to) ? multiattackOf(statblock, attacks, doubts) : undefined,
    heals: heals.length > 0 ? heals : undefined,
    doubts,
  };
}

/** An attack has one roll, so a save that a hit forces becomes the damage that it does on average. */
function withRider(attack: Attack, book: Rulebook, doubts: Doubt[]): Attack {
  if (!attack.rider) return attack;
  const { save, damage } = attack.rider;
  const fails = Math.min(Math.max((save.dc - 1 - (typicalOf(book)[save.name] ?? 0)) / 20, 0.05), 1);
  const share = fails + (save.success === "half" ? (1 - fails) / 2 : 0);
  const usual = damage.map((part) => {
    const [mean, sides] = [meanOf([part]) * share, Number(/d(\d+)/.exec(part.dice)?.[1])];
    const count = Math.round((2 * mean) / (sides + 1));
    return { ...part, dice: count > 1 ? `${count}d${sides}` : String(Math.max(1, Math.round(mean))) };
  });
  const [full, played] = [damage, usual].map((parts) => parts.map(({ dice }) => dice).join(" plus "));
  const why = `a hit forces a DC ${save.dc} ${save.name} save against ${full} damage, which is played as ${played} with no save, the typical adventurer's average`;
  doubts.push({ key: attack.name, why });
  return { ...attack, damage: [...attack.damage, ...usual] };
}

function multiattackOf(
  { multiattack = 1 }: Statblock,
  attacks: readonly AttackDraft[],
  doubts: Doubt[],
): Abilities["multiattack"] {
  const wanted = typeof multiattack === "number" ? multiattack : multiattack.length;
  const canStrike = attacks.some((one) => one.attack !== undefined && !one.recharge && one.radius === undefined);
  const names =
    typeof multiattack === "number"
      ? undefined
      : multiattack.map(attackName).filter((name) => attacks.some((one) => one.name === name));
  const made = Math.min(names?.length ?? (canStrike ? Math.floor(wanted) : 0), LIMITS.attacks);
  if (wanted > 1 && made < wanted)
    doubts.push({ key: "multiattack", why: `only ${made} of its ${wanted} attacks can be played` });
  return made > 1 ? (names?.slice(0, made) ?? made) : undefined;
}

/** One for each way to use it. They share a name, so a multiattack takes either. */
function carryAttack(attack: Attack, from: Rulebook, to: Rulebook): AttackDraft[] {
  const { bonus, save, area, recharge, uses } = attack;
  const damage = damageOf(attack);
  const roll = save ? saveOf(save, from, to) : bonus === undefined ? {} : { attack: bonusOf(bonus, from, to) };
  if (!damage || !roll || (bonus === undefined && !save && !(area || recharge || uses))) return [];
  const isRolled = "attack" in roll;
  const hasThreeActions = to.settings.turn === "three-actions";
  const threatens = isRolled && from.id === to.id && !hasThreeActions && !to.settings.pool;
  return placesOf(attack).map(({ weapon, ...place }) =>
    withoutUndefined({
      ...{ name: attackName(attack.name), weapon, ...roll, ...damage, ...place },
      recharge: clamped(recharge || undefined, 1, 6),
      uses: recharge ? undefined : clamped(uses || undefined, 1, LIMITS.uses),
      actions: hasThreeActions ? clamped(attack.actions, 1, 3) : undefined,
      agile: (hasThreeActions && isRolled && attack.agile) || undefined,
      threat: threatens && attack.threat !== 20 ? clamped(attack.threat, 2, 20) : undefined,
      multiplier: threatens && attack.multiplier !== 2 ? clamped(attack.multiplier, 2, 10) : undefined,
    }),
  );
}

function bonusOf(bonus: number, from: Rulebook, to: Rulebook): number {
  if (from.id === to.id) return Math.round(bonus);
  const [was, is] = [from, to].map(({ creatures }) => creatures.adventurer.attacks[0].attack ?? 0);
  return converted(bonus - was, is, from, to);
}

/** Under other rules it is as hard for the typical adventurer. A save that they lack becomes their dodge. */
function saveOf(
  { name, dc, success }: NonNullable<Attack["save"]>,
  from: Rulebook,
  to: Rulebook,
): Pick<AttackDraft, "check" | "dc" | "onMiss"> | undefined {
  const { skills } = to.creatures.adventurer;
  const known = (names: readonly string[]): string | undefined => names.find((one) => Object.hasOwn(skills, one));
  const check = known(standInsFor(name)) ?? known(standInsFor("dexterity"));
  if (!check) return undefined;
  const onMiss = success === "half" ? { share: 0.5 } : undefined;
  if (from.id === to.id) return { check, dc: Math.round(dc), onMiss };
  const hardness = dc - (typicalOf(from)[name] ?? 0) - 11;
  const carried = to.settings.pool ? Math.max(1, (hardness / 2 + skills[check]) / 2) : hardness + skills[check] + 11;
  return { check, dc: Math.round(carried), onMiss };
}

/** Dice of one type keep it beside them; those of several name their own. */
function damageOf({ damage }: Attack): Pick<AttackDraft, "damage" | "damageType"> | undefined {
  const parts = damage.map(({ dice, type = "" }) => ({
    dice: plainDice(dice),
    type: DAMAGE_TYPES.includes(type.toLowerCase()) ? type.toLowerCase() : undefined,
  }));
  const total = plainDice(parts.map(({ dice }) => dice ?? "?").join("+"));
  if (!total) return undefined;
  const typed = parts.map(({ dice, type }) => (type ? `${dice} ${type}` : dice)).join(" plus ");
  const isMixed = parts.some(({ type }) => type !== parts[0].type) && typed.length <= DICE_LIMITS.characters;
  return isMixed ? { damage: typed } : { damage: total, damageType: parts[0].type };
}

type Place = Pick<AttackDraft, "weapon" | "range" | "radius">;

/** The rules of 2024 do not say which attacks are spells, but no wind turns these aside. */
const SPELL_DAMAGE_TYPES = ["force", "radiant", "necrotic", "psychic", "lightning", "thunder"];

function placesOf({ name, kind, reach, range, area, damage }: Attack): Place[] {
  if (area) return [{ weapon: "spell", ...circleFor(area, range) }];
  const near: Place = { weapon: "melee", range: distance(reach || FEET_PER_CELL) };
  if (kind === "spell") return [{ weapon: "spell", range: distance(Math.max(range ?? 0, reach ?? 0)) }];
  const isBow = kind === "ranged" && /bow(?!l)|arrow|arbalest|^attack$/i.test(name);
  const far: Place = {
    weapon: isBow ? "bow" : SPELL_DAMAGE_TYPES.includes(damage[0]?.type ?? "") ? "spell" : "thrown",
    range: distance(range || (isBow ? 60 : 20)),
  };
  if (kind === "melee") return range && far.range > near.range ? [near, far] : [near];
  return kind === "thrown" && reach ? [near, far] : [far];
}

/** The engine's areas are round. Any other shape becomes one that covers as many cells, and reaches as far. */
function circleFor({ shape, feet, width }: NonNullable<Attack["area"]>, range = 0): Pick<Place, "range" | "radius"> {
  const size = distance(feet);
  const covered = { cone: (size * size) / 2, line: size * distance(width ?? FEET_PER_CELL), cube: size * size };
  const isRound = shape === "sphere" || shape === "emanation";
  const radius = Math.min(isRound ? size : Math.round((Math.sqrt(covered[shape]) - 1) / 2), LIMITS.radius);
  const isAimed = range > 0 && (shape === "sphere" || shape === "cube");
  return { range: isAimed ? distance(range) : Math.max(1, size - radius), radius };
}

function carryHeal({ name, amount, range, uses, quick, actions }: Heal, { settings }: Rulebook): HealDraft[] {
  const plain = plainDice(amount);
  if (!plain || meanOf([{ dice: plain }]) <= 0) return [];
  const taken = settings.turn === "three-actions" ? clamped(actions, 1, 3) : undefined;
  return [
    withoutUndefined({
      name: attackName(name),
      amount: plain,
      range: range && range > FEET_PER_CELL ? distance(range) : undefined,
      uses: clamped(uses, 1, LIMITS.uses),
      quick: (!taken && quick) || undefined,
      actions: taken,
    }),
  ];
}
