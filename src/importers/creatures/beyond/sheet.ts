import { dig, listAt, numberAt, sum, textAt, toNumber } from "../../json.ts";
import { ABILITIES, type Doubt, modifierOf } from "../statblock.ts";

/** One effect of a species, a class feature, a feat or an item. */
export interface Modifier {
  readonly type: string;
  readonly subType: string;
  /** The name of what gives it. */
  readonly source: string;
  readonly group: string;
  /** When it holds, if not always. */
  readonly restriction: string | undefined;
  /** The class or the item that it comes from. */
  readonly owner: unknown;
  readonly fields: unknown;
}

// The file's codes for `activationType`.
export const ACTION = 1;
export const BONUS_ACTION = 3;

/** A D&D Beyond character's file has no totals, only its choices and their modifiers. */
export class Sheet {
  readonly file: unknown;
  readonly doubts: Doubt[] = [];
  readonly classes: readonly unknown[];
  readonly level: number;
  readonly proficiency: number;
  readonly equipped: readonly unknown[];
  readonly modifiers: readonly Modifier[];
  /** In the order of `ABILITIES`. The file numbers them from 1. */
  readonly scores: readonly number[];

  constructor(file: unknown) {
    this.file = file;
    this.classes = listAt(file, "classes");
    this.level = sum(this.classes.map((one) => numberAt(one, "level")));
    this.proficiency = 1 + Math.ceil(Math.max(1, this.level) / 4);
    this.equipped = listAt(file, "inventory").filter((item) => dig(item, "equipped") === true);
    this.modifiers = [
      ...["race", "class", "background", "feat"].flatMap((group) => this.granted(group)),
      ...this.equipped.filter((item) => !dig(item, "definition.isConsumable") && !isWeapon(item)).flatMap(modifiersOf),
      // What a weapon adds to its own blows is not added to others'.
      ...this.equipped
        .filter(isWeapon)
        .flatMap(modifiersOf)
        .filter(({ type, subType }) => type !== "damage" && subType !== "magic"),
    ];
    this.scores = ABILITIES.map((name, i) => this.scoreOf(name, i + 1));
  }

  private granted(group: string): Modifier[] {
    const features = new Map(
      this.classes.flatMap((owner) =>
        listAt(owner, "classFeatures").map((one) => [numberAt(one, "definition.id"), { owner, feature: one }] as const),
      ),
    );
    const others = [...listAt(this.file, "race.racialTraits"), ...listAt(this.file, "feats"), ...this.options];
    const names = new Map(others.map((one) => [numberAt(one, "definition.id"), textAt(one, "definition.name")]));
    // Such as Rage, whose modifiers are listed whether or not it is going on.
    const activated = listAt(this.file, "actions.class")
      .filter((one) => dig(one, "limitedUse") && numberAt(one, "activation.activationType") === BONUS_ACTION)
      .map((one) => numberAt(one, "componentId"));
    return listAt(this.file, `modifiers.${group}`).flatMap((fields) => {
      const id = numberAt(fields, "componentId");
      const { owner, feature } = (group === "class" && features.get(id)) || {};
      const isLater = (numberAt(feature, "definition.requiredLevel") ?? 0) > (numberAt(owner, "level") ?? 0);
      if (isLater || (dig(owner, "isStartingClass") === false && dig(fields, "availableToMulticlass") === false))
        return [];
      const source = textAt(feature, "definition.name") ?? names.get(id) ?? `its ${group}`;
      const modifier = modifierFrom(fields, source, group, owner);
      return feature && activated.includes(id) ? { ...modifier, restriction: "while it lasts" } : modifier;
    });
  }

  /** What it chose within a feature, such as a fighting style or an invocation. */
  get options(): unknown[] {
    return ["race", "class", "feat"].flatMap((group) => listAt(this.file, `options.${group}`));
  }

