import { sum } from "../../json.ts";
import type { Attack, Statblock } from "../statblock.ts";
import { meanOf } from "./damage.ts";
import { plain, sentencesOf } from "./plain.ts";
import { type Routine, routinesIn, type Slot } from "./routines.ts";

export interface Multiattack extends Pick<Statblock, "multiattack"> {
  doubts: string[];
  /** It has choices that were left out. */
  hasMore?: boolean;
}

function isStrike({ bonus, area, recharge }: Attack): boolean {
  return bonus !== undefined && !area && !recharge;
}

/** Where it is close, melee wins: a creature that has both is played as closing in. */
function worth({ damage, rider, kind }: Attack): number {
  return (meanOf(damage) + meanOf(rider?.damage ?? []) / 2) * (kind === "melee" ? 1.25 : 1);
}

/** The slot's attacks, each the one that deals most. */
function filled({ count, names, way, once }: Slot, attacks: readonly Attack[]): Attack[] {
  const fits = (attack: Attack): boolean => {
    if (names.length > 0) return names.includes(attack.name);
    const isMelee = attack.kind === "melee" || attack.reach !== undefined;
    return isStrike(attack) && (way === "melee" ? isMelee : way === "ranged" ? !!attack.range : true);
  };
  const left = attacks.filter(fits).sort((a, b) => Number(!!a.uses) - Number(!!b.uses) || worth(b) - worth(a));
  const isSingle = (one: Attack): boolean => once === "each" || once?.includes(one.name) === true;
  const made: Attack[] = [];
  while (made.length < count && left.length > 0) made.push(isSingle(left[0]) ? (left.shift() as Attack) : left[0]);
  return made;
}

/**
 * `multiattack` is a number if any of its weapons can make all of the attacks. Otherwise it is the list of names in the
 * routine that deals most, since a creature has only one.
 */
export function bestRoutine(routines: readonly Routine[], attacks: readonly Attack[]): Omit<Multiattack, "doubts"> {
  const lists = routines.map((slots) => slots.flatMap((slot) => filled(slot, attacks)));
  const total = (list: readonly Attack[]): number => sum(list.map(worth));
  const best = lists
    .filter(({ length }) => length > 1)
    .reduce((most, one) => (total(one) > total(most) ? one : most), []);
  if (best.length < 2) return {};
  const canRepeat = (attack: Attack): boolean =>
    routines.some((slots) => slots.flatMap((slot) => filled(slot, [attack])).length === best.length);
  if (best.every(isStrike) && attacks.filter(isStrike).every(canRepeat)) return { multiattack: best.length };
  const hasChoice = routines.flat().some((slot) => attacks.filter((one) => filled(slot, [one]).length > 0).length > 1);
  return { multiattack: best.map(({ name }) => name), hasMore: lists.length > 1 || hasChoice };
}

const SWAPS = /\b(?:replac|in place of|instead of|substitut|forgo|in lieu)/;
const CONDITIONAL = /^(?:if|when|while|whenever|for each|on a|as long as|until|at the)\b/;

/** `others` are the names of its abilities that are no attacks, and `traits` is their text, which may count its heads. */
export function readMultiattack(
  written: string,
  attacks: readonly Attack[],
  others: readonly string[],
  traits = "",
): Multiattack {
  const doubts: string[] = [];
  const heads = /\b(?:has|have|with) (\w+) heads/.exec(plain(traits))?.[1];
  const text = plain(written)
    .replace(/\([^)]*\)/g, "")
    .replace(/(\w+)s once with each of its heads/, "makes as many $1 attacks as it has heads")
    .replace(/as many ([a-z ]{1,40}?) as it (?:currently )?has heads/, (all, what) =>
      heads ? `${heads} ${what}` : all,
    )
    .replace(/\b(\d+d\d+(?: ?\+ ?\d+)?) (?=[a-z ]{0,30}attacks)/, (_, dice) => {
      const usual = Math.floor(meanOf([{ dice }]));
      doubts.push(`it makes ${dice} attacks, which is played as ${usual}`);
      return `${usual} `;
    });
  const names = { attacks: attacks.map(({ name }) => name), others };
  const isAttack = (name: string): boolean => names.attacks.includes(name);
  let routines: Routine[] = [];
  let hasMore = false;
  for (const sentence of sentencesOf(text)) {
    const [main, ...tail] = sentence.split(
      /,? (?:but|each of which|any of which|one of which it can|and (?:it )?can replace|replacing)\b/,
    );
    const isSwap = SWAPS.test(main) && routines.length > 0;
    const own =
      isSwap || /\b(?:can't|cannot)\b/.test(main) ? [] : routinesIn(SWAPS.test(tail.join()) ? main : sentence, names);
    const playable = own.filter((slots) => slots.some((slot) => slot.unknown || filled(slot, attacks).length > 0));
    hasMore ||= SWAPS.test(sentence);
    const isSure = !CONDITIONAL.test(main) || /\b(?:drawn|form)\b/.test(main) || routines.length === 0;
    if (playable.length === 0) continue;
    if (!isSure) {
      if (
        /\bcan (?:also )?(?:make|use|attack)\b/.test(main) &&
        !/\binstead\b|\bdc\b/.test(main) &&
        own.flat().some(({ names }) => names.some(isAttack))
      )
        doubts.push("a further attack that it makes only sometimes is left out");
      continue;
    }
    const follows =
      routines.length > 0 && /\b(?:then|also|in addition)\b/.test(main) && !/^(?:alternatively|or)\b/.test(main);
    const isLead = routines.length > 0 && routines.every((slots) => sum(slots.map(({ count }) => count)) === 1);
    if (follows || (isLead && !/^(?:alternatively|or|in)\b/.test(main)))
      routines = routines.flatMap((before) => playable.map((slots) => [...before, ...slots])).slice(0, 50);
    else
      routines.push(...playable.map((slots) => slots.map((slot) => ({ ...slot, isAlternative: routines.length > 0 }))));
  }
  // "In hybrid form, it can attack like a bear" names no attack of its own.
  routines = routines.filter((slots) => !slots.some((slot) => slot.isAlternative && slot.unknown));
  const unknown = routines.flat().find((slot) => slot.unknown)?.unknown;
  if (unknown) doubts.push(`it names "${unknown}", which is none of its actions`);
  if (
    routines.length === 0 ||
    /\bas many\b|\b(?:with each|against (?:each|every)|attack every)\b|\bequal to\b|\bfor each\b|\ba number of\b/.test(
      sentencesOf(text)[0],
    )
  )
    doubts.push("how many attacks it makes cannot be worked out from its text");
  const known = routines.map((slots) => slots.filter((slot) => !slot.unknown || attacks.filter(isStrike).length === 1));
  const best = bestRoutine(known, attacks);
  return { ...best, doubts, hasMore: hasMore || best.hasMore };
}
