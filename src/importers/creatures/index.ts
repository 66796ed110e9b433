import type { Account } from "../account.ts";
import { dig, textAt } from "../json.ts";
import { withCopies } from "./5etools/copies.ts";
import { toolsMonster } from "./5etools/index.ts";
import { beyondCharacter } from "./beyond/index.ts";
import { dnd5eActor } from "./dnd5e/index.ts";
import { readEach } from "./each.ts";
import { systemOf } from "./foundry-actor.ts";
import { improvedInitiative, statblocksInExport } from "./improved-initiative.ts";
import { pathbuilder } from "./pathbuilder/index.ts";
import { pf1Actor } from "./pf1/index.ts";
import { pf2eActor } from "./pf2e/index.ts";
import { srdMonster } from "./srd.ts";
import type { Reader, Statblock } from "./statblock.ts";

const READERS: readonly Reader[] = [
  pathbuilder,
  srdMonster,
  pf1Actor,
  dnd5eActor,
  pf2eActor,
  toolsMonster,
  improvedInitiative,
  beyondCharacter,
];

/** One creature, a list of them, or a page of an API's results. In a list, one that cannot be read is named and skipped. */
export function readStatblocks(file: unknown, account: Account): Statblock[] | undefined {
  const entries = withCopies(entriesOf(file));
  const found = entries.flatMap((entry) => {
    const reader = READERS.find(({ matches }) => matches(entry));
    const name = textAt(entry, "name", "Name");
    return reader ? [{ name, format: reader.format, read: () => reader.read(entry, account) }] : [];
  });
  if (found.length === 0) return explain(entries[0], account);
  const statblocks = readEach(found, account);
  account.leave(entries.length - found.length, "other item", "no creature that can be read");
  return statblocks;
}

/** Exporters and modules put a creature, or a list of them, under a key of their own. */
function entriesOf(file: unknown): unknown[] {
  if (Array.isArray(file)) return file;
  if (READERS.some(({ matches }) => matches(file))) return [file];
  const keys = ["results", "creatures", "monsters", "monster", "actors", "actor", "character", "data"];
  return statblocksInExport(file) ?? [dig(file, ...keys) ?? file].flat();
}

/** Names the cause where the file is a near miss. */
function explain(entry: unknown, account: Account): undefined {
  if (textAt(entry, "serverMessage", "errorCode"))
    account.refuse("D&D Beyond sent an error and no character; make the character public, and save it again");
  if (dig(entry, "success") === false) account.refuse("Pathbuilder sent an error and no character; export it again");
  if (textAt(entry, "index") && textAt(entry, "url"))
    account.refuse("this gives addresses but no monster's numbers, and an address is never fetched");
  const type = textAt(entry, "type");
  if (type && systemOf(entry))
    account.refuse(`this Foundry document of type "${type.slice(0, 40)}" is no creature of pf2e, dnd5e or pf1`);
  return undefined;
}
