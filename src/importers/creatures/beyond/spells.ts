import { dig, listAt, numberAt, sum, textAt } from "../../json.ts";
import { addCasts, type Cast, hasManyTargets } from "../casts.ts";
import type { Actions } from "../sentences/actions.ts";
import { firstDamageIn } from "../sentences/damage.ts";
import { plain } from "../sentences/plain.ts";
import type { Routine } from "../sentences/routines.ts";
import { placeIn, successIn } from "../sentences/save.ts";
import { ABILITIES, type Area, type Attack } from "../statblock.ts";
import { tidy } from "../text/tidy.ts";
import { ACTION, BONUS_ACTION, diceOf, type Sheet } from "./sheet.ts";
import { castingOf } from "./uses.ts";
import { withBonus } from "./weapons.ts";

const SHAPES: readonly Area["shape"][] = ["cone", "line", "cube", "sphere", "emanation"];

/** Features that change a spell's damage, and that the file describes only in words. */
const UNCOUNTED_FEATURES = [
  "Potent Spellcasting",
  "Potent Cantrip",
  "Empowered Evocation",
  "Elemental Affinity",
  "Radiant Soul",
  "Arcane Firearm",
];

interface Known {
  readonly spell: unknown;
  /** The class that casts it. */
  readonly caster: unknown;
}

export function addSpells(actions: Actions, sheet: Sheet): Routine[] {
  const { file, classes } = sheet;
  const listed = listAt(file, "classSpells").flatMap((list) => {
    const caster = classes.find((one) => numberAt(one, "id") === numberAt(list, "characterClassId"));
    const isReady = (spell: unknown): boolean =>
      !dig(caster, "definition.spellPrepareType") ||
      !numberAt(spell, "definition.level") ||
      dig(spell, "prepared") === true ||
      dig(spell, "alwaysPrepared") === true;
    return listAt(list, "spells")
      .filter(isReady)
      .map((spell) => ({ spell, caster }));
  });
  const granted = ["race", "class", "feat", "background"]
    .flatMap((group) => listAt(file, `spells.${group}`))
    .map((spell) => ({ spell, caster: classes.find(abilityOf) }));
  const ready = [...listed, ...granted].slice(0, 500);
  const names = ready.map(({ spell }) => textAt(spell, "definition.name") ?? "a spell");
  for (const name of UNCOUNTED_FEATURES)
    if (sheet.feature(name) || sheet.options.some((one) => textAt(one, "definition.name") === name))
      sheet.doubt("attacks", `what ${name} adds to some spells' damage was not counted`);
  const casts = ready.flatMap((known, i) => castOf(names[i], known, sheet) ?? []);
  return addCasts(actions, casts, [...new Set(names)]);
}

function abilityOf(caster: unknown): number | undefined {
  return numberAt(caster, "definition.spellCastingAbilityId", "subclassDefinition.spellCastingAbilityId");
}

