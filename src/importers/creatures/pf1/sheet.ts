import type { Size } from "../../../engine/creatures/size.ts";
import { dig, listAt, numberAt, sum, textAt } from "../../json.ts";
import { evaluate, type Lookup } from "../arithmetic.ts";
import { itemsOf, systemOf } from "../foundry-actor.ts";
import { type Doubt, modifierOf, sizeNamed } from "../statblock.ts";
import { stepsOf } from "./size.ts";

export interface Bonus {
  readonly type: string;
  readonly value: number;
}

interface Change {
  readonly name: string;
  readonly item: unknown;
  readonly change: unknown;
}

const CONVERSION = /^sbc \|/;
const STACKING = ["untyped", "untypedPerm", "dodge", "racial", "circumstance", "penalty"];
const BASE_ATTACK = new Map(Object.entries({ high: 1, med: 0.75, low: 0.5 }));
const ARMOR_WEIGHTS = ["lightArmor", "mediumArmor", "heavyArmor"];

/** What the system's sheet adds up, since a file stores no totals. A key that is missing has the system's default. */
export class Sheet {
  readonly system: unknown;
  readonly size: Size;
  readonly classes: readonly unknown[];
  /** The data of each item that is worn, or active. */
  readonly inUse: readonly unknown[];
  /** It was made from a book's stat block by the Statblock Converter, which leaves a buff to make the totals agree. */
  readonly isConverted: boolean;
  readonly doubts: Doubt[] = [];
  private readonly changes = new Map<string, Change[]>();
  private readonly scores = new Map<string, number | undefined>();

  constructor(actor: unknown) {
    this.system = systemOf(actor);
    this.size = sizeNamed(textAt(this.system, "traits.size", "traits.size.base", "traits.size.value")) ?? "medium";
    this.classes = itemsOf(actor, "class").map(({ system }) => system);
    const items = listAt(actor, "items").filter((item) => {
      const own = systemOf(item);
      if (dig(item, "type") === "buff") return dig(own, "active") === true;
      return dig(own, "equipped") !== false && dig(own, "disabled") !== true && numberAt(own, "quantity") !== 0;
    });
    this.inUse = items.map(systemOf);
    this.isConverted = items.some((item) => CONVERSION.test(textAt(item, "name") ?? ""));
    for (const item of items)
      for (const change of listAt(systemOf(item), "changes")) {
        const target = textAt(change, "subTarget", "target") ?? "";
        if (!this.changes.has(target)) this.changes.set(target, []);
        this.changes.get(target)?.push({ name: textAt(item, "name") ?? "an item", item: systemOf(item), change });
      }
  }

  /** A base and the changes to these targets. One that cannot be worked out becomes a doubt about `key`. */
  total(key: string, targets: readonly string[], base = 0, own: readonly Bonus[] = []): number {
    const bonuses = [...own];
    let start = base;
    for (const { name, item, change } of targets.flatMap((target) => this.changes.get(target) ?? [])) {
      const formula = String(textAt(change, "formula") ?? numberAt(change, "formula") ?? 0);
      const value = dig(change, "operator") === "script" ? undefined : evaluate(formula, this.lookupFor(item));
      if (value === undefined) this.doubts.push({ key, why: `what ${name} adds to it could not be worked out` });
      else if (dig(change, "operator") === "set") start = value;
      else bonuses.push({ type: textAt(change, "modifier", "type") ?? "untyped", value: Math.floor(value) });
    }
    const best = new Map<string, number>();
    for (const { type, value } of bonuses)
      if (value < 0 || STACKING.includes(type)) start += value;
      else best.set(type, Math.max(value, best.get(type) ?? 0));
    return start + sum([...best.values()]);
  }

