import { dig, listAt, numberAt, sum, textAt, toNumber } from "../../json.ts";
import { evaluate, type Lookup } from "../arithmetic.ts";
import { systemOf } from "../foundry-actor.ts";
import type { Doubt } from "../statblock.ts";
import { choiceOf, isInUse, pathOf, slugOf, traitsOf } from "./items.ts";
import { holds, type Options } from "./predicates.ts";

// Rule elements: the data with which a feat or an item changes its owner's numbers.

export interface Element {
  readonly rule: unknown;
  readonly item: unknown;
}

export interface Modifier {
  readonly slug: string;
  readonly type: string;
  readonly value: number;
  readonly damageType?: string;
}

/** One roll or number. `key` names it in a doubt, and rule elements select it by its `domains`. */
export interface Statistic {
  readonly key: string;
  readonly domains: readonly string[];
  readonly options?: readonly string[];
  /** The data behind `@weapon` and `@spell`. */
  readonly subject?: unknown;
}

/** In the order in which they apply. */
const MODES = new Map<string, (now: number, value: number) => number>([
  ["multiply", (now, value) => Math.trunc(now * value)],
  ["add", (now, value) => now + value],
  ["subtract", (now, value) => now - value],
  ["downgrade", Math.min],
  ["upgrade", Math.max],
  ["override", (_, value) => value],
]);
/** A level 20 character has a few hundred. */
const MOST_ELEMENTS = 2000;

export class Rules {
  readonly doubts: Doubt[] = [];
  readonly options = new Set<string>(["encounter"]);
  /** What has been worked out, by its path under `system`. */
  readonly values = new Map<string, unknown>();
  readonly level: number;
  private readonly actor: unknown;
  private readonly elements: readonly Element[];

  constructor(actor: unknown) {
    this.actor = actor;
    this.level = numberAt(systemOf(actor), "details.level.value") ?? 1;
    const items = listAt(actor, "items");
    // A weapon is drawn before it is used, so what it does to its own strike counts.
    const isForOwnStrike = (rule: unknown): boolean =>
      /^\{item\|_?id\}/.test(textAt(rule, "selector", "selector.0", "selectors.0") ?? "");
    const priority = ({ rule }: Element): number =>
      numberAt(rule, "priority") ?? 10 + 10 * [...MODES.keys()].indexOf(textAt(rule, "mode") ?? "");
    this.elements = items
      .flatMap((item) => listAt(systemOf(item), "rules").map((rule) => ({ rule, item })))
      .slice(0, MOST_ELEMENTS)
      .filter(
        ({ rule, item }) =>
          !dig(rule, "ignored") && (isInUse(item) || dig(rule, "requiresEquipped") === false || isForOwnStrike(rule)),
      )
      .sort((a, b) => priority(a) - priority(b));
    this.options.add(`self:level:${this.level}`).add(`self:type:${textAt(actor, "type")}`);
    for (const item of items) {
      const [type, slug] = [textAt(item, "type"), slugOf(item)];
      const isFeature = /feature$/.test(textAt(systemOf(item), "category", "featType.value") ?? "");
      this.options.add(
        type === "effect"
          ? `self:effect:${slug.replace(/^(?:\w+-)?effect-|^stance-/, "")}`
          : `${isFeature ? "feature" : type}:${slug}`,
      );
      if (type === "ancestry") for (const trait of traitsOf(systemOf(item))) this.options.add(`self:trait:${trait}`);
    }
    for (const trait of traitsOf(systemOf(actor))) this.options.add(`self:trait:${trait}`);
    for (const { rule } of this.elements)
      if (dig(rule, "key") === "ChoiceSet" && textAt(rule, "rollOption"))
        this.options.add(`${textAt(rule, "rollOption")}:${textAt(rule, "selection")}`);
  }

  /** Sets the roll options that are switched on, and changes `values`. Call it once the base values are there. */
  prepare(): void {
    for (const element of this.elements) {
      const { rule } = element;
      const kind = dig(rule, "key");
      if ((kind !== "RollOption" && kind !== "ActiveEffectLike") || !this.holds(element)) continue;
      const value = dig(rule, "value");
      if (kind === "RollOption") {
        const [option, choice] = [this.text(element, "option"), textAt(rule, "selection", "suboptions.0.value")];
        if (dig(rule, "alwaysActive") || (value ?? !dig(rule, "toggleable")) === true)
          this.options.add(`${option}`).add(`${option}:${choice}`);
        continue;
      }
      const path = pathOf(this.text(element, "path") ?? "");
      const key = /^(?:saves|skills|perception)\b\.?(\w*)\.rank$/.exec(path);
      const statistic = key && this.values.has(path) ? { key: key[1] || "perception", domains: [] } : undefined;
      const [number, mode] = [this.number(element, "value", statistic), MODES.get(textAt(rule, "mode") ?? "")];
      if (number !== undefined && mode) this.values.set(path, mode(this.value(path) ?? 0, number));
      else if (dig(rule, "mode") === "override") this.values.set(path, this.text(element, "value") ?? value);
    }
  }

  value(path: string): number | undefined {
    const known = this.values.get(path) ?? dig(systemOf(this.actor), path) ?? dig(this.actor, path);
    return typeof known === "number" ? known : undefined;
  }

