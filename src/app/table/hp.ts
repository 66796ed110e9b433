import type { MoveEntry } from "../../scenario/game/game.ts";

/** Reads what is typed over hit points. A change may follow the number that was there, as in "150-7 fire". */
export function hpMove(on: string, typed: string, hp: number): MoveEntry {
  const [, numbers, type = ""] = /^(.*?)(\p{L}.*)?$/su.exec(typed) ?? [];
  const damageType = type.replace(/!|\bdamage\b/gi, "").trim();
  const text = numbers.replace(/\s/g, "").replace(/[−–]/g, "-");
  const [, before, sign, amount] = /^(=?-?\d+)??([+-])(\d+)!?$/.exec(text) ?? [];
  if (!sign || (type && sign === "+") || (before !== undefined && Number(before.replace("=", "")) !== hp))
    return { do: "set-hp", on, hp: text.replace(/^=/, "") + type };
  if (sign === "+") return { do: "heal", on, amount };
  return {
    do: "damage",
    on,
    amount,
    ...(typed.includes("!") && { critical: true }),
    ...(damageType && { damageType }),
  };
}
