import { play } from "../support/table.ts";

export const [D20, POOL, PF1E, PF2E, DND] = ["square-d20", "hex-pool", "pf1e", "pf2e-kingmaker", "dnd5e"];
export const SWORD = { name: "sword", attack: 10, damage: 3 };
export const BOW = { name: "bow", weapon: "bow", attack: 10, damage: 2, range: 30 };
export const CURE = { name: "cure", amount: 6, uses: 1 };

/** `a` is of the party and fights. The others are foes who stand still, with an armor class of 15. Attacks roll 10. */
export function duel(drawing, rules, { a, dice, ...options } = {}) {
  const armor = { [D20]: "physical", [POOL]: "avoid" }[rules] ?? "ac";
  const foes = [..."bcde"]
    .filter((id) => drawing.includes(id))
    .map((id) => [id, { team: "foes", defenses: { [armor]: 15 }, ...options[id] }]);
  return play(drawing, {
    rules,
    ...options,
    a: { team: "party", tactic: "fight", attacks: [SWORD], ...a },
    ...Object.fromEntries(foes),
    dice: { attack: 10, ...dice },
  });
}

export const order = (what, details = {}, on = "a", round = 1) => ({ round, do: what, on, ...details });
export const fell = (on, amount = 21, round = 1) => ({ round, do: "damage", on, amount });
export const totals = (played) => played.all("attack").map(({ contest }) => contest.roll.total);
export const refusals = (played) => played.all("not-allowed").map(({ reason }) => reason);
