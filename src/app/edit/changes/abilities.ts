import type { Dice } from "../../../dice/dice.ts";
import type { AttackSpec, HealSpec } from "../../../engine/creatures/sheet.ts";
import type { ConditionSpec } from "../../../engine/perils/spec.ts";
import { asWritten } from "../../../scenario/house-rules/changes.ts";
import { valueAt } from "../../../scenario/keys.ts";
import { fold } from "../../../scenario/names.ts";
import type { Path } from "../../../scenario/problems.ts";
import { meantRoll } from "../../../scenario/resolve/abilities.ts";
import { damageNotation, isRecord } from "../../../scenario/schema/fields.ts";
import type { Editable } from "../../../scenario/text/editable.ts";
import { commonRolls } from "../../cards/sheet-words.ts";
import { hardnessOf, numberFor } from "../switch/rules/hardness.ts";
import { dodgeSaveOf } from "../switch/rules/roll-names.ts";
import { renameDoubt } from "./doubts.ts";
import { asList, scriptEntries } from "./entries.ts";
import { kindOf, ownInPlaceOfLevel, ownList, pathIn, removeFromList, type Subject, setBonus } from "./traits.ts";

// Changes to a creature's attacks and heals, and to all that names them.

export type AbilityList = "attacks" | "heals";
export type AbilityKey = keyof AttackSpec | keyof HealSpec;

/** A list that it had from its kind becomes its own first. Returns where that is. */
function ownAbilities(subject: Subject, list: AbilityList): Path {
  const { file, scenario, index } = subject;
  // A kind's list of names goes with the kind's attacks.
  if (list === "attacks" && Array.isArray(scenario.creatures[index].multiattack) && !file.get(pathIn(subject, list)))
    ownList(subject, "multiattack");
  const path = ownList(subject, list);
  // One that is limited and has no name is numbered by its place in the list, which may be about to change.
  for (const [i, one] of scenario.creatures[index][list]?.entries() ?? [])
    if ((one.uses || "recharge" in one) && !file.get([...path, i, "name"])) file.set([...path, i, "name"], one.name);
  return path;
}

/** While another ability has the old name, that name still means something. */
function mendNames(subject: Subject, list: AbilityList, position: number, name: string | undefined): void {
  const all = subject.scenario.creatures[subject.index][list] ?? [];
  const old = all[position].name;
  if (name !== old && all.every((other, i) => i === position || other.name !== old)) mendName(subject, list, old, name);
}

/** Has all that names an ability call it by its new name, or forget it if it has none. */
function mendName(subject: Subject, list: AbilityList, old: string, name: string | undefined): void {
  const { file, scenario, index } = subject;
  const sheet = scenario.creatures[index];
  if (name) renameDoubt(subject, old, name);
  const action = list === "attacks" ? "attack" : "cure";
  for (const { path, entry } of scriptEntries(file, "interventions").toReversed()) {
    const says = (key: string, word: string): boolean => fold(String(valueAt(entry, key))) === fold(word);
    if (!says("do", action) || !says("on", sheet.id) || !says("with", old)) continue;
    if (name) file.set([...path, "with"], name);
    else file.splice(path.slice(0, -1), Number(path.at(-1)), 1);
  }
  if (list === "heals") return;
  const isCommon = commonRolls(scenario.book).includes(old);
  for (const key of isCommon ? (["multiattack"] as const) : (["multiattack", "advantage", "disadvantage"] as const)) {
    const names = sheet[key];
    if (typeof names !== "object" || !names.includes(old)) continue;
    const path = ownList(subject, key);
    for (const [i, typed] of [...asList(file.get(path)).entries()].reverse())
      if ([typed, meantRoll(String(typed))].some((one) => fold(String(one)) === fold(old)))
        file.splice(path, i, 1, ...(name ? [name] : []));
  }
  const bonus = sheet.bonuses?.[old];
  if (isCommon || bonus === undefined) return;
  setBonus(subject, old, undefined);
  if (name) setBonus(subject, name, bonus);
}

export function setAbility(
  subject: Subject,
  list: AbilityList,
  position: number,
  key: AbilityKey,
  value: unknown,
): void {
  const { file, scenario, index } = subject;
  const path = [...ownAbilities(subject, list), position];
  const at = (...steps: string[]): Path => [...path, ...steps];
  const attack = list === "attacks" ? scenario.creatures[index].attacks[position] : undefined;
  if (key === "name") {
    const name = String(value ?? (attack ? `${attack.weapon} attack` : "healing"));
    mendNames(subject, list, position, name);
    file.set(at("name"), name);
    return;
  }
  if ((key === "uses" || key === "recharge") && !file.get(at("name")))
    file.set(at("name"), scenario.creatures[index][list]?.[position].name);
  if (key === "damage" && namesItsTypes(damageNotation.safeParse(value).data)) file.set(at("damageType"), undefined);
  if (attack && key === "weapon" && !file.get(at("name"))) mendNames(subject, list, position, `${value} attack`);
  // A weapon and a range that are not written are inferred from these.
  if (attack && ["range", "radius", "check"].includes(key)) {
    if (!file.get(at("weapon"))) file.set(at("weapon"), attack.weapon);
    if (key === "radius" && !file.get(at("range"))) file.set(at("range"), attack.range);
  }
  if (value !== undefined && key === "uses") file.set(at("recharge"), undefined);
  if (value !== undefined && key === "recharge") file.set(at("uses"), undefined);
  if (value === undefined && key === "damage") {
    file.set(at("damageType"), undefined);
    for (const outcome of OUTCOMES) setShare(file, at(outcome), undefined);
  }
  file.set(at(key), value);
}

