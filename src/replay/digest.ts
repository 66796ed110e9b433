import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Snapshot } from "../engine/snapshots.ts";
import { type Outcome, outcomeOf } from "./report.ts";

/** SHA-256 of each round's outcome as a line of JSON. Events and wording are no part of it. */
export function digestOf(snapshots: Iterable<Snapshot>): string {
  return digestOfOutcomes([...snapshots].map(outcomeOf));
}

export function digestOfOutcomes(outcomes: readonly Outcome[]): string {
  const hash = sha256.create();
  for (const { creatures, hazards, buildings, objects } of outcomes)
    hash.update(utf8ToBytes(`${JSON.stringify({ creatures, hazards, buildings, objects })}\n`));
  return bytesToHex(hash.digest());
}
