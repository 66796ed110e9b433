import type { Heal } from "../statblock.ts";

const CURES = ["light", "moderate", "serious", "critical"];

/** A cure spell adds its caster's level, up to 5 for each of its dice. */
export function cureSpell(spell: string, casterLevel: number, uses: number | undefined): Heal[] {
  const name = spell.toLowerCase();
  const strength = CURES.indexOf(/^cure (\w+) wounds$/.exec(name)?.[1] ?? "") + 1;
  if (name === "heal") return [{ name, amount: String(Math.min(150, 10 * casterLevel)), uses }];
  return strength > 0 ? [{ name, amount: `${strength}d8+${Math.min(casterLevel, 5 * strength)}`, uses }] : [];
}

/** From "channel positive energy 5/day (DC 14, 2d6)" or "lay on hands (2d6, 5/day)". A channel heals one ally here. */
export function healingPower(text: string): Heal[] {
  const name = /^(?:channel positive energy|lay on hands)/i.exec(text)?.[0];
  const [amount, uses] = [/\d+d6(?:\+\d+)?/.exec(text)?.[0], Number(/(\d+) ?\/ ?day/.exec(text)?.[1])];
  return name && amount && uses ? [{ name, amount, uses, range: /^c/i.test(name) ? 30 : undefined }] : [];
}