export function namesItsTypes(damage: Dice | undefined): boolean {
  return damage?.parts?.every(({ type }) => type) ?? false;
}

const OUTCOMES = ["onMiss", "onCritical"] as const;

/** What else the outcome does stays. */
function setShare(file: Editable, outcome: Path, share: number | undefined): void {
  const old = file.get(outcome);
  if (isRecord(old)) file.set([...outcome, "share"], share);
  else if (share !== undefined) file.set(outcome, { share });
  if (isRecord(old) && Object.keys(file.get(outcome) as object).length === 0) file.set(outcome, undefined);
}

/** Where a save has degrees, this makes it the game's basic save. */
export function setHalfOnSuccess(subject: Subject, position: number, on: boolean): void {
  const { file } = subject;
  const path = [...ownAbilities(subject, "attacks"), position, "onMiss"];
  if (on) file.set([...path, "damage"], undefined);
  setShare(file, path, on ? 0.5 : undefined);
}

export type AttackRoll = "attack" | "save" | "none";

export function rollKindOf({ attack, check }: AttackSpec): AttackRoll {
  return check ? "save" : attack === undefined ? "none" : "attack";
}

/** The new roll is as likely to land on the typical adventurer as the old one. */
export function setRoll(subject: Subject, position: number, roll: AttackRoll): void {
  const { file, scenario, index } = subject;
  const { book } = scenario;
  const attack = scenario.creatures[index].attacks[position];
  if (roll === rollKindOf(attack)) return;
  const check = roll === "save" ? dodgeSaveOf(book) : undefined;
  setAbility(subject, "attacks", position, "check", check);
  const path = pathIn(subject, "attacks", position);
  const numbers = roll === "none" ? {} : numberFor(hardnessOf(attack, book) ?? 0, { check }, book);
  const ofOldRoll = ["attack", "against", "dc", "threat", "multiplier", "agile", "ignoresWind", "sizePenalties"];
  for (const key of [...ofOldRoll, ...OUTCOMES]) file.set([...path, key], valueAt(numbers, key));
}

/** Puts conditions in place of some of those that an attack hands out. */
export function spliceConditions(
  subject: Subject,
  position: number,
  start: number,
  removed: number,
  ...added: string[]
): void {
  const path = [...ownAbilities(subject, "attacks"), position, "conditions"];
  if (subject.file.get(path)) subject.file.splice(path, start, removed, ...added);
  else subject.file.set(path, added);
}

export function setConditionKey(
  subject: Subject,
  position: number,
  condition: number,
  key: keyof ConditionSpec,
  value: string | undefined,
): void {
  const { file } = subject;
  const list = [...ownAbilities(subject, "attacks"), position, "conditions"];
  file.list(list);
  const typed = file.get([...list, condition]);
  if (!isRecord(typed)) file.set([...list, condition], { id: typed });
  file.set([...list, condition, key], value);
}

/** Abilities of one name share their uses, so a new one gets a name of its own. */
export function addAbility(subject: Subject, list: AbilityList, entry: { readonly name: string }): void {
  const { attacks, heals = [], teleport } = subject.scenario.creatures[subject.index];
  const used = [...attacks, ...heals, ...(teleport ? [teleport] : [])].map(({ name }) => fold(name));
  let { name } = entry;
  for (let n = 2; used.includes(fold(name)); n++) name = `${entry.name} ${n}`;
  subject.file.push(ownAbilities(subject, list), asWritten({ ...entry, name }));
}

/** Its attacks, hit points and the rest follow its level again. */
export function resetToLevel(subject: Subject): void {
  const { file, scenario, index } = subject;
  for (const list of ["attacks", "heals"] as const) {
    const kept = kindOf(scenario, index)[list]?.map(({ name }) => name) ?? [];
    const names = new Set(scenario.creatures[index][list]?.map(({ name }) => name));
    for (const name of names) if (!kept.includes(name)) mendName(subject, list, name, undefined);
  }
  for (const key of ownInPlaceOfLevel(scenario, index)) file.set(pathIn(subject, key), undefined);
}

export function removeAbility(subject: Subject, list: AbilityList, position: number): void {
  ownAbilities(subject, list);
  mendNames(subject, list, position, undefined);
  removeFromList(subject, list, position);
}

/** A number, or names with commas between them. */
export function setMultiattack(subject: Subject, typed: string | undefined): void {
  const names = typed?.split(",").flatMap((name) => name.trim() || []);
  subject.file.set(pathIn(subject, "multiattack"), /^[-+\d.]*$/.test(typed ?? "") ? typed : names);
}
