import { slug } from "../../../scenario/names.ts";
import { dig, listAt, sum, textAt } from "../../json.ts";
import { flatValue, type References, type Term, termsOf, textOf, whyNot } from "../formula.ts";
import { systemOf } from "../foundry-actor.ts";
import { type Doubt, METRES_PER_FOOT, modifierOf } from "../statblock.ts";
import { type Change, changesToActor, changesToItem, Fields } from "./effects.ts";

export interface Item {
  readonly id: string | undefined;
  readonly name: string;
  readonly type: string;
  readonly document: unknown;
  readonly changes: readonly Change[];
  readonly fields: Fields;
}

function identifierOf({ fields, name }: Item): string {
  return fields.text("identifier") ?? slug(name);
}

/** An actor with its effects applied, and the numbers that its formulas can refer to. */
export class Sheet {
  readonly fields: Fields;
  readonly items: readonly Item[];
  readonly isCharacter: boolean;
  readonly level: number;
  readonly doubts: Doubt[] = [];
  private readonly known = new Map<string, Term[] | undefined>();

  constructor(actor: unknown) {
    this.items = listAt(actor, "items").map((document) => {
      const changes = changesToItem(document);
      const fields = new Fields(systemOf(document), changes);
      const [id, name = "attack", type = ""] = ["_id", "name", "type"].map((key) => textAt(document, key));
      // "Treant - Rock" is its rock.
      return { id, name: name.replace(`${textAt(actor, "name")} - `, ""), type, document, changes, fields };
    });
    this.isCharacter = dig(actor, "type") === "character";
    this.level = sum(this.ofType("class").map(({ fields }) => fields.stored("levels")));
    const data = { ...Object(systemOf(actor)), flags: dig(actor, "flags") };
    this.fields = new Fields(data, [...this.fromSpecies(data), ...changesToActor(actor)]);
  }

  /** A character's speed and senses are its species' unless the sheet overrides them. Effects come on top. */
  private fromSpecies(data: unknown): Change[] {
    const species = this.ofType("race")[0]?.fields;
    const moves = ["walk", "fly", "swim", "climb", "burrow", "units"].map((way) => [
      `attributes.movement.${way}`,
      dig(data, `attributes.movement.${way}`, `attributes.movement.speeds.${way}`),
      species?.get(`movement.${way}`, `movement.speeds.${way}`),
    ]);
    const sight = [
      "attributes.senses.ranges.darkvision",
      dig(data, "attributes.senses.ranges.darkvision", "attributes.senses.darkvision"),
      species?.get("senses.ranges.darkvision", "senses.darkvision"),
    ];
    return [...moves, sight].map(([key, own, inherited]) => ({
      key: String(key),
      mode: "override",
      value: this.isCharacter ? own || (inherited ?? own) : inherited || own,
      priority: -Infinity,
    }));
  }

  ofType(...types: string[]): Item[] {
    return this.items.filter(({ type }) => types.includes(type));
  }

  /** A formula's value. One that cannot be worked out is a doubt about `key`. */
  value(formula: unknown, key: string, references: References = this.references): number | undefined {
    const value = flatValue(termsOf(formula, references));
    if (value === undefined) this.doubts.push({ key, why: whyNot(formula) });
    return value;
  }

  /** The sum of these fields, each a number or a formula. */
  total(key: string, ...paths: string[]): number {
    return sum(paths.map((path) => this.value(this.fields.get(path), key) ?? this.fields.stored(path)));
  }

  score(ability: string): number {
    const path = `abilities.${ability}.value`;
    return this.fields.get(path) === undefined
      ? 10
      : (flatValue(this.references(path)) ?? this.fields.stored(path) ?? 10);
  }

  modifier(ability: string | undefined): number {
    return ability ? modifierOf(this.score(ability)) : 0;
  }

  get proficiency(): number {
    const rank = Math.max(1, this.level, this.fields.stored("details.cr") ?? 0);
    return 2 + Math.floor((rank - 1) / 4);
  }

  get spellcasting(): string | undefined {
    const ofClass = this.ofType("class", "subclass").flatMap(({ fields }) => fields.text("spellcasting.ability") ?? []);
    return this.fields.text("attributes.spellcasting") ?? ofClass[0];
  }

  dc(ability: string | undefined): number {
    return 8 + this.proficiency + this.modifier(ability) + (flatValue(this.references("bonuses.spell.dc")) ?? 0);
  }

  classNamed(identifier: string | undefined): Item | undefined {
    return this.ofType("class").find((item) => identifierOf(item) === identifier);
  }

  readonly references: References = (path) => {
    if (!this.known.has(path)) {
      // One that refers to itself finds nothing, and so does a chain that is longer than any sheet has.
      this.known.set(path, undefined);
      const value = this.known.size < 200 ? this.lookUp(path) : undefined;
      this.known.set(path, value === undefined ? value : termsOf(value, this.references));
    }
    return this.known.get(path);
  };

  private lookUp(path: string): unknown {
    const [group, name, key, ...rest] = path.split(".");
    if (path === "prof" || path === "attributes.prof") return this.proficiency;
    if (path === "details.level") return this.level;
    if (path === "attributes.spell.dc" || path === "attributes.spelldc") return this.dc(this.spellcasting);
    if (path === "attributes.spell.mod" || path === "attributes.spellmod") return this.modifier(this.spellcasting);
    if (path === "attributes.spell.attack") return this.modifier(this.spellcasting) + this.proficiency;
    if (path === "attributes.movement.speed") return this.fields.get("attributes.movement.walk");
    if (group === "abilities" && key === "mod") return this.modifier(name);
    if (group === "abilities" && key === "dc") return this.dc(name);
    if (group === "abilities" && key === "attack") return this.modifier(name) + this.proficiency;
    if (group === "classes" && key === "levels") return this.classNamed(name)?.fields.stored("levels");
    return group === "scale" ? this.scaleValue(name, key, rest[0]) : this.fields.get(path);
  }

  /** A number or a die that grows with the level of a class, such as a monk's. */
  private scaleValue(owner: string, name: string, part: string | undefined): unknown {
    const item = this.items.find((one) => identifierOf(one) === owner && one.fields.get("advancement"));
    const scale = listAt(systemOf(item?.document), "advancement").find(
      (step) =>
        dig(step, "type") === "ScaleValue" &&
        (textAt(step, "configuration.identifier") ?? slug(textAt(step, "title") ?? "")) === name,
    );
    if (!item || !scale) return undefined;
    const level = (this.classNamed(item.fields.text("classIdentifier")) ?? item).fields.stored("levels") ?? this.level;
    const reached = Object.entries(dig(scale, "configuration.scale") ?? {}).filter(([at]) => Number(at) <= level);
    const latest = (...keys: string[]): unknown =>
      reached.map(([, step]) => dig(step, ...keys)).findLast((value) => value !== undefined);
    const [faces, number = 1] = [latest("faces", "die"), latest("number", "n")];
    if (faces === undefined) return latest("value") ?? 0;
    return part === "number" ? number : part === "faces" ? faces : `${part ? "" : textOf(number)}d${textOf(faces)}`;
  }
}

export function inFeet(distance: number | undefined, units: string | undefined): number | undefined {
  return (
    distance && (units === "m" ? Math.round(distance / METRES_PER_FOOT) : units === "mi" ? distance * 5280 : distance)
  );
}