  /** Nothing for one that the creature lacks, as the undead lack Constitution. */
  score(ability: string): number | undefined {
    if (!this.scores.has(ability)) {
      const entry = dig(this.system, `abilities.${ability}`);
      const lacks = typeof entry === "object" && dig(entry, "value") === undefined && "value" in (entry as object);
      const base = lacks ? undefined : (numberAt(entry, "value") ?? 10);
      // A change may refer to the score that it changes.
      this.scores.set(ability, base);
      const key = ability === "con" ? "hp" : ability === "dex" ? "ac" : ability === "wis" ? "will" : "attacks";
      if (textAt(entry, "value") && numberAt(entry, "value") === undefined)
        this.doubts.push({ key, why: `its score for ${ability} is no number, and was taken as 10` });
      this.scores.set(
        ability,
        base === undefined ? base : this.total(key, [ability], base) - (numberAt(entry, "drain") ?? 0),
      );
    }
    return this.scores.get(ability);
  }

  modifier(ability: string | undefined): number {
    if (!ability) return 0;
    const lost = ["damage", "userPenalty"].map((key) =>
      Math.abs(numberAt(this.system, `abilities.${ability}.${key}`) ?? 0),
    );
    // The converter makes the totals agree before its own change to a score applies, which then takes them off again.
    const late = (this.changes.get(ability) ?? [])
      .filter(({ name }) => CONVERSION.test(name))
      .map(({ change }) => numberAt(change, "formula"));
    const score = this.score(ability);
    return modifierOf(score === undefined ? score : score - sum(late)) - sum(lost.map((points) => points >> 1));
  }

  /** The ability that the sheet names at this path. An empty name means none. */
  modifierAt(path: string, usual: string): number {
    return this.modifier(dig(this.system, path) === undefined ? usual : textAt(this.system, path));
  }

  overClasses(part: (level: number, classItem: unknown) => number | undefined): number {
    const counted = this.classes.filter((classItem) => textAt(classItem, "classType", "subType") !== "mythic");
    return sum(counted.map((classItem) => part(numberAt(classItem, "level") ?? 1, classItem)));
  }

  get hitDice(): number {
    return this.overClasses((level) => level);
  }

  get baseAttack(): number {
    return this.overClasses((level, classItem) =>
      Math.floor(level * (BASE_ATTACK.get(textAt(classItem, "bab") ?? "low") ?? 0)),
    );
  }

  get negativeLevels(): number {
    return numberAt(this.system, "attributes.energyDrain") ?? 0;
  }

  get armor(): unknown[] {
    return this.inUse.filter((item) => numberAt(item, "armor.value"));
  }

  /** From 0 for none to 3 for heavy. */
  get armorWeight(): number {
    const worn = this.armor.filter((item) => !isShield(item));
    return Math.max(
      0,
      ...worn.map((item) => ARMOR_WEIGHTS.indexOf(textAt(item, "equipmentSubtype") ?? "lightArmor") + 1),
    );
  }

  lookupFor(item: unknown): Lookup {
    const levelOf = (tag: string | undefined): number =>
      this.overClasses((level, classItem) => (textAt(classItem, "tag") === tag ? level : 0));
    return (path) => {
      const [first, second, third] = path.split(".");
      if (first === "abilities" && /^(?:mod|baseMod)$/.test(third)) return this.modifier(second);
      if (first === "abilities" && /^(?:total|base)$/.test(third)) return this.score(second) ?? 0;
      if (first === "classes" && third === "level") return levelOf(second);
      if (first === "skills" && third === "rank") return numberAt(this.system, path) ?? 0;
      if (first === "item") return numberAt(item, path.slice("item.".length));
      if (path === "class.level") return levelOf(textAt(item, "class")) || undefined;
      if (path === "attributes.hd.total") return this.hitDice;
      if (path === "attributes.bab.total" || path === "bab") return this.baseAttack;
      if (path === "size") return stepsOf(this.size) + 4;
      if (path === "armor.type") return this.armorWeight;
      if (path === "shield.type") return Number(this.armor.some(isShield));
      return path === "attributes.encumbrance.level" ? 0 : numberAt(this.system, path);
    };
  }
}

export function isShield(item: unknown): boolean {
  return textAt(item, "equipmentType", "subType") === "shield";
}
