import { DAMAGE_TYPES } from "../../../engine/creatures/damage-types.ts";
import { dig, listAt, numberAt, sum, textAt } from "../../json.ts";
import { meanOf } from "../sentences/damage.ts";
import { type Attack, type Damage, plainDice } from "../statblock.ts";
import { hasOffHand, isUnarmored } from "./armor.ts";
import { diceOf, isWeapon, type Modifier, modifiersOf, type Sheet } from "./sheet.ts";

const TYPED = { name: 8, damage: 10, toHit: 12, totalToHit: 13, pact: 28, hex: 29 };
const [SIMPLE, MARTIAL] = [1, 2];
const RANGED = 2;

const FISTS = { definition: { name: "Unarmed Strike", damageType: "Bludgeoning", categoryId: SIMPLE } };

export function withBonus(dice: string, bonus: number): string | undefined {
  return plainDice(/d/.test(dice) ? `${dice}+${bonus}` : String(Math.max(0, Number(dice) + bonus)));
}

function propertiesOf(item: unknown): unknown[] {
  return listAt(item, "definition.properties").map((one) => textAt(one, "name"));
}

/** Those that are equipped, or else all that it carries. `isSlow` is one that takes a turn to load. */
export function weaponsOf(sheet: Sheet): { attack: Attack; isSlow: boolean }[] {
  const held = sheet.equipped.filter(isWeapon);
  const carried = held.length > 0 ? held : listAt(sheet.file, "inventory").filter(isWeapon);
  const armed = carried.filter((item) => dig(item, "definition.damage"));
  const items = armed.length === 0 || sheet.feature("Martial Arts") ? [...armed, FISTS] : armed;
  const isQuick = listAt(sheet.file, "feats").some((one) => textAt(one, "definition.name") === "Crossbow Expert");
  const weapons = items.slice(0, 100).flatMap((item) => {
    const attack = attackOf(item, sheet);
    return attack ? { attack, isSlow: !isQuick && propertiesOf(item).includes("Loading") } : [];
  });
  return [...new Map(weapons.map((one) => [one.attack.name, one])).values()];
}

function attackOf(item: unknown, sheet: Sheet): Attack | undefined {
  const [id, weapon] = [numberAt(item, "id") ?? null, dig(item, "definition")];
  const name = textAt([sheet.typed(TYPED.name, id), dig(weapon, "name")], "0", "1") ?? "attack";
  const has = (property: string): boolean => propertiesOf(item).includes(property);
  const [isRanged, category] = [numberAt(weapon, "attackType") === RANGED, numberAt(weapon, "categoryId")];
  const way = isRanged ? "ranged" : "melee";
  const arts = isUnarmored(sheet) ? sheet.feature("Martial Arts") : undefined;
  const isMonkWeapon =
    !!arts &&
    (item === FISTS ||
      dig(weapon, "isMonkWeapon") === true ||
      (!isRanged && category === SIMPLE && !has("Two-Handed")));
  const isHexWeapon = sheet.typed(TYPED.hex, id) === true;
  const abilities = [isRanged ? 2 : 1, ...(has("Finesse") || isMonkWeapon ? [1, 2] : []), ...(isHexWeapon ? [6] : [])];
  const ability = Math.max(...abilities.map((one) => sheet.modifier(one)));
  const kind = (textAt(weapon, "type") ?? "").toLowerCase().replace(/\W+/g, "-");
  const group = category === SIMPLE ? "simple-weapons" : category === MARTIAL ? "martial-weapons" : "firearms";
  const isPact = sheet.typed(TYPED.pact, id) === true;
  const isTrained =
    item === FISTS || isPact || sheet.has("proficiency", group, kind, kind.split("-").reverse().join("-"));
  if (isPact && !isHexWeapon) sheet.doubt(name, "it is a pact weapon, which may use Charisma; it was not taken to");

  const own = modifiersOf(item);
  const magic = sum(
    own.filter((one) => one.type === "bonus" && one.subType === "magic").map((one) => sheet.amount(one)),
  );
  const kinds =
    item === FISTS
      ? ["unarmed-attacks", "melee-attacks"]
      : ["weapon-attacks", `${way}-weapon-attacks`, `${way}-attacks`];
  const isDuelling = !isRanged && item !== FISTS && !has("Two-Handed") && !hasOffHand(sheet);
  const extras = [
    ...sheet.find("damage", [...kinds, ...(isDuelling ? ["one-handed-melee-attacks"] : [])], name),
    ...own.filter(({ type, restriction }) => type === "damage" && !restriction),
  ];
  for (const { type, subType, source, restriction } of [...own, ...sheet.modifiers]) {
    if (type === "replace-weapon-ability") sheet.doubt(name, `${source} may let it use another ability`);
    if (type === "damage" && DAMAGE_TYPES.includes(subType) && !extras.some((one) => one.source === source))
      sheet.doubt(
        name,
        `the ${subType} damage of ${source} was not counted${restriction ? ` ("${restriction.slice(0, 60)}")` : ""}`,
      );
  }
  const type = textAt(weapon, "damageType")?.toLowerCase();
  const dice = [
    textAt(weapon, "damage.diceString") ?? "1",
    (isMonkWeapon && diceOf(dig(arts, "levelScale"))) || "1",
  ].reduce((best, one) => (meanOf([{ dice: one }]) > meanOf([{ dice: best }]) ? one : best));
  const isFlat = ({ fields, subType }: Modifier): boolean => !diceOf(fields) && !DAMAGE_TYPES.includes(subType);
  const flat = sum([
    ability,
    magic,
    sheet.typedNumber(TYPED.damage, id),
    ...extras.filter(isFlat).map((one) => sheet.amount(one)),
  ]);
  const first = withBonus(dice, flat);
  if (!first) {
    sheet.doubt(name, "it was left out, as its damage cannot be read");
    return undefined;
  }
  const further = extras
    .filter((one) => !isFlat(one))
    .flatMap((one): Damage | [] => {
      const dice = plainDice(diceOf(one.fields) ?? String(sheet.amount(one)));
      return dice ? { dice, type: DAMAGE_TYPES.includes(one.subType) ? one.subType : type } : [];
    });
  const bonus = sum([
    ability,
    isTrained ? sheet.proficiency : 0,
    magic,
    sheet.bonus(name, ...kinds),
    sheet.typedNumber(TYPED.toHit, id),
  ]);
  return {
    name,
    kind: isRanged ? (has("Thrown") ? "thrown" : "ranged") : "melee",
    bonus: sheet.typedNumber(TYPED.totalToHit, id) ?? bonus,
    damage: [{ dice: first, type }, ...further],
    reach: isRanged ? undefined : has("Reach") ? 10 : 5,
    range: isRanged || has("Thrown") ? numberAt(weapon, "range") : undefined,
    threat: sheet.feature("Superior Critical") ? 18 : sheet.feature("Improved Critical") ? 19 : undefined,
  };
}
