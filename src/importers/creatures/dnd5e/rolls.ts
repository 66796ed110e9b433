import { shorten } from "../../../scenario/names.ts";
import { dig, sum, textAt, toNumber } from "../../json.ts";
import { damageOf, flatValue, type References, type Term, termsOf, textOf, whyNot } from "../formula.ts";
import type { Limit } from "../sentences/actions.ts";
import { ABILITIES, type Area, type Attack, type Damage, type Save } from "../statblock.ts";
import { type Activity, partOf } from "./activities.ts";
import { type Fields, lacksAttunement } from "./effects.ts";
import { inFeet, type Sheet } from "./sheet.ts";

const SHAPES = new Map<string | undefined, Area["shape"]>([
  ...(["cone", "line", "cube", "sphere"] as const).map((shape) => [shape, shape] as const),
  ["square", "cube"],
  ["circle", "sphere"],
  ["cylinder", "sphere"],
  ["radius", "emanation"],
]);

/** The numbers of one activity, as the system would roll them. */
export class Rolls {
  /** The formulas that could not be worked out. */
  readonly doubts: string[] = [];
  readonly activity: Activity;
  private readonly sheet: Sheet;
  private readonly fields: Fields;
  private readonly item: Fields;
  /** How many levels above its own a spell is cast at, or how often a cantrip has grown. */
  private readonly increase: number;

  constructor(sheet: Sheet, activity: Activity, increase = 0) {
    this.sheet = sheet;
    this.activity = activity;
    this.fields = activity.fields;
    this.item = activity.item.fields;
    this.increase = increase;
  }

  private get isWeapon(): boolean {
    return this.activity.item.type === "weapon";
  }

  private get weaponType(): string {
    return this.item.text("type.value", "weaponType") ?? "";
  }

  private get isSpell(): boolean {
    return (this.fields.text("attack.type.classification") ?? this.activity.item.type) === "spell";
  }

  get isRanged(): boolean {
    return (this.fields.text("attack.type.value") ?? (/R$|siege/.test(this.weaponType) ? "ranged" : "")) === "ranged";
  }

  /** The key of the actor's bonuses for it: `mwak` is a melee weapon attack. */
  private get actionType(): string {
    return this.activity.type === "attack"
      ? `${this.isRanged ? "r" : "m"}${this.isSpell ? "sak" : "wak"}`
      : this.activity.type;
  }

  private has(property: string): boolean {
    return this.item.words("properties").includes(property);
  }

  private get castingAbility(): string | undefined {
    const casterClass = this.sheet.classNamed(this.item.text("sourceClass", "sourceItem")?.replace("class:", ""));
    const own =
      this.activity.item.type === "spell"
        ? (this.item.text("ability") ?? casterClass?.fields.text("spellcasting.ability"))
        : undefined;
    return own ?? this.sheet.spellcasting;
  }

  private get ability(): string | undefined {
    const { type, isLegacy, item } = this.activity;
    const named = isLegacy ? this.item.text("ability") : this.fields.text("attack.ability", "save.dc.calculation");
    if (named) return named === "none" ? undefined : named === "spellcasting" ? this.castingAbility : named;
    if (this.isSpell || item.type === "spell") return this.castingAbility;
    if (type !== "attack") return isLegacy ? (this.isWeapon ? "str" : undefined) : this.fields.words("save.ability")[0];
    const hasChoice = this.has("fin") || (this.weaponType === "natural" && !isLegacy);
    if (hasChoice) return this.sheet.modifier("dex") > this.sheet.modifier("str") ? "dex" : "str";
    return /R$/.test(this.weaponType) || (this.isRanged && !/M$/.test(this.weaponType)) ? "dex" : "str";
  }

  private readonly references: References = (path) => {
    if (path === "mod") return [{ count: this.sheet.modifier(this.ability) }];
    if (path === "scaling" || path === "scaling.increase")
      return [{ count: this.increase + (path === "scaling" ? 1 : 0) }];
    if (path === "item.level") return [{ count: (this.item.stored("level") ?? 0) + this.increase }];
    return path.startsWith("item.")
      ? termsOf(this.item.get(path.slice(5)) ?? "?", this.sheet.references)
      : this.sheet.references(path);
  };

  private terms(formula: unknown): Term[] {
    const terms = termsOf(formula, this.references);
    if (terms) return terms;
    const plain = termsOf(textOf(formula).replace(/(?<=d\d+)(?:min|max|r|x)[<>=]*\d+/g, ""), this.references);
    if (plain) this.doubts.push(`"${shorten(textOf(formula))}" is played as plain dice`);
    else this.doubts.push(whyNot(formula));
    return plain ?? [];
  }

