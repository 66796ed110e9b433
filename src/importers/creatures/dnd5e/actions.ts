import {
  type Actions,
  addBlow,
  type Entry,
  healIn,
  isMultiattack,
  LISTS_OPTIONS,
  type Limit,
  limitIn,
  withMultiattack,
} from "../sentences/actions.ts";
import { type Blow, isPlainTarget, rollIn, saveActionIn } from "../sentences/blow.ts";
import { meanOf } from "../sentences/damage.ts";
import { bestRoutine } from "../sentences/multiattack.ts";
import { bareName, plain } from "../sentences/plain.ts";
import type { Routine } from "../sentences/routines.ts";
import { saveIn } from "../sentences/save.ts";
import { activitiesOf, partOf } from "./activities.ts";
import { descriptionOf } from "./description.ts";
import { attackFrom, healFrom } from "./from-rolls.ts";
import { Rolls } from "./rolls.ts";
import type { Item, Sheet } from "./sheet.ts";
import { addSpells } from "./spells.ts";

const EXTRA_ATTACKS = new Map(
  Object.entries({
    "extra attack": 2,
    "thirsting blade": 2,
    "two extra attacks": 3,
    "devouring blade": 3,
    "three extra attacks": 4,
  }),
);

export function actionsOf(sheet: Sheet): Actions {
  const actions: Actions = { attacks: [], heals: [], unplayed: [], doubts: [] };
  const entries: Entry[] = [];
  const add = (item: Item): void => {
    const all = activitiesOf(item).map((activity) => new Rolls(sheet, activity));
    const entry = { name: item.name, text: descriptionOf(item, all, sheet) };
    entries.push(entry);
    // Its breaths are items of their own.
    const isHeading =
      LISTS_OPTIONS.test(entry.text) &&
      sheet.items.some((other) => other !== item && entry.text.includes(`${other.name}.`));
    if (isHeading || isMultiattack(entry) || EXTRA_ATTACKS.has(item.name.toLowerCase())) return;
    const heal = all.map((rolls) => healFrom(rolls, sheet)).find(Boolean);
    if (heal) actions.heals.push(heal);
    else if (item.type !== "consumable") addAttacks(actions, entry, all, sheet);
  };
  // What is in its hands comes first, since a creature has room for only so many attacks.
  const isStowed = ({ fields }: Item): boolean => sheet.isCharacter && fields.get("equipped") === false;
  const items = sheet.ofType("weapon", "feat", "consumable");
  for (const item of items.filter((one) => !isStowed(one))) add(item);
  const beams = addSpells(actions, sheet);
  for (const item of items.filter(isStowed)) add(item);
  if (sheet.fields.stored("attributes.exhaustion")) actions.unplayed.unshift("its exhaustion");
  if (entries.some(isMultiattack)) return withMultiattack(actions, entries);
  const weapons = sheet.ofType("weapon").map(({ name }) => bareName(name));
  const routines: Routine[] = [[{ count: attacksInATurn(sheet), names: weapons }], ...beams];
  return {
    ...actions,
    multiattack: weapons.length + beams.length > 0 ? bestRoutine(routines, actions.attacks).multiattack : undefined,
  };
}

/** In 2014 a fighter has one feature, which grows with its level. */
function attacksInATurn(sheet: Sheet): number {
  const most = Math.max(
    1,
    ...sheet.ofType("feat").map(({ name }) => EXTRA_ATTACKS.get(bareName(name).toLowerCase()) ?? 1),
  );
  const fighter = sheet.classNamed("fighter")?.fields.stored("levels") ?? 0;
  return Math.max(most, fighter >= 20 ? 4 : fighter >= 11 ? 3 : fighter >= 5 ? 2 : 1);
}

