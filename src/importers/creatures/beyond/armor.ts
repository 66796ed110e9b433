import { listAt, numberAt, sum, textAt } from "../../json.ts";
import { SPEED_KINDS, type Speeds } from "../statblock.ts";
import type { Modifier, Sheet } from "./sheet.ts";

// The numbers that depend on what it wears.

const [LIGHT, MEDIUM, HEAVY, SHIELD] = [1, 2, 3, 4];
const TYPED = { total: 1, magic: 2, other: 3, base: 4, offHand: 18 };
/** In the order of the file's `movementId`. */
const MOVEMENTS = ["walk", "burrow", "climb", "fly", "swim"];

function worn(sheet: Sheet, ...kinds: number[]): unknown[] {
  return sheet.equipped.filter((item) => kinds.includes(numberAt(item, "definition.armorTypeId") ?? 0));
}

export function isUnarmored(sheet: Sheet): boolean {
  return worn(sheet, LIGHT, MEDIUM, HEAVY, SHIELD).length === 0;
}

export function hasOffHand(sheet: Sheet): boolean {
  return sheet.equipped.some((item) => sheet.typed(TYPED.offHand, numberAt(item, "id")) === true);
}

export function armorClass(sheet: Sheet): number {
  const typed = sheet.typedNumber(TYPED.total);
  if (typed) return typed;
  const dexterity = sheet.modifier(2);
  const [suits, shields] = [worn(sheet, LIGHT, MEDIUM, HEAVY), worn(sheet, SHIELD)];
  const bonuses = sheet.find("bonus", ["armor-class"], "ac");
  const amounts = (list: readonly Modifier[]): number[] => list.map((one) => sheet.amount(one));
  const rating = (item: unknown): number =>
    (numberAt(item, "definition.armorClass") ?? 0) + sum(amounts(bonuses.filter(({ owner }) => owner === item)));
  const medium = Math.max(2, ...amounts(sheet.find("set", ["ac-max-dex-armored-modifier"])));
  const armored = suits.map((suit) => {
    const kind = numberAt(suit, "definition.armorTypeId");
    const fromDexterity = kind === HEAVY ? 0 : kind === MEDIUM ? Math.min(medium, dexterity) : dexterity;
    return rating(suit) + fromDexterity + sheet.bonus("ac", "armored-armor-class");
  });
  const natural = sheet
    .find("set", ["unarmored-armor-class"], "ac")
    // A species' hide counts under armor too, if it is better.
    .filter(({ group }) => suits.length === 0 || group === "race")
    .filter(({ owner }) => shields.length === 0 || textAt(owner, "definition.name") !== "Monk")
    .map((own) => {
      const beside = (type: string, subType: string): Modifier[] =>
        sheet.find(type, [subType]).filter(({ source }) => source === own.source);
      const ignoresDexterity = beside("ignore", "unarmored-dex-ac-bonus").length > 0;
      return (
        10 +
        sheet.amount(own) +
        (ignoresDexterity ? 0 : Math.min(dexterity, ...amounts(beside("set", "ac-max-dex-modifier"))))
      );
    });
  if (suits.length > 1) sheet.doubt("ac", "it has more than one suit of armor equipped, and the best was taken");
  for (const { source } of sheet.find("set", ["minimum-base-armor"])) sheet.doubt("ac", `${source} was not counted`);
  return sum([
    sheet.typedNumber(TYPED.base) || Math.max(...(suits.length > 0 ? armored : [10 + dexterity]), ...natural),
    Math.max(0, ...shields.map(rating)),
    ...amounts(bonuses.filter(({ owner }) => !suits.includes(owner) && !shields.includes(owner))),
    isUnarmored(sheet) ? sheet.bonus("ac", "unarmored-armor-class") : 0,
    hasOffHand(sheet) ? sheet.bonus("ac", "dual-wield-armor-class") : 0,
    sheet.typedNumber(TYPED.magic),
    sheet.typedNumber(TYPED.other),
  ]);
}

export function speedsOf(sheet: Sheet): Speeds {
  const heavy = worn(sheet, HEAVY);
  const isSlowed =
    heavy.some((suit) => (numberAt(suit, "definition.strengthRequirement") ?? 0) > sheet.scores[0]) &&
    !sheet.has("ignore", "heavy-armor-speed-reduction");
  const all = sheet.modifiers.filter(({ type, subType }) => type === "bonus" && subType === "speed");
  const general = all.map((one) => {
    if (/heavy armor/i.test(one.restriction ?? "")) return heavy.length > 0 ? 0 : sheet.amount(one);
    if (one.restriction) sheet.doubt("speed", `${one.source} was not counted, as it does not always hold`);
    return one.restriction ? 0 : sheet.amount(one);
  });
  const more = sum([
    ...general,
    isUnarmored(sheet) ? sheet.bonus("speed", "unarmored-movement") : 0,
    isSlowed ? -10 : 0,
  ]);
  const speeds: Speeds = {};
  for (const way of SPEED_KINDS) {
    const going = way === "swim" ? "swimming" : `${way}ing`;
    const set = sheet.find("set", [`innate-speed-${going}`, `speed-${going}`], way === "fly" ? "speed" : undefined);
    const base = Math.max(
      numberAt(sheet.file, `race.weightSpeeds.normal.${way}`) ?? 0,
      ...set.map((one) => sheet.amount(one)),
    );
    const typed = listAt(sheet.file, "customSpeeds").find(
      (one) => numberAt(one, "movementId") === MOVEMENTS.indexOf(way) + 1,
    );
    // One that is set with no number equals its walking speed.
    const own = base ? base + more + sheet.bonus("speed", `speed-${going}`) : set.length > 0 ? speeds.walk : undefined;
    speeds[way] = numberAt(typed, "distance") ?? own;
  }
  return speeds;
}
