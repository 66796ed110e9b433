import { toNumber } from "../../json.ts";
import { type Attack, FEET_PER_CELL } from "../statblock.ts";
import { amountsIn, comesLater, firstDamageIn, LATER } from "./damage.ts";
import { damagingSaveIn, placeIn, requiredStateIn, saveIn, targetsIn } from "./save.ts";

/** What one paragraph does. It has no `attack` if that cannot be played, and then a doubt if it should have been. */
export interface Blow {
  attack?: Omit<Attack, "name">;
  /** The same weapon at range, where it deals other damage. */
  atRange?: Omit<Attack, "name">;
  doubts: string[];
  /** It does more than its damage. */
  hasMore?: boolean;
}

const ROLL =
  /\b(melee or ranged|ranged or melee|melee|ranged)?((?: weapon| spell| or)*) ?attack(?: roll)?(?:[:.,] ?([+-]? ?\d+)(?![\dd]| ?\(\d| ft)|[:.,]? ?([+-] ?\d+))|([+-] ?\d+) to hit(?! with spell)/;

/** An attack roll: "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) slashing damage." */
export function rollIn(text: string): Blow | undefined {
  const roll = ROLL.exec(text);
  if (!roll) {
    const isMeant =
      /^(?:melee|ranged)[a-z ]{0,25} attack(?: roll)?:/.test(text) && amountsIn(text).length > 0 && !saveIn(text);
    return isMeant ? { doubts: ["it was left out, as its text gives no bonus to hit"] } : undefined;
  }
  const rest = text.slice(roll.index + roll[0].length);
  const marks = [rest.search(/(?<!^ ?to )\bhit ?[:.]/), amountsIn(rest)[0]?.start ?? -1, rest.length];
  const split = Math.min(...marks.filter((index) => index >= 0));
  const [target, effect] = [rest.slice(0, split), rest.slice(split)];
  const first = firstDamageIn(effect);
  const lead = effect.slice(0, first?.start).replace(/^hit\. /, "");
  // Where nothing says "Hit:", a long way to the first damage has passed the effect.
  const isNear = effect.startsWith("hit") || (target.replace(/\([^)]*\)/g, "").length < 150 && !saveIn(target));
  const isDirect =
    first && isNear && !saveIn(lead) && !LATER.test(lead) && !lead.includes(". ") && !comesLater(effect, first.end);
  const after = isDirect ? effect.slice(first.end) : effect;
  const forced = damagingSaveIn(after);
  // A save that only some targets make, or that comes in a later turn, is not part of every hit.
  const rider = forced && isAlways(after.slice(0, forced.start)) ? forced : undefined;
  if (!isDirect && !rider) {
    const isUnread = !first && (/^hit ?: ?\d/.test(effect) || (effect === "" && target.length < 60));
    return { doubts: isUnread ? ["it was left out, as its damage cannot be read"] : [] };
  }
  const need = requiredStateIn(target.replace(/\([^)]*\)/g, ""));
  const place = reachIn(roll[1] ?? "", roll[2]?.includes("spell") ?? false, target);
  const attack = {
    ...place,
    bonus: Number((roll[3] ?? roll[4] ?? roll[5]).replace(" ", "")),
    damage: isDirect ? first.damage : [],
    rider: rider && { save: rider.save, damage: rider.damage },
  };
  return {
    ...byDistance(attack, effect),
    doubts: [
      isDirect && first.doubt,
      rider?.doubt,
      need && `it is only for a target that is ${need}, but is played against any`,
      place.kind === "ranged" && !place.range && "its text gives no range",
    ].filter((why) => typeof why === "string"),
    hasMore: /[a-z]{3}/.test(
      after.slice(rider?.end).replace(/^[^.]*(?:two hands|successful one|on a success)[^.]*/, ""),
    ),
  };
}