  /** Those of one kind that apply: always, or to this statistic. */
  find(kind: string, statistic?: Statistic): Element[] {
    const options = new Set([...this.options, ...(statistic?.options ?? [])]);
    return this.elements.filter((element) => {
      if (dig(element.rule, "key") !== kind) return false;
      const selectors = [dig(element.rule, "selectors", "selector")].flat();
      const isSelected =
        !statistic ||
        selectors.some((one) => typeof one === "string" && statistic.domains.includes(this.fill(element, one)));
      return isSelected && this.holds(element, "predicate", options);
    });
  }

  holds(element: Element, path = "predicate", options: Options = this.options): boolean {
    return holds(dig(element.rule, path), options, (text) => this.fill(element, text));
  }

  text(element: Element, path: string): string | undefined {
    const text = textAt(element.rule, path);
    return text && this.fill(element, text);
  }

  /** A number, a formula, or brackets of levels. With a statistic, one that cannot be worked out is a doubt. */
  number(element: Element, path: string, statistic?: Statistic): number | undefined {
    const brackets = listAt(element.rule, `${path}.brackets`);
    const lookup = this.lookupFor(element.item, statistic?.subject);
    const at = lookup(textAt(element.rule, `${path}.field`)?.replace("|", ".") ?? "actor.level") ?? Number.NaN;
    const bracket = brackets.find(
      (one) => at >= (numberAt(one, "start") ?? 0) && at <= (numberAt(one, "end") ?? Infinity),
    );
    const given = brackets.length > 0 && !Number.isNaN(at) ? (dig(bracket, "value") ?? 0) : dig(element.rule, path);
    const value =
      typeof given === "string"
        ? evaluate(this.fill(element, given), lookup)
        : typeof given === "number"
          ? given
          : undefined;
    if (value === undefined && statistic)
      this.doubts.push({
        key: statistic.key,
        why: `what ${textAt(element.item, "name")} adds to it could not be worked out`,
      });
    return value;
  }

  /** The modifiers that count: all that have no type, and of each type the best bonus and the worst penalty. */
  modifiers(statistic: Statistic, own: readonly Modifier[] = []): Modifier[] {
    const given = this.find("FlatModifier", statistic)
      .filter(
        ({ rule }) =>
          dig(rule, "critical") !== true &&
          dig(rule, "damageCategory") !== "persistent" &&
          dig(rule, "damageType") !== "bleed",
      )
      .map((element) => this.modifierOf(element, statistic));
    const adjustments = this.find("AdjustModifier", statistic);
    const adjusted = [...own, ...given].flatMap((modifier) => {
      let { value } = modifier;
      for (const element of adjustments.filter(
        ({ rule }) => (textAt(rule, "slug") ?? modifier.slug) === modifier.slug,
      )) {
        if (dig(element.rule, "suppress") === true) return [];
        value =
          MODES.get(textAt(element.rule, "mode") ?? "")?.(value, this.number(element, "value", statistic) ?? value) ??
          value;
      }
      return [{ ...modifier, value }];
    });
    const best = new Map<string, Modifier>();
    for (const one of adjusted) {
      const isSigned = one.type !== "ability" && one.type !== "proficiency";
      const group =
        one.type === "untyped" ? `${one.slug} ${one.damageType}` : `${one.type} ${isSigned && one.value < 0}`;
      const weight = ({ value }: Modifier): number => (isSigned ? Math.abs(value) : value);
      const other = best.get(group);
      if (!other || weight(one) > weight(other)) best.set(group, one);
    }
    return [...best.values()];
  }

  total(statistic: Statistic, own: readonly Modifier[] = []): number {
    return sum(this.modifiers(statistic, own).map(({ value }) => value));
  }

  lookupFor(item: unknown, subject?: unknown): Lookup {
    return (written) => {
      const [root, ...rest] = written.split(".");
      const path = pathOf(rest.join("."));
      if (root === "actor") return path === "level" ? this.level : this.value(path);
      if (path.includes("rulesSelections")) return toNumber(choiceOf(item, path));
      return numberAt(root === "item" ? systemOf(item) : subject, path, `${path}.value`);
    };
  }

  private modifierOf(element: Element, statistic: Statistic): Modifier {
    const { rule, item } = element;
    const ability = dig(rule, "value") === undefined && textAt(rule, "ability");
    const value = Math.trunc(
      (ability ? this.value(`abilities.${ability}.mod`) : this.number(element, "value", statistic)) ?? 0,
    );
    return {
      slug: textAt(rule, "slug") ?? slugOf(item),
      type: textAt(rule, "type") ?? "untyped",
      value: Math.min(Math.max(value, numberAt(rule, "min") ?? -Infinity), numberAt(rule, "max") ?? Infinity),
      damageType: this.text(element, "damageType"),
    };
  }

  /** With each `{item|path}` and `{actor|path}` put in. */
  private fill({ item }: Element, text: string): string {
    return text.replace(/\{(item|actor)\|([\w.-]+)\}/g, (whole, root, written) => {
      const path = pathOf(written).replace(/^id$/, "_id");
      const ofItem = path.includes("rulesSelections")
        ? choiceOf(item, path)
        : (dig(systemOf(item), path) ?? dig(item, path));
      const value = root === "item" ? ofItem : (this.values.get(path) ?? dig(systemOf(this.actor), path));
      return typeof value === "string" || typeof value === "number" ? String(value) : whole;
    });
  }
}
