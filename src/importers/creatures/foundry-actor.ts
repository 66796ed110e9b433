import { nameOf } from "../draft.ts";
import { dig, listAt, textAt } from "../json.ts";
import type { Statblock } from "./statblock.ts";

// What the actors of all of Foundry's game systems have in common.

/** A Foundry document's own data, which was under `data` before version 10. */
export function systemOf(document: unknown): unknown {
  return dig(document, "system", "data");
}

export function itemsOf(actor: unknown, ...types: string[]): { name: string | undefined; system: unknown }[] {
  return listAt(actor, "items")
    .filter((item) => types.includes(textAt(item, "type") ?? ""))
    .map((item) => ({ name: textAt(item, "name"), system: systemOf(item) }));
}

/** The name of a Foundry actor, and the side of a player's character. */
export function identityOf(actor: unknown): Pick<Statblock, "name" | "team" | "actor"> {
  return {
    name: nameOf(textAt(actor, "name"), "Creature"),
    // An export has lost its own id, and says where it came from.
    actor: textAt(actor, "_id", "_stats.exportSource.uuid", "flags.exportSource.uuid")?.split(".").at(-1),
    ...(dig(actor, "type") === "character" && { team: "party" }),
  };
}