/** "9 (2d6 + 2) piercing damage in melee or 5 (1d6 + 2) piercing damage at range" is two attacks. */
function byDistance(attack: Omit<Attack, "name">, effect: string): Pick<Blow, "attack" | "atRange"> {
  const [first, second] = amountsIn(effect);
  if (!second || !attack.range || attack.kind !== "melee" || !/\bor $/.test(effect.slice(first.end, second.start)))
    return { attack };
  const use = effect.slice(second.end, second.end + 45).split(/[.,]/)[0];
  const other = [{ dice: second.dice, type: second.type }, ...attack.damage.slice(1)];
  const isRanged = /at range|thrown|ranged/.test(use);
  if (!isRanged && (!use.includes("melee") || use.includes("hands"))) return { attack };
  return {
    attack: { ...attack, range: undefined, damage: isRanged ? attack.damage : other },
    atRange: { ...attack, kind: "thrown", reach: undefined, damage: isRanged ? other : attack.damage },
  };
}

/** Whether the words before a save leave every creature that was hit to make it. */
function isAlways(lead: string): boolean {
  const clause = lead
    .slice(lead.lastIndexOf(". ") + 1)
    .replace(
      /if (?:the )?(?:target|it) is (?:(?:a )?(?:living )?creature(?=,| it| must| +the| (?:other than|that is not|that isn't) (?:an? )?(?:undead|construct))|neither)|if the attack hits/,
      "",
    );
  return (
    !LATER.test(clause) &&
    !/\b(?:if|when|while|until|whenever|critical)\b|(?<!target and )\b(?:each|every|all) (?:other )?creature/.test(
      clause,
    )
  );
}

function reachIn(way: string, isSpell: boolean, target: string): Pick<Attack, "kind" | "reach" | "range"> {
  const bare = toNumber(/(\d+)(?: ft)?(?: ?\/ ?\d+)? ft/.exec(target)?.[1]);
  const far = toNumber(/\branged?:? ?\(?(\d+)|(\d+)(?: ft)? ?\/ ?\d+/.exec(target)?.slice(1).find(Boolean));
  const near = toNumber(/\breach:? ?(\d+)(?![\d/])/.exec(target)?.[1]);
  // Books mix up the two words, so the kind of attack decides.
  if (way === "ranged" && !(near && far)) return { kind: isSpell ? "spell" : "ranged", range: far ?? near ?? bare };
  const isBoth = way.includes(" or ") || (near !== undefined && far !== undefined);
  if (!way && !isBoth && far) return { kind: "ranged", range: far };
  const reach = near ?? (isBoth ? (bare === far ? undefined : bare) : (bare ?? far));
  if (!isBoth) return { kind: "melee", reach };
  return { kind: isSpell ? "spell" : "melee", reach, range: far };
}

/** A save against damage: a breath, a gaze or a crushing hold. */
export function saveActionIn(text: string): Blow | undefined {
  const found = damagingSaveIn(text);
  if (!found) return undefined;
  const failure = text.search(/\bfailure:/);
  const target = text.slice(0, Math.max(failure, found.start));
  if (!isPlainTarget(target)) return { doubts: [] };
  const beyond = placeIn(text.slice(0, found.end));
  const { area, range } = [placeIn(target), beyond].find((one) => one.area) ?? placeIn(target);
  const several = !area && targetsIn(target);
  const place =
    area || (range ?? 0) > 2 * FEET_PER_CELL
      ? { kind: "spell" as const, area, range }
      : { kind: "melee" as const, reach: range };
  return {
    attack: { ...place, save: found.save, damage: found.damage },
    doubts: [
      found.doubt,
      several && `it has up to ${several} targets, but is played against one`,
      !area &&
        !several &&
        /\b(?:each|all) (?:other )?creatures?\b(?![^.]{0,40}\bspace)/.test(target) &&
        "its area cannot be read, so it is played against one target",
    ].filter((why) => typeof why === "string"),
    hasMore: /\b(?:condition|prone|pushed|pulled|speed|until|minute|grappled|maximum)\b/.test(text.slice(found.end)),
  };
}

/** Not so if it needs a victim that is held or helpless, or lies in wait for whoever comes by. */
export function isPlainTarget(target: string): boolean {
  return (
    !requiredStateIn(target) &&
    !LATER.test(target) &&
    !/^(?:while|if)\b|\b(?:whenever|enters (?:the|that|this) area|makes? (?:one|a|an|two) [a-z ]{1,30}attacks?)\b/.test(
      target,
    )
  );
}