  number(formula: unknown): number | undefined {
    if (formula === undefined) return undefined;
    const value = flatValue(termsOf(formula, this.references));
    if (value === undefined) this.doubts.push(whyNot(formula));
    return value;
  }

  private get magic(): number {
    return this.isWeapon && !lacksAttunement(this.item) ? (this.number(this.item.get("magicalBonus")) ?? 0) : 0;
  }

  private get training(): number {
    const stated = this.item.get("proficient");
    if (typeof stated === "boolean") return Number(stated || !this.isWeapon);
    if (stated !== undefined) return this.number(stated) ?? 1;
    if (!this.isWeapon || !this.sheet.isCharacter || this.weaponType === "natural") return 1;
    const known = this.sheet.fields.words("traits.weaponProf.value");
    return Number(
      [this.weaponType.slice(0, 3), this.item.text("type.baseItem", "baseItem") ?? ""].some((one) =>
        known.includes(one),
      ),
    );
  }

  get bonus(): number {
    const own = this.number(this.fields.get("attack.bonus")) ?? 0;
    if (this.fields.flag("attack.flat")) return own;
    const general = this.number(this.sheet.fields.get(`bonuses.${this.actionType}.attack`));
    return sum([
      this.sheet.modifier(this.ability),
      Math.floor(this.sheet.proficiency * this.training),
      own,
      this.magic,
      general,
    ]);
  }

  get threat(): number | undefined {
    const general = this.sheet.fields.get(`flags.dnd5e.${this.isWeapon ? "weapon" : "spell"}CriticalThreshold`);
    const least = Math.min(
      ...[this.fields.get("attack.critical.threshold"), general].map((one) => this.number(one) || 20),
    );
    return least < 20 ? least : undefined;
  }

  get save(): Save | undefined {
    const name = ABILITIES.find((one) => one.slice(0, 3) === this.fields.words("save.ability")[0]);
    const from = this.fields.text("save.dc.calculation") ?? "";
    const isCast = from === "spellcasting" || (from === "initial" && this.isSpell);
    const dc =
      isCast || /^[a-z]{3}$/.test(from)
        ? this.sheet.dc(isCast ? this.castingAbility : from)
        : this.number(this.fields.get("save.dc.formula"));
    const success = this.fields.text("damage.onSave") === "none" ? "none" : "half";
    return name && dc ? { name, dc: dc + (this.number(this.fields.get("save.dc.bonus")) ?? 0), success } : undefined;
  }

  /** One part's formula, grown with the spell's level. */
  private part(get: (key: string) => unknown): Term[] {
    const [count, sides] = [toNumber(get("number")), toNumber(get("denomination"))];
    const isCustom = [true, "true", "1"].includes(get("custom.enabled") as boolean);
    const own: Term[] = isCustom
      ? this.terms(get("custom.formula"))
      : [...(count && sides ? [{ count, sides }] : []), ...this.terms(get("bonus"))];
    const mode = get("scaling.mode");
    const steps = mode === "whole" ? this.increase : mode === "half" ? this.increase >> 1 : 0;
    const more = steps > 0 ? this.terms(get("scaling.formula") ?? get("scaling.legacy")) : [];
    const dice = get("scaling.legacy") ? 0 : steps * (toNumber(get("scaling.number")) ?? 1);
    const type = [get("types")].flat().find((one) => typeof one === "string" && one !== "") as string | undefined;
    return [
      ...own.map((term, i) => (i === 0 && term.sides ? { ...term, count: term.count + dice } : term)),
      ...more.map((term) => ({ ...term, count: term.count * steps })),
    ].map((term) => ({ ...term, type: term.type ?? type }));
  }

  /** A weapon's own dice get its modifier and its magic, unless they are a plain number. */
  private get base(): Term[] {
    if (this.activity.type !== "attack" || !this.isWeapon || this.fields.get("damage.includeBase") === false) return [];
    const terms = this.part((key) => this.item.get(`damage.base.${key}`));
    const formula = this.item.get(
      this.item.flag("damage.base.custom.enabled") ? "damage.base.custom.formula" : "damage.base.bonus",
    );
    const addsOwn =
      terms.some(({ sides }) => sides) &&
      !textOf(formula).includes("@mod") &&
      !(this.isSpell && this.weaponType === "natural");
    return addsOwn ? [...terms, { count: this.sheet.modifier(this.ability), type: terms[0].type }] : terms;
  }

