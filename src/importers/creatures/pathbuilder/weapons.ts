import { dig, listAt, numberAt, textAt, textsAt } from "../../json.ts";
import { plus } from "../arithmetic.ts";
import { runeDamage, runeGrade } from "../pf2e/runes.ts";
import type { PfActions } from "../sentences/pf-actions.ts";
import { DICE, damageOf, damageTypeIn, typeLettered } from "../sentences/pf-damage.ts";
import { reachOfStrike } from "../sentences/pf2-actions.ts";
import type { Attack, Doubt } from "../statblock.ts";
import type { Build } from "./build.ts";
import { traitsOfWeapon } from "./gear.ts";

const RANKS = ["trained", "expert", "master", "legendary"];

/** Its strike, and its throw if it is a melee weapon that can be thrown. */
export function strikesWith(weapon: unknown, build: Build): Partial<PfActions> {
  const name = textAt(weapon, "name") ?? "strike";
  const known = traitsOfWeapon(name);
  const traits = known ?? (/bow\b|pistol|musket|arquebus|gun\b|rifle|jezail/i.test(name) ? "range-60" : "");
  const has = (trait: string): boolean => traits.includes(trait);
  const [strength, dexterity] = ["str", "dex"].map((ability) => build.modifier(ability));
  const isRanged = has("range-");
  const toHitAbility = isRanged ? dexterity : Math.max(strength, has("finesse") ? dexterity : -Infinity);
  const own = RANKS.findLastIndex((rank) => listAt(build.data, `specificProficiencies.${rank}`).includes(name)) + 1;
  const rank = Math.max(own, (numberAt(build.data, `proficiencies.${textAt(weapon, "prof") ?? "simple"}`) ?? 0) / 2);
  const stated = numberAt(weapon, "attack");
  const bonus = stated ?? toHitAbility + build.proficiency(2 * rank) + (numberAt(weapon, "pot") ?? 0);

  const fromStrength =
    !isRanged || has("thrown") ? strength : has("propulsive") ? Math.min(strength, Math.trunc(strength / 2)) : 0;
  const specialization =
    rank < 2 ? 0 : rank * (build.has("Greater Weapon Specialization") ? 2 : Number(build.has("Weapon Specialization")));
  const type = typeLettered(textAt(weapon, "damageType") ?? "")[0];
  const dice = `${1 + runeGrade(textAt(weapon, "str"))}${textAt(weapon, "die")}`;
  const base = damageOf(plus(dice, numberAt(weapon, "damageBonus") ?? fromStrength + specialization), type);
  if (base.length === 0) return { doubts: [{ key: name, why: "it was left out, as its damage could not be read" }] };
  const extras = textsAt(weapon, "extraDamage").map((text) => ({
    text,
    dice: new RegExp(`^\\+?(${DICE}) [A-Za-z]+$`).exec(text)?.[1],
  }));
  // Precision dice, as a rogue's are, need a target that is off guard.
  const always = extras.filter(({ text, dice }) => dice && damageTypeIn(text) && !/bleed|d\d+ precision/i.test(text));
  const more = dig(weapon, "extraDamage")
    ? always.flatMap(({ text, dice = "" }) => damageOf(dice, damageTypeIn(text)))
    : textsAt(weapon, "runes").flatMap(runeDamage);

  const strike: Attack = {
    name,
    bonus,
    damage: [...base, ...more],
    ...reachOfStrike(isRanged, traits),
  };
  const thrown = has("thrown-")
    ? [{ ...strike, ...reachOfStrike(true, traits), bonus: bonus - toHitAbility + dexterity }]
    : [];
  const doubts: Doubt[] = [
    ...(known === undefined ? [{ key: name, why: "the export does not give its range or its traits" }] : []),
    ...(stated === undefined
      ? [{ key: name, why: "this older export gives no totals for it, so any that feats add are missing" }]
      : []),
  ];
  return {
    attacks: [strike, ...thrown],
    doubts,
    unplayed: extras.filter((one) => !always.includes(one)).map(({ text }) => text),
  };
}
