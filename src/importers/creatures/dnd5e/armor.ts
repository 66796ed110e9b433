import type { References } from "../formula.ts";
import { lacksAttunement } from "./effects.ts";
import type { Item, Sheet } from "./sheet.ts";

const FORMULAS = new Map(
  Object.entries({
    default: "@attributes.ac.armor + @attributes.ac.dex",
    natural: "@attributes.ac.flat",
    mage: "13 + @abilities.dex.mod",
    draconic: "13 + @abilities.dex.mod",
    unarmoredMonk: "10 + @abilities.dex.mod + @abilities.wis.mod",
    unarmoredBarb: "10 + @abilities.dex.mod + @abilities.con.mod",
    unarmoredBard: "10 + @abilities.dex.mod + @abilities.cha.mod",
  }),
);

function kindOf({ fields }: Item): string {
  return fields.text("type.value", "armor.type") ?? "";
}

export function armorClass(sheet: Sheet): number | undefined {
  const { fields } = sheet;
  const doubt = (why: string): number => sheet.doubts.push({ key: "ac", why });
  const stated = fields.stored("attributes.ac.value");
  const calc = fields.text("attributes.ac.calc") ?? (stated === undefined ? "default" : "stated");
  if (calc === "stated") return sheet.total("ac", "attributes.ac.value");
  if (calc === "flat" || calc === "natural") {
    if (fields.get("attributes.ac.flat") === undefined) {
      if (stated === undefined) doubt("the file gives none");
      return stated;
    }
    if (calc === "flat") return sheet.total("ac", "attributes.ac.flat");
  }

  const suits = sheet
    .ofType("equipment")
    .filter((item) => ["light", "medium", "heavy", "natural"].includes(kindOf(item)));
  const isWorn = ({ fields }: Item): boolean => fields.flag("equipped");
  const armor = suits.find(isWorn);
  const shield = sheet.ofType("equipment").find((item) => kindOf(item) === "shield" && isWorn(item));
  const armorValue = ({ fields }: Item): number =>
    (sheet.value(fields.get("armor.value"), "ac") ?? 0) +
    (lacksAttunement(fields) ? 0 : (sheet.value(fields.get("armor.magicalBonus"), "ac") ?? 0));
  const kind = armor && kindOf(armor);
  const cap = armor?.fields.stored("armor.dex") ?? Infinity;
  const own = new Map([
    ["attributes.ac.armor", armor ? armorValue(armor) : 10],
    ["attributes.ac.base", armor ? armorValue(armor) : 10],
    ["attributes.ac.dex", kind === "heavy" ? 0 : Math.min(sheet.modifier("dex"), cap)],
  ]);
  const references: References = (path) => (own.has(path) ? [{ count: own.get(path) ?? 0 }] : sheet.references(path));
  const formula = calc === "custom" ? fields.get("attributes.ac.formula") : (FORMULAS.get(calc) ?? calc);
  const usual = (): number => sheet.value(FORMULAS.get("default"), "ac", references) ?? 10;
  const base = (formula ? sheet.value(formula, "ac", references) : undefined) ?? usual();
  const bonus = sheet.total("ac", "attributes.ac.bonus");
  const ac = Math.max(sheet.total("ac", "attributes.ac.min"), base + (shield ? armorValue(shield) : 0) + bonus);

  if (stated !== undefined && stated !== ac) doubt(`it works out at ${ac}, but the file's own total is ${stated}`);
  if (!armor && suits.length > 0 && calc === "default")
    doubt(`its ${suits[0].name} is not equipped, and so does not count`);
  if (armor && kind !== "natural" && /^(?:unarmored|mage|draconic)/.test(calc) && base !== usual())
    doubt(`its sheet counts it as unarmored, though it wears ${armor.name}, which would give ${ac - base + usual()}`);
  return ac;
}
