import { dig, listAt, numberAt, textAt } from "../../json.ts";
import { type Heal, plainDice } from "../statblock.ts";
import { BONUS_ACTION, diceOf, modifiersOf, type Sheet } from "./sheet.ts";
import { usesLeft } from "./uses.ts";

/** Potions, and Lay on Hands, which is spent all at once. */
export function otherHeals(sheet: Sheet): Heal[] {
  const potions = listAt(sheet.file, "inventory")
    .filter((item) => dig(item, "definition.filterType") === "Potion")
    .flatMap(modifiersOf)
    .flatMap(({ subType, source, fields, owner }) => {
      const amount = subType === "hit-points" && plainDice(diceOf(fields) ?? "");
      const uses = numberAt(owner, "quantity") ?? 1;
      return amount && uses > 0 ? { name: source, amount, uses } : [];
    });
  const hands = listAt(sheet.file, "actions.class").find(
    (one) => /^Lay on Hands/i.test(textAt(one, "name") ?? "") && usesLeft(one, sheet) > 0,
  );
  const quick = numberAt(hands, "activation.activationType") === BONUS_ACTION;
  return [
    ...(hands ? [{ name: "Lay on Hands", amount: String(usesLeft(hands, sheet)), uses: 1, quick }] : []),
    ...potions,
  ];
}
