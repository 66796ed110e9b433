import type { MoveEntry } from "../../scenario/game/game.ts";

/** Reads what is typed over hit points. A change may follow the number that was there, as in "150-7". */
export function hpMove(on: string, typed: string, hp: number): MoveEntry {
  const text = typed.replace(/\s/g, "").replace(/[−–]/g, "-");
  const [, before, sign, amount, critical] = /^(=?-?\d+)??([+-])(\d+)(!?)$/.exec(text) ?? [];
  if (!sign || (before !== undefined && Number(before.replace("=", "")) !== hp))
    return { do: "set-hp", on, hp: text.replace(/^=/, "") };
  return sign === "+" ? { do: "heal", on, amount } : { do: "damage", on, amount, ...(critical && { critical: true }) };
}
