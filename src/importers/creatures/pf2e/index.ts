import { dig, textAt } from "../../json.ts";
import { identityOf, itemsOf, systemOf } from "../foundry-actor.ts";
import type { Reader } from "../statblock.ts";
import { readCharacter } from "./character.ts";
import { readMonster } from "./monster.ts";

export const pf2eActor: Reader = {
  format: "a Foundry actor for pf2e",
  matches: (actor) =>
    // Traps and vehicles have saves too.
    !/^(?:hazard|vehicle)$/.test(textAt(actor, "type") ?? "") &&
    (dig(systemOf(actor), "saves.reflex") !== undefined ||
      (dig(actor, "type") === "character" && dig(systemOf(actor), "details.keyability", "build") !== undefined) ||
      itemsOf(actor, "ancestry").length > 0),
  read: (actor) => ({
    ...identityOf(actor),
    rules: "pf2e-kingmaker",
    ...(dig(actor, "type") === "character" ? readCharacter(actor) : readMonster(actor)),
  }),
};
