import { isRecord } from "../../scenario/schema/fields.ts";
import { dig, jsonIn, listAt, numberAt, textAt } from "../json.ts";
import { type Entry, readActions } from "./sentences/actions.ts";
import type { Statblock } from "./statblock.ts";

// Where Open5e and the SRD API keep a monster's paragraphs, in their answers and in Open5e's own data files.

/** A data file has each row under `fields`, and version 1 keeps a list there as JSON text. */
export function fieldsOf(entry: unknown): unknown {
  const fields = dig(entry, "fields");
  if (!isRecord(fields)) return entry;
  return Object.fromEntries(
    Object.entries(fields).map(([key, value]) =>
      key.endsWith("_json") ? [key.slice(0, -5), jsonIn(value)] : [key, value],
    ),
  );
}

const SECTIONS = {
  actions: "action",
  bonus_actions: "bonus",
  special_abilities: "other",
  traits: "other",
  reactions: "other",
  legendary_actions: "other",
} as const;

export function entriesIn(monster: unknown): Entry[] {
  return Object.entries(SECTIONS).flatMap(([key, section]) =>
    inOrder(listAt(monster, key)).map((one) => entryOf(one, section)),
  );
}

function inOrder(actions: readonly unknown[]): unknown[] {
  const place = (one: unknown): number => numberAt(one, "order_in_statblock") ?? 0;
  return [...actions].sort((a, b) => place(a) - place(b));
}

/** The sentence is read, and not the fields beside it, which often drop a bonus or a second damage. */
function entryOf(action: unknown, usual: Entry["section"]): Entry {
  const type = textAt(action, "action_type")?.normalize("NFKC") ?? "";
  const section = /bonus/i.test(type) ? "bonus" : /reaction|legendary|lair|mythic/i.test(type) ? "other" : usual;
  return {
    name: `${textAt(action, "name") ?? "attack"}${usageOf(action)}`,
    text: textAt(action, "desc") ?? "",
    section,
  };
}

/** As a stat block prints it after the name. */
function usageOf(action: unknown): string {
  const type = textAt(action, "usage.type", "usage_limits.type", "uses_type") ?? "";
  const amount = numberAt(action, "usage.min_value", "usage.times", "usage_limits.param", "uses_param");
  if (/^recharge(?:.on.roll)?$/i.test(type) && amount) return ` (Recharge ${amount})`;
  return /day|recharge/i.test(type) ? ` (${amount ?? 1}/Day)` : "";
}

/** Paragraphs by the key of their creature. */
export type LooseActions = ReadonlyMap<string, readonly Entry[]>;

const MODELS = new Map<unknown, Entry["section"]>([
  ["api_v2.creatureaction", "action"],
  ["api_v2.creaturetrait", "other"],
]);

/** Version 2's data files keep actions and traits apart from their creatures. */
export function looseActionsIn(rows: readonly unknown[]): LooseActions | undefined {
  const byKey = new Map<string, Entry[]>();
  const own = rows.filter((row) => MODELS.has(dig(row, "model")));
  for (const fields of inOrder(own.map((row) => ({ ...Object(dig(row, "fields")), model: dig(row, "model") })))) {
    const key = textAt(fields, "parent") ?? "";
    if (!byKey.has(key)) byKey.set(key, []);
    byKey.get(key)?.push(entryOf(fields, MODELS.get(dig(fields, "model"))));
  }
  return own.length > 0 ? byKey : undefined;
}

export function withLooseActions(statblock: Statblock, files: readonly LooseActions[]): Statblock {
  const { actionsKey: key, doubts = [] } = statblock;
  if (key === undefined) return statblock;
  const entries = files.flatMap((file) => file.get(key) ?? []);
  const actions = readActions(entries);
  const why = "Open5e keeps them in CreatureAction.json, which has none for it or was not imported with it";
  const lacking = entries.some(({ section }) => section === "action") ? [] : [{ key: "attacks", why }];
  return { ...statblock, ...actions, doubts: [...doubts, ...actions.doubts, ...lacking] };
}
