import type { Rulebook } from "../../rules/ruleset.ts";
import { capital } from "../../scenario/words.ts";

// What to call a piece aloud, from its name or its id.

/** Words for a sort of creature. Those that are often people's names, such as Wren or Hunter, are left out. */
const SORTS = new Set(
  `acolyte bandit bat bear beast beggar boar boss boy bugbear bull camel captain cat chicken chief child commoner cook
  cow crocodile cultist deer demon dog donkey dragon driver druid dwarf eagle elemental elephant elf elk farmer ferryman
  ferrywoman fisherman ghost ghoul giant girl gnoll gnome goat goblin golem griffon guard guide halfling harpy healer
  hermit hobgoblin horse hound innkeeper knight kobold lion lizard lookout mage mercenary merchant miller monk monster
  mule ogre orc owlbear ox peasant pig pilgrim pirate pony priest priestess prisoner raider ranger rat rider rogue sailor
  scout sentry shaman sheep shepherd skeleton snake soldier spider stranger thief thug tortoise trader trapper traveler
  traveller troll vampire villager warrior witch wizard wolf wyvern zombie cleric fighter bard paladin
  calf drover duck ewe goose hawk hen herder jackal lamb owl panther ram servant smith sow stag tiger watchman yak`.split(
    /\s+/,
  ),
);

const spaced = (id: string): string => id.replace(/[-_\s]+/g, " ").trim() || id;
const lowerArticle = (name: string): string => name.replace(/^(the|an?) /i, (article) => article.toLowerCase());

/** "Mira", "Goblin 2", "Old Tom" for the id `old-tom`, and "the goat" for "Goat". */
export function creatureName({ id, name }: { id: string; name: string }, { creatures: kinds }: Rulebook): string {
  const isFromId = spaced(name).toLowerCase() === spaced(id).toLowerCase() && !/\s\D|.\p{Lu}/u.test(name);
  const plain = isFromId || /^\p{Ll}+-\d+$/u.test(name) ? spaced(name) : name;
  if (/^(the|an?) /i.test(plain)) return lowerArticle(plain);
  const isSort = (word: string): boolean => SORTS.has(word.toLowerCase()) || Object.hasOwn(kinds, word.toLowerCase());
  const all = plain.split(" ");
  // "Dire wolf" and "Goblin Boss" are sorts, and "Brother Wolf" is a name.
  const isCommon = isSort(all[all.length - 1]) && (all.every(isSort) || !/.\p{Lu}|['’]s /u.test(plain));
  if (isCommon) return `the ${plain.toLowerCase()}`;
  return plain === name && !isFromId ? name : all.map(capital).join(" ");
}

/** The name of a hazard, a building or an object: "cloth stall" is "the cloth stall", and "Old Faithful" stays. */
export function withArticle(name: string): string {
  if (/^(the|an?|some) /i.test(name)) return lowerArticle(name);
  return /^\p{Ll}/u.test(name) && !/['’]s |\d$/.test(name) ? `the ${name}` : name;
}

/** "the net store" for `net-store`. Nothing for an id such as `door-3` or `b`, which only tells things apart. */
export function nameFromId(id: string): string | undefined {
  return /\d|(^|[-_ ]).$/.test(id) ? undefined : withArticle(spaced(id).toLowerCase());
}

/** "the barn wall", but "the wall of the toll hut". */
export function partOf(whole: string, part: string): string {
  return /^the \p{Ll}+(?<!s|building)$/u.test(whole) ? `${whole} ${part}` : `the ${part} of ${whole}`;
}