  get damage(): Damage[] {
    const { base } = this;
    const parts = this.fields
      .list("damage.parts")
      .flatMap((part) => this.part((key) => (dig(part, key) === "" ? undefined : dig(part, key))));
    const terms = [...base, ...parts];
    if (terms.length === 0) return [];
    const extras = [this.sheet.fields.get(`bonuses.${this.actionType}.damage`), this.item.get("damageBonus")].flatMap(
      (one) => this.terms(one),
    );
    const magic = this.activity.type === "attack" && (base.length > 0 || this.activity.isLegacy) ? this.magic : 0;
    return damageOf([
      ...terms,
      ...[...extras, { count: magic, type: undefined }].map((term) => ({ ...term, type: term.type ?? terms[0].type })),
    ]);
  }

  /** Temporary hit points are not healing. */
  get healing(): string | undefined {
    const [first] = damageOf(this.part((key) => this.fields.get(`healing.${key}`)));
    return first?.type === "temphp" ? undefined : first?.dice;
  }

  private distance(fields: Fields, key: string, units = "units"): number | undefined {
    return inFeet(flatValue(termsOf(fields.get(key), this.references)) || undefined, fields.text(units));
  }

  get range(): number | undefined {
    const range = partOf(this.activity, "range");
    return ["self", "touch"].includes(range.text("units") ?? "") ? undefined : this.distance(range, "value");
  }

  get area(): Area | undefined {
    const target = partOf(this.activity, "target");
    const [feet, width] = ["size", "width"].map((key) => this.distance(target, `template.${key}`, "template.units"));
    const shape = SHAPES.get(target.text("template.type"));
    return shape && feet
      ? {
          shape: shape === "emanation" && (this.range ?? 0) > feet ? "sphere" : shape,
          feet,
          width: shape === "line" ? width : undefined,
        }
      : undefined;
  }

  get place(): Pick<Attack, "kind" | "reach" | "range"> {
    const [{ range }, fields] = [this, partOf(this.activity, "range")];
    const isThrown = this.has("thr");
    if (this.isRanged) return { kind: this.isSpell ? "spell" : isThrown ? "thrown" : "ranged", range };
    const stated = this.distance(fields, "reach");
    // Older versions have one distance, which is a melee weapon's reach unless it is thrown.
    const alsoRanged =
      isThrown ||
      !!this.distance(fields, "long") ||
      (!this.activity.isLegacy && this.weaponType === "natural" && (range ?? 0) > (stated ?? 30));
    const usual = this.has("rch") ? 10 : 5;
    const reach = stated ?? (alsoRanged ? usual : Math.max(range ?? 0, usual));
    return { kind: this.isSpell && alsoRanged ? "spell" : "melee", reach, range: alsoRanged ? range : undefined };
  }

  private get spendsItem(): boolean {
    const targets = this.fields.list("consumption.targets");
    return targets.some((one) => dig(one, "type") === "itemUses" && !textAt(one, "target"));
  }

  /** The uses that it spends: its own, or else those of its item. */
  private get uses(): Fields {
    const recharges = this.item.text("uses.recovery.0.period") === "recharge";
    const isItems =
      !this.fields.get("uses.max") && (this.spendsItem || recharges || this.activity.item.type === "spell");
    return isItems ? this.item : this.fields;
  }

  get limit(): Limit {
    const { uses } = this;
    const periods = uses.list("uses.recovery");
    const roll = periods.find((one) => dig(one, "period") === "recharge");
    const recharge = roll ? (toNumber(dig(roll, "formula")) ?? 6) : uses.stored("recharge.value");
    if (recharge) return { recharge };
    if (periods.some((one) => /^(?:turn|round)/.test(textAt(one, "period") ?? ""))) return {};
    const most = this.number(uses.get("uses.max"));
    return most ? { uses: most } : this.limitDoubt ? { uses: 1 } : {};
  }

  get limitDoubt(): string | undefined {
    const { uses } = this;
    if (uses.text("uses.recovery.0.period") === "recharge" && !uses.get("uses.recovery.0.formula"))
      return "the file gives no number for its recharge, and Foundry then takes 6";
    const lacks =
      this.spendsItem && !this.activity.isLegacy && !uses.get("uses.max") && this.activity.item.type === "feat";
    return lacks ? "it spends a use, but the file does not say how many it has, so it gets one" : undefined;
  }
}
