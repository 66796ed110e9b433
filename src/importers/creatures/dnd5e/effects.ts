import { dig, listAt, numberAt, textAt } from "../../json.ts";
import { textOf } from "../formula.ts";
import { systemOf } from "../foundry-actor.ts";

const MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];
const SETS = /(?:\.(?:dr|di|dv|ci|weaponProf)\.value|properties|types|damage\.parts)$/;
const RENAMED = new Map([
  ["attributes.movement.speed", "attributes.movement.walk"],
  ["attributes.senses.darkvision", "attributes.senses.ranges.darkvision"],
]);

export interface Change {
  /** From the document's own data, with no `system.` before it. */
  readonly key: string;
  readonly mode: string;
  readonly value: unknown;
  readonly priority: number;
}

/** A document's data as its active effects leave it. A number that they change becomes a formula. */
export class Fields {
  private readonly data: unknown;
  private readonly changed = new Map<string, unknown>();

  constructor(data: unknown, changes: readonly Change[] = []) {
    this.data = data;
    for (const change of [...changes].sort((a, b) => a.priority - b.priority))
      this.changed.set(change.key, changedValue(this.get(change.key), change));
  }

  /** The first of these paths that has a value. */
  get(...paths: string[]): unknown {
    return paths.map((path) => this.at(path)).find((value) => value !== undefined && value !== "");
  }

  /** The number in the file, before any effect. */
  stored(...paths: string[]): number | undefined {
    return numberAt(this.data, ...paths);
  }

  text(...paths: string[]): string | undefined {
    return paths
      .map((path) => this.at(path))
      .find((value): value is string => typeof value === "string" && value !== "");
  }

  flag(path: string): boolean {
    return [true, 1, "1", "true"].includes(this.at(path) as boolean);
  }

  list(path: string): unknown[] {
    return listAt({ list: this.get(path) }, "list");
  }

  /** A list, or the keys that are true in a record, which is how older versions keep some. */
  words(path: string): string[] {
    return wordsIn(this.at(path));
  }

  private at(path: string): unknown {
    if (this.changed.has(path)) return this.changed.get(path);
    const [head, ...rest] = path.split(".");
    return this.changed.has(head) ? dig(this.changed.get(head), rest.join(".")) : dig(this.data, path);
  }
}

function wordsIn(value: unknown): string[] {
  if (typeof value === "string") return value ? [value] : [];
  if (Array.isArray(value)) return value.filter((one) => typeof one === "string");
  return Object.entries(value ?? {}).flatMap(([key, on]) => (on === true ? [key] : []));
}

export function parsed(value: unknown): unknown {
  try {
    return typeof value === "string" && /^[[{"]/.test(value) ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

function changedValue(old: unknown, { key, mode, value: written }: Change): unknown {
  const value = parsed(written);
  if (mode === "override") return value;
  if (key === "damage.parts") return [old, value].flatMap((one) => (Array.isArray(one) ? one : []));
  if (SETS.test(key)) {
    const words = wordsIn(value);
    return [...wordsIn(old), ...words].filter((one) => !one.startsWith("-") && !words.includes(`-${one}`));
  }
  // A module gives the custom mode its meaning, which for a bonus or a flag is plain.
  if (mode === "custom" && !/bonus|^flags/.test(key)) return `a module's ${textOf(value)}`;
  if (old === undefined || typeof old === "boolean") return mode === "multiply" ? old : value;
  if (mode === "multiply") return `(${textOf(old)}) * (${textOf(value)})`;
  if (mode === "upgrade" || mode === "downgrade")
    return `${mode === "upgrade" ? "max" : "min"}(${textOf(old)}, ${textOf(value)})`;
  return `${textOf(old)} + ${textOf(value)}`;
}

function changesOf(effect: unknown): Change[] {
  if (dig(effect, "disabled") === true) return [];
  return listAt(effect, "changes", "system.changes").flatMap((change) => {
    const key = textAt(change, "key")?.replace(/^(?:system|data)\./, "");
    const mode = textAt(change, "type") ?? MODES[numberAt(change, "mode") ?? 2] ?? "custom";
    const priority = numberAt(change, "priority") ?? 10 * MODES.indexOf(mode === "subtract" ? "add" : mode);
    const value = mode === "subtract" ? `-(${textOf(dig(change, "value"))})` : dig(change, "value");
    return key ? [{ key: RENAMED.get(key) ?? key, mode, value, priority }] : [];
  });
}

function isEnchantment(effect: unknown): boolean {
  return dig(effect, "flags.dnd5e.type", "type") === "enchantment";
}

/** An enchantment that came from elsewhere is on the item. One of its own is only what it can bestow. */
export function changesToItem(item: unknown): Change[] {
  const id = textAt(item, "_id");
  return listAt(item, "effects")
    .filter(
      (effect) => isEnchantment(effect) && textAt(effect, "origin") && !textAt(effect, "origin")?.endsWith(`.${id}`),
    )
    .flatMap(changesOf);
}

/** Before version 3.2, 1 stood for an attunement that is needed and not made. */
export function lacksAttunement(item: Fields): boolean {
  return item.get("attunement") === 1 || (item.text("attunement") === "required" && !item.flag("attuned"));
}

function isPutAway(item: unknown): boolean {
  const fields = new Fields(systemOf(item), changesToItem(item));
  const isWorn =
    dig(item, "type") !== "consumable" || ["rod", "trinket", "wand"].includes(fields.text("type.value") ?? "");
  return (isWorn && fields.get("equipped") === false) || lacksAttunement(fields);
}

/** The actor's own effects, and those that its items pass on. Before version 3 the actor held copies of those. */
export function changesToActor(actor: unknown): Change[] {
  const [own, items] = [listAt(actor, "effects"), listAt(actor, "items")];
  const isFrom = (effect: unknown, item: unknown): boolean =>
    textAt(effect, "origin")?.endsWith(`Item.${textAt(item, "_id")}`) === true;
  const nameOf = (effect: unknown): string | undefined => textAt(effect, "name", "label");
  const passed = items.flatMap((item) =>
    listAt(item, "effects").filter(
      (effect) =>
        dig(effect, "transfer") === true &&
        !isEnchantment(effect) &&
        !isPutAway(item) &&
        !listAt(item, "flags.dnd5e.riders.effect").includes(dig(effect, "_id")) &&
        !own.some((copy) => isFrom(copy, item) && nameOf(copy) === nameOf(effect)),
    ),
  );
  return [...own.filter((effect) => !items.some((item) => isFrom(effect, item) && isPutAway(item))), ...passed].flatMap(
    changesOf,
  );
}
