import { dig, listAt, numberAt, textAt, textsAt } from "../../json.ts";
import type { Cast, Casting } from "../sentences/pf2-spells.ts";
import type { Build } from "./build.ts";

function namesAt(root: unknown, path: string): string[] {
  return textsAt(root, path).slice(0, 200);
}

/** What it has prepared; or, where the export does not say, each spell that it knows at that rank. */
export function castsOf(build: Build): Cast[] {
  const highest = Math.min(10, Math.max(1, Math.ceil(build.level / 2)));
  const castingOf = (ability: number, caster: unknown): Casting => {
    const bonus = ability + build.proficiency(numberAt(caster, "proficiency"));
    return { bonus, dc: 10 + bonus };
  };
  const slotted = listAt(build.data, "spellCasters")
    .slice(0, 20)
    .flatMap((caster): Cast[] => {
      const casting = castingOf(build.modifier(textAt(caster, "ability") ?? "cha"), caster);
      if (/Font$/.test(textAt(caster, "name") ?? "") && build.has("Healing Font")) {
        const uses = numberAt(caster, `perDay.${highest}`);
        return uses ? [{ name: "Heal", rank: highest, uses, casting }] : [];
      }
      const isPrepared = listAt(caster, "prepared").some((level) => namesAt(level, "list").length > 0);
      return listAt(caster, isPrepared ? "prepared" : "spells")
        .slice(0, 11)
        .flatMap((level) => {
          const [rank, names] = [numberAt(level, "spellLevel") ?? 0, namesAt(level, "list")];
          const slots =
            dig(caster, "spellcastingType") === "spontaneous" ? numberAt(caster, `perDay.${rank}`) : undefined;
          return [...new Set(names)].map((name) => {
            const uses = slots || names.filter((one) => one === name).length;
            return { name, casting, rank: rank || highest, uses: rank ? uses : undefined };
          });
        });
    });
  const uses = numberAt(build.data, "focusPoints", "focus.focusPoints") || 1;
  const focused = listAt(build.data, "focus")
    .flatMap((tradition) => listAt({ tradition }, "tradition"))
    .flatMap((caster) => {
      const casting = castingOf(numberAt(caster, "abilityBonus") ?? 0, caster);
      return [...new Set(namesAt(caster, "focusSpells"))].map((name) => ({ name, rank: highest, uses, casting }));
    });
  return [...slotted, ...focused];
}