  private scoreOf(name: string, id: number): number {
    const stat = (list: string): number | undefined =>
      numberAt(
        listAt(this.file, list).find((one) => numberAt(one, "id") === id),
        "value",
      );
    const named = (type: string, subType: string): Modifier[] =>
      this.modifiers.filter((one) => one.type === type && one.subType === subType);
    const values = (list: Modifier[]): number[] => list.map(({ fields }) => numberAt(fields, "value") ?? 0);
    const all = named("bonus", `${name}-score`);
    // Under the rules of 2024 a background raises scores, and an older species then does not.
    const isRaised = this.modifiers.some((one) => one.group === "feat" && /.+ Ability Score Impr/.test(one.source));
    const bonuses = all.filter(({ group }) => !isRaised || group !== "race");
    if (bonuses.length < all.length)
      this.doubt(name, "both its species and its background raise it; the background's was taken");
    const raises = [
      ...named("bonus", "ability-score-maximum").filter(({ fields }) => numberAt(fields, "statId") === id),
      ...bonuses.filter(({ restriction = "" }) => /^\+\d.*maximum/.test(restriction)),
    ];
    const [raised, most] = [(stat("stats") ?? 10) + sum(values(bonuses)), 20 + sum(values(raises))];
    if (raised > most) this.doubt(name, `its score adds up to ${raised}, and was held to ${most}`);
    if (stat("stats") === undefined && !stat("overrideStats")) this.doubt(name, "the file gives no score");
    const own = Math.min(raised, most) + (stat("bonusStats") ?? 0);
    return stat("overrideStats") || Math.max(own, ...values(named("set", `${name}-score`)));
  }

  doubt(key: string, why: string): void {
    this.doubts.push({ key, why });
  }

  /** Of the ability that has this number in the file. */
  modifier(id: number | undefined): number {
    return id ? modifierOf(this.scores[id - 1]) : 0;
  }

  /** Those that always hold. With a `key`, each of the rest is a doubt about that number. */
  find(type: string, subTypes: readonly string[], key?: string): Modifier[] {
    const all = this.modifiers.filter((one) => one.type === type && subTypes.includes(one.subType));
    for (const { source, restriction } of all)
      if (key && restriction)
        this.doubt(key, `${source} was not counted, as it holds only "${restriction.slice(0, 80)}"`);
    return all.filter(({ restriction }) => !restriction);
  }

  has(type: string, ...subTypes: string[]): boolean {
    return this.find(type, subTypes).length > 0;
  }

  amount({ fields }: Modifier): number {
    const proficiency = listAt(fields, "bonusTypes").map(toNumber).includes(1) ? this.proficiency : 0;
    return (numberAt(fields, "value", "fixedValue") ?? 0) + this.modifier(numberAt(fields, "statId")) + proficiency;
  }

  bonus(key: string, ...subTypes: string[]): number {
    const all = this.find("bonus", subTypes, key);
    const rolled = all.filter(({ fields }) => diceOf(fields));
    for (const { source } of rolled) this.doubt(key, `the dice that ${source} adds were not counted`);
    return sum(all.filter((one) => !rolled.includes(one)).map((one) => this.amount(one)));
  }

  /** What the player typed over a number, or added to it, by the file's code for that. */
  typed(typeId: number, valueId?: unknown): unknown {
    const isIt = (one: unknown): boolean =>
      numberAt(one, "typeId") === typeId && (valueId === undefined || String(dig(one, "valueId")) === String(valueId));
    return dig(listAt(this.file, "characterValues").find(isIt), "value");
  }

  typedNumber(typeId: number, valueId?: unknown): number | undefined {
    return numberAt([this.typed(typeId, valueId)], "0");
  }

  /** A class's feature that it has reached. */
  feature(name: string): unknown {
    return this.classes
      .flatMap((one) =>
        listAt(one, "classFeatures").filter(
          (feature) => (numberAt(feature, "definition.requiredLevel") ?? 0) <= (numberAt(one, "level") ?? 0),
        ),
      )
      .find((feature) => textAt(feature, "definition.name") === name);
  }
}

export function isWeapon(item: unknown): boolean {
  return dig(item, "definition.filterType") === "Weapon";
}

export function diceOf(fields: unknown): string | undefined {
  const dice = textAt(fields, "dice.diceString", "die.diceString");
  return dice?.includes("d") ? dice : undefined;
}

/** An item's own, without those that need an attunement that it lacks. */
export function modifiersOf(item: unknown): Modifier[] {
  const lacksAttunement = dig(item, "definition.canAttune") === true && dig(item, "isAttuned") !== true;
  return listAt(item, "definition.grantedModifiers")
    .filter((fields) => !lacksAttunement || dig(fields, "requiresAttunement") === false)
    .map((fields) => modifierFrom(fields, textAt(item, "definition.name") ?? "an item", "item", item));
}

function modifierFrom(fields: unknown, source: string, group: string, owner: unknown): Modifier {
  const [type = "", subType = "", restriction] = ["type", "subType", "restriction"].map((key) => textAt(fields, key));
  // What it must wear or not wear is checked by whatever reads it.
  const isOfArmor = /^(?:un)?armored-/.test(subType) && /armor|shield/i.test(restriction ?? "");
  return { type, subType, source, group, owner, fields, restriction: isOfArmor ? undefined : restriction };
}