/** The numbers are the activity's. Its text says what they cannot: whom it can be used on, and what a save is for. */
function addAttacks(actions: Actions, entry: Entry, all: readonly Rolls[], sheet: Sheet): void {
  const { isCharacter } = sheet;
  const text = plain(entry.text);
  const usable = all.filter(
    ({ activity }) =>
      (partOf(activity, "activation").text("type") ?? (activity.type === "attack" ? "action" : "")) === "action",
  );
  const [first, second] = usable.filter(({ activity }) => activity.type === "attack");
  const save = usable.find((rolls) => rolls.activity.type === "save" && rolls.damage.length > 0);
  // Of "Breath Weapons", the one that does damage has a name of its own.
  const named = usable.length > 1 && /breath/i.test(entry.name) ? save?.activity.fields.text("name") : undefined;
  const name = bareName(named ?? entry.name);
  const printed = usable.length > 0 && !isCharacter ? (rollIn(text) ?? saveActionIn(text)) : undefined;
  const main = first ?? save ?? usable[0];
  const heal = main && !first && !save && !isCharacter && !printed ? healIn(text) : undefined;
  const own = { ...limitIn(entry), ...main?.limit };
  const limit = own.recharge || own.uses || !/breath/i.test(name) ? own : sharedBreath(sheet);
  const unsure = (first ?? save)?.limitDoubt;
  if (unsure && !limitIn(entry)) actions.doubts.push({ key: name, why: unsure });
  if (heal) actions.heals.push({ name, ...heal, uses: limit.recharge ? 1 : limit.uses });
  // A class's feature with no uses of its own spends something else, or follows on another attack.
  else if (isCharacter && !first && !limit.uses && !limit.recharge) actions.unplayed.push(name);
  else if (first) {
    const blow = strikeOf(first, printed, text || isCharacter ? undefined : save);
    // A second attack is the same one at range, or else one for some special case.
    if (blow.attack?.kind === "melee" && second?.isRanged && second.place.range) {
      blow.atRange = attackFrom(second).attack;
      blow.attack.range = undefined;
    }
    addBlow(actions, name, blow, limit);
  } else if (
    save &&
    (printed ? printed.attack : !saveIn(text) || isCharacter) &&
    (isCharacter || printed || isPlainTarget(text))
  ) {
    addBlow(actions, name, saveBlowOf(save, printed, /\bin (?:its|the [a-z ]+'s) space/.test(text)), limit);
  } else addBlow(actions, name, printed, limit);
}

/** Older versions have an item for each of a dragon's breaths, and their recharge on another. */
function sharedBreath(sheet: Sheet): Limit {
  const item = sheet.items.find(({ name }) => /^breath weapon/i.test(name));
  const [activity] = item ? activitiesOf(item) : [];
  return activity ? new Rolls(sheet, activity).limit : {};
}

function strikeOf(rolls: Rolls, printed: Blow | undefined, save: Rolls | undefined): Blow {
  const { attack, doubts } = attackFrom(rolls);
  if (printed?.attack && (!attack || printed.attack.save)) return printed;
  if (!attack) return { doubts };
  const said = printed?.attack;
  const rider = said?.rider ?? (save?.save && { save: save.save, damage: save.damage });
  // Older versions list the damage of a failed save among the attack's own.
  const isInParts = said?.rider && meanOf(attack.damage) === meanOf([...said.damage, ...said.rider.damage]);
  const damage = isInParts ? said.damage : attack.damage;
  if (said && said.bonus !== attack.bonus)
    doubts.push(`its bonus works out at ${attack.bonus}, but its text says ${said.bonus}`);
  return {
    attack: { ...attack, damage, rider },
    doubts: [
      ...doubts,
      ...damageDoubts(damage, said),
      ...(printed?.doubts.filter((why) => why.startsWith("it is only")) ?? []),
    ],
    hasMore: printed?.hasMore,
  };
}

function saveBlowOf(rolls: Rolls, printed: Blow | undefined, isInSpace: boolean): Blow {
  const { attack, doubts } = attackFrom(rolls);
  const said = printed?.attack;
  if (!attack?.save || !said?.save) return printed ?? { attack, doubts };
  if (said.save.dc !== attack.save.dc)
    doubts.push(`its DC works out at ${attack.save.dc}, but its text says ${said.save.dc}`);
  const { kind, reach, range, area } = said.area || said.range || said.reach || isInSpace ? said : attack;
  return {
    // An item that came from an older version says "half" whatever its text does.
    attack: { ...attack, kind, reach, range, area, save: { ...attack.save, success: said.save.success } },
    doubts: [
      ...doubts,
      ...damageDoubts(attack.damage, said),
      ...(printed?.doubts.filter((why) => !area || !why.startsWith("its area")) ?? []),
    ],
    hasMore: printed?.hasMore,
  };
}

function damageDoubts(damage: NonNullable<Blow["attack"]>["damage"], said: Blow["attack"]): string[] {
  if (!said || meanOf(said.damage) === meanOf(damage)) return [];
  const [own, other] = [damage, said.damage].map((parts) => parts.map(({ dice }) => dice).join(" plus ") || "nothing");
  return [`its damage works out at ${own}, but its text says ${other}`];
}
