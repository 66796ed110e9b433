import { numberAt, textAt } from "../../json.ts";
import { meanDamage } from "../sentences/pf-damage.ts";
import { type ReadBlows, readBlows } from "../sentences/pf1-attacks.ts";
import { tidy } from "../text/tidy.ts";

export const MISREAD_BONUS = "the file has its enhancement for its whole bonus, so this one lacks any feats";

/**
 * A converted stat block keeps the book's line in an attack's notes. Where the sheet's sums differ from it, the line
 * stands, with a doubt. Only its first bonus counts, as the converter garbles the later ones.
 */
export function withPrinted(item: unknown, action: unknown, own: ReadBlows): ReadBlows {
  const written = textAt(action, "attackNotes.0", "notes.footer.0") ?? textAt(item, "attackNotes.0") ?? "";
  // A multiplier's sign may have become a control character.
  const note = tidy(written.slice(0, 500).replace(/ \p{Cc}(?=\d)/gu, "/x")).replace(/ \)/g, ")");
  if (!own.blows || !/^[^@]*[+-]\d.*\(|^(?:swarm|troop) \(/.test(note)) return own;
  const { attack, bonuses } = own.blows;
  const printed = readBlows(note.replace(/^(swarm|troop) \+0/, "$1"), attack.kind !== "melee");
  if (!printed.blows) return printed.doubts?.length && !printed.attacks ? own : printed;
  const { name, damage, threat, multiplier } = printed.blows.attack;
  const [sums, stated] = [bonuses[0], printed.blows.bonuses[0]];
  const doubts = [...(own.doubts ?? []), ...(printed.doubts ?? [])].map(({ key, why }) => ({
    key: key === attack.name ? name : key,
    why,
  }));
  // It takes the "+1" of "+1 sword +12" for the bonus, and then bends the sheet to agree.
  const isMisread = Number(/(?:^| )\+(\d) \p{L}/u.exec(note)?.[1]) === stated;
  const bonus = isMisread ? sums - (numberAt(action, "attackBonus") ?? 0) : stated;
  if (isMisread) doubts.push({ key: name, why: MISREAD_BONUS });
  else if (sums !== stated || meanDamage(attack) !== meanDamage(printed.blows.attack)) {
    const dice = attack.damage.map((part) => part.dice).join(" plus ");
    doubts.push({
      key: name,
      why: `this is as its note prints it, but its sheet has ${sums < 0 ? "" : "+"}${sums} for ${dice}`,
    });
  }
  const rolls = printed.blows.bonuses.length;
  if (rolls !== bonuses.length)
    doubts.push({
      key: "multiattack",
      why: `its note has ${rolls} rolls for ${name}, and its sheet ${bonuses.length}`,
    });
  const blows = {
    attack: { ...attack, name, bonus, damage, threat, multiplier },
    bonuses: bonuses.map((one) => one - sums + bonus),
  };
  return { unplayed: printed.unplayed, doubts, blows };
}