function castOf(name: string, { spell, caster }: Known, sheet: Sheet): Cast | undefined {
  const definition = dig(spell, "definition");
  const level = numberAt(definition, "level") ?? 0;
  const casting = level === 0 ? { increase: 0 } : castingOf(spell, level, sheet);
  const time = numberAt(spell, "activation.activationType", "definition.activation.activationType");
  const text = plain(tidy(textAt(definition, "description") ?? ""));
  const isAtOnce =
    dig(definition, "duration.durationType") === "Instantaneous" || (level === 0 && !dig(definition, "concentration"));
  if (!casting || !isAtOnce || dig(definition, "asPartOfWeaponAttack") || hasManyTargets(text)) return undefined;
  const ability = sheet.modifier(numberAt(spell, "spellCastingAbilityId") ?? abilityOf(caster));
  const effects = listAt(definition, "modifiers");
  const amountOf = (effect: unknown, more = 0): string | undefined =>
    withBonus(scaled(effect, level, casting.increase, sheet), more + (dig(effect, "usePrimaryStat") ? ability : 0));
  const range = numberAt(definition, "range.rangeValue") || undefined;
  const area = areaOf(definition, text);

  const damaging = effects.filter((one) => dig(one, "type") === "damage" && diceOf(one));
  const healing = effects.find((one) => dig(one, "type") === "bonus" && dig(one, "subType") === "hit-points");
  if (healing && damaging.length === 0) {
    const amount = amountOf(healing, sheet.feature("Disciple of Life") ? 2 + level + casting.increase : 0);
    const isPlain = amount && diceOf(healing) && !area && (time === ACTION || time === BONUS_ACTION);
    return isPlain
      ? { ...casting, name, beams: 1, heal: { name, amount, range, quick: time === BONUS_ACTION } }
      : undefined;
  }
  const isRolled = dig(definition, "requiresAttackRoll") === true;
  const against = ABILITIES[(numberAt(definition, "saveDcAbilityId") ?? 0) - 1];
  if (time !== ACTION || damaging.length === 0 || (!isRolled && !against)) return undefined;
  // The file lists a choice of types just as it does damage that adds up. The text tells them apart.
  const together = firstDamageIn(text)?.damage.slice(1) ?? [];
  const parts = damaging.filter((one, i) => i === 0 || together.some(({ type }) => type === dig(one, "subType")));
  const hasBeams = level === 0 && /\btwo beams\b/.test(text);
  const isAgonizing =
    hasBeams && sheet.options.some((one) => /^Agonizing Blast/.test(textAt(one, "definition.name") ?? ""));
  const damage = parts.flatMap((one) => {
    const dice = hasBeams ? withBonus(diceOf(one) ?? "", isAgonizing ? sheet.modifier(6) : 0) : amountOf(one);
    return dice ? { dice, type: textAt(one, "subType") } : [];
  });
  const own = textAt(caster, "definition.name")?.toLowerCase();
  const bonus = (of: string): number =>
    sheet.proficiency + ability + sum(sheet.find("bonus", [of, `${own}-${of}`]).map((one) => sheet.amount(one)));
  const dc = numberAt(spell, "overrideSaveDc") ?? 8 + bonus("spell-save-dc");
  const attack: Omit<Attack, "name"> = {
    kind: "spell",
    damage,
    ...(isRolled ? { bonus: bonus("spell-attacks") } : { save: { name: against, dc, success: successIn(text) }, area }),
    ...(range || (area && !isRolled) ? { range } : { reach: 5 }),
  };
  const beams = hasBeams ? 1 + Math.floor((sheet.level + 1) / 6) : 1;
  return { ...casting, name, beams, blow: { attack, doubts: [], hasMore: isRolled && !!against } };
}

function areaOf(definition: unknown, text: string): Area | undefined {
  const feet = numberAt(definition, "range.aoeValue");
  const named = textAt(definition, "range.aoeType")?.toLowerCase();
  const shape = SHAPES.find((one) => one === named) ?? "sphere";
  if (!feet) return dig(definition, "range.origin") === "Self" ? placeIn(text).area : undefined;
  return { shape: shape === "sphere" && !dig(definition, "range.rangeValue") ? "emanation" : shape, feet };
}

/** A cantrip's dice at the character's level, or a spell's in a slot that is so many levels higher. */
function scaled(effect: unknown, level: number, increase: number, sheet: Sheet): string {
  const steps = listAt(effect, "atHigherLevels.higherLevelDefinitions", "atHigherLevels.points").filter(diceOf);
  const levelOf = (step: unknown): number => numberAt(step, "level") ?? 1;
  const reached = steps.filter((step) => levelOf(step) <= sheet.level).sort((a, b) => levelOf(b) - levelOf(a));
  if (level === 0) return diceOf(reached[0] ?? effect) ?? "";
  const more = Math.floor(increase / (levelOf(steps[0]) || 1)) * (numberAt(steps[0], "dice.diceCount") ?? 0);
  return (diceOf(effect) ?? "").replace(/^\d+/, (count) => String(Number(count) + more));
}
