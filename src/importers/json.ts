import { isRecord } from "../scenario/schema/fields.ts";

// Other tools' files change from version to version, so each field is looked for in every place that it has been.

/** The first value that any of the dotted paths leads to. */
export function dig(root: unknown, ...paths: string[]): unknown {
  return paths.map((path) => follow(root, path)).find((value) => value !== undefined && value !== null);
}

function follow(root: unknown, path: string): unknown {
  return path
    .split(".")
    .reduce<unknown>(
      (at, key) => (typeof at === "object" && at !== null && Object.hasOwn(at, key) ? Reflect.get(at, key) : undefined),
      root,
    );
}

/** A number, or text that starts with one: "+6", "80 ft.". A formula such as "1d6" or "10 + @dex" is none. */
export function toNumber(value: unknown): number | undefined {
  if (typeof value === "number") return Number.isFinite(value) ? value : undefined;
  const match = typeof value === "string" && /^\s*([+-]?\d+(?:\.\d+)?)\s*(?:$|ft|feet|m\b|\()/i.exec(value);
  return match ? Number(match[1]) : undefined;
}

export function numberAt(root: unknown, ...paths: string[]): number | undefined {
  return paths.map((path) => toNumber(follow(root, path))).find((value) => value !== undefined);
}

export function textAt(root: unknown, ...paths: string[]): string | undefined {
  return paths
    .map((path) => follow(root, path))
    .find((value): value is string => typeof value === "string" && value.trim() !== "")
    ?.trim();
}

/** A list's items, or the values of a record, which is how Foundry keeps some lists. */
export function listAt(root: unknown, ...paths: string[]): unknown[] {
  const value = dig(root, ...paths);
  return Array.isArray(value) ? value : isRecord(value) ? Object.values(value) : [];
}

/** The items of a list that are text. */
export function textsAt(root: unknown, ...paths: string[]): string[] {
  return listAt(root, ...paths).filter((item) => typeof item === "string");
}

export function sum(numbers: readonly (number | undefined)[]): number {
  return numbers.reduce<number>((total, number) => total + (number ?? 0), 0);
}

/** What a field holds as JSON text, or nothing if it is no JSON. */
export function jsonIn(text: unknown): unknown {
  try {
    return JSON.parse(String(text));
  } catch {
    return undefined;
  }
}
