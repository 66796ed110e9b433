import { SIZES } from "../../engine/creatures/size.ts";
import type { ScenarioCreature } from "../../scenario/scenario.ts";
import { fights } from "../../tactics/index.ts";
import { CALLINGS, OTHERS, SPECIES, type TokenIcon } from "./icons.ts";

const EVERY_ICON = [...Object.values(SPECIES), ...Object.values(CALLINGS)];
const NATURAL_WEAPONS =
  /\b(bite|jaws|claws?|fangs|beak|talons?|gore|horns?|tusks?|hoof|hooves|sting|tentacles?|pseudopod)\b/i;

function named(icons: readonly TokenIcon[], ...texts: readonly string[]): TokenIcon | undefined {
  const own = texts.flatMap((text) => text.toLowerCase().split(/[^\p{L}]+/u));
  return icons.find(({ words }) => own.some((word) => words.includes(word) || words.includes(word.replace(/s$/, ""))));
}

/** The icon for a token that has no picture: by its name, its kind, or else its attacks and its size. */
export function iconFor(sheet: ScenarioCreature, isOfParty: boolean): TokenIcon {
  const { name, kindIds, attacks, size, flying, pronoun, tactic, level, borrowed, heals } = sheet;
  const isBeast = attacks.some((attack) => NATURAL_WEAPONS.test(attack.name));
  // A hero may well be called Raven or Wolf.
  const isPerson = level !== undefined || (isOfParty && !isBeast && pronoun !== "it" && kindIds.length === 0);
  const known = named(isPerson ? Object.values(CALLINGS) : EVERY_ICON, name) ?? named(EVERY_ICON, ...kindIds);
  if (known) return known;
  const isLarge = SIZES.indexOf(size) > SIZES.indexOf("medium");
  if (isBeast) return flying ? SPECIES.bird : isLarge ? OTHERS.monster : SPECIES.beast;
  if (!isOfParty && isLarge) return fights(tactic) ? SPECIES.ogre : SPECIES.beast;
  if (pronoun === "it") return flying ? SPECIES.bird : fights(tactic) ? OTHERS.monster : SPECIES.beast;
  if (heals?.length) return CALLINGS.healer;
  const own = borrowed.includes("attacks") ? [] : attacks;
  if (own.some(({ radius }) => radius)) return CALLINGS.caster;
  if (own.length > 0 && own.every(({ range = 1 }) => range > 2)) return CALLINGS.archer;
  return isOfParty ? OTHERS.hero : fights(tactic) ? CALLINGS.bandit : CALLINGS.villager;
}

/** What tells a token from others of its kind: the 2 of "Goblin 2", the B of "Guard B", or else the start of its name. */
export function badgeFor({ id, name }: Pick<ScenarioCreature, "id" | "name">): string {
  // Several of one name have numbers in their ids.
  const mark = /\D(\d{1,3})$/.exec(name) ?? /\s(\p{Lu})$/u.exec(name) ?? /-(\d{1,3})$/.exec(id);
  if (mark) return mark[1];
  const words = name
    .replace(/^the\s+/i, "")
    .trim()
    .split(/\s+/);
  const [first = "", second = ""] =
    words.length > 1 ? [words[0], words[words.length - 1]].map(([letter]) => letter) : words[0];
  return first.toUpperCase() + second;
}
