import type { Rulebook } from "../../rules/ruleset.ts";
import type { Patch } from "../house-rules/changes.ts";
import { type IdleKey, valueAtPath } from "../house-rules/idle-keys.ts";
import type { Findings, Path } from "../problems.ts";

/** A key that somebody wrote and that does nothing so far. A later house rule or an entry may yet give it a use. */
export interface UnusedKey {
  /** Within its kind, and in its file. */
  readonly key: Path;
  readonly path: Path;
  readonly why: string;
  readonly findings: Findings;
}

/** The context in which an entry of a file is read: the rulebook, the entry's path, and where to report problems. */
export interface Place {
  readonly book: Rulebook;
  readonly hex: boolean;
  readonly path: Path;
  readonly findings: Findings;
  /** Absent in a preset, whose keys are not the user's. */
  readonly unusedKeys: Set<UnusedKey> | undefined;
}

export function within(place: Place, ...steps: Path): Place {
  return { ...place, path: [...place.path, ...steps] };
}

export function needs(thing: object, keys: readonly string[], { path, findings }: Place): void {
  for (const key of keys)
    if ((thing as Patch)[key] === undefined) findings.refuse([...path, key], "is missing, and it cannot do without it");
}

/** A symbol, so that it passes to a kind that extends this one, and is none of its numbers. */
const UNUSED = Symbol("unused keys");

/**
 * Notes each key of the patch that is idle in the changed kind, and clears those of its base that now act.
 * `typedAt` gives the place in the patch at which a key was written, if that can differ.
 */
export function noteUnusedKeys<Kind extends object>(
  base: object,
  changed: Kind,
  patch: Patch,
  idle: readonly IdleKey[],
  { path, findings, unusedKeys }: Place,
  typedAt: (key: Path) => Path = (key) => key,
): Kind {
  const isIdle = (key: Path): boolean => idle.some((one) => String(one.path) === String(key));
  const pending = ((base as { [UNUSED]?: UnusedKey[] })[UNUSED] ?? []).filter((unused) => {
    const acts = valueAtPath(changed, unused.key) !== undefined && !isIdle(unused.key);
    if (acts) unusedKeys?.delete(unused);
    return !acts;
  });
  for (const [i, { path: key, why }] of idle.entries()) {
    // "none" and "false" ask for nothing, and get it.
    const isWritten = (valueAtPath(patch, key) ?? false) !== false;
    if (!unusedKeys || !isWritten || idle.findIndex((one) => String(one.path) === String(key)) < i) continue;
    const unused = { key, path: [...path, ...typedAt(key)], why, findings };
    unusedKeys.add(unused);
    pending.push(unused);
  }
  return Object.assign(changed, (pending.length > 0 || UNUSED in changed) && { [UNUSED]: pending });
}

/** Call this once nothing more can change any kind. */
export function refuseUnusedKeys(unusedKeys: ReadonlySet<UnusedKey>): void {
  for (const { path, why, findings } of unusedKeys) findings.refuseSinceVersion1(path, `does nothing ${why}`);
  for (const { findings } of unusedKeys) findings.stopIfErrors();
}
