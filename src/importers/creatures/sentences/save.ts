import { toNumber } from "../../json.ts";
import { ABILITIES, type Area, type Attack, type Save } from "../statblock.ts";
import { comesLater, type Dealt, firstDamageIn, LATER } from "./damage.ts";

// Saving throws and areas, in text that `plain` has tidied.

const ABILITY = `(${ABILITIES.flatMap((name) => [name, name.slice(0, 3)]).join("|")})\\b`;
const SAVE = new RegExp(
  `(?:dc ?|makes? an? )(\\d+) ${ABILITY}(?! ?(?:\\([a-z ]+\\) )?(?:or [a-z() ]{1,30})?check| \\((?:athl|acro|medi|perc|inve))|\\b${ABILITY} sav(?:e|ing throw)[:,]? ?\\(?(?:against )?dc ?(\\d+)`,
);

export function saveIn(text: string): (Omit<Save, "success"> & { start: number; end: number }) | undefined {
  const match = SAVE.exec(text);
  if (!match) return undefined;
  const name = ABILITIES.find((one) => one.startsWith(match[2] ?? match[3])) as string;
  return { name, dc: Number(match[1] ?? match[4]), start: match.index, end: match.index + match[0].length };
}

export function successIn(text: string): Save["success"] {
  return /\bhalf (?:as much|(?:of )?(?:the |that |this )?(?:[a-z]+ ){0,2}damage|on a succ|that|if\b)|\bhalf\)|\b(?:for|to|by|str|dex|con|int|wis|cha) half\b(?! its)|(?<!speed is |speed )\bhalve[sd]\b(?! (?:its|the target's) speed)|takes? (?:only )?half\b/.test(
    text,
  )
    ? "half"
    : "none";
}

/** The save of a text, and the damage that failing it does there and then. */
export function damagingSaveIn(text: string): (Dealt & { save: Save; start: number }) | undefined {
  const found = saveIn(text);
  if (!found) return undefined;
  const { name, dc } = found;
  const after = text.slice(found.end);
  const dealt = firstDamageIn(after);
  const lead = after.slice(0, dealt?.start);
  const clause = lead.slice(lead.lastIndexOf(". ") + 1);
  const isAtOnce =
    dealt &&
    !LATER.test(clause) &&
    !comesLater(after, dealt.end) &&
    !saveIn(lead) &&
    !/\b(?:while|until|whenever|each time|by (?:5|10)|second failure|maximum)\b/.test(clause) &&
    (clause === lead ||
      (/\bfail/.test(clause + after.slice(dealt.end).split(". ")[0]) && lead.split(". ").length <= 3));
  const success = successIn(text);
  if (isAtOnce) return { ...dealt, save: { name, dc, success }, start: found.start, end: found.end + dealt.end };
  // "… takes 14 (4d6) fire damage, or half with a successful DC 13 Dexterity saving throw."
  const before = firstDamageIn(text.slice(0, found.start));
  const tie = before && text.slice(before.end, found.end + 60);
  if (before && tie && /\bhal[fv]|\bunless\b|\bnegates\b/.test(tie) && found.start - before.end < 160)
    return { ...before, save: { name, dc, success }, end: found.end };
  return undefined;
}

const SHAPES: readonly (readonly [Area["shape"], RegExp])[] = [
  ["cone", /(\d+) ft[ -](?:long,? )?(?:\d+ ft[ -]wide )?(?:[a-z]+ )?cone|\bcone[a-z ]{1,30}?(\d+) ft/],
  [
    "line",
    /(\d+) ft[ -]long(?:[^.]{0,30}\bline|,? \d+ ft[ -]wide)|(?<!by |x ?|\d)(\d+) ft[ -]line|(\d+)(?: ft)?[ -]?(?:by|x)[ -]?\d+ ft[ -]line|\bline\b[^.]{0,60}?(\d+) ft long|wide,? and (\d+) ft long|(\d+) ft long,? and \d+ ft wide/,
  ],
  ["cube", /(\d+) ft[ -](?:cube|square)/],
  ["emanation", /(\d+) ft[ -]emanation/],
  [
    "sphere",
    /(\d+) ft[ -](?:radius|sphere|burst)|radius of (\d+) ft|within (?:a )?(\d+) ft of (?:that|the|this|a) (?:point|spot|impact|target point)/,
  ],
  ["emanation", /\b(?:each|all|every|any|creatures)\b[^.]{0,70}?within (\d+) ft/],
];

/** Whom it falls on: an area, and how far off that or its one target may be. */
export function placeIn(text: string): Pick<Attack, "area" | "range"> {
  const aimed = toNumber(/\b(?:point|spot|space|location)\b[^.]{0,40}?within (\d+) ft/.exec(text)?.[1]);
  for (const [shape, pattern] of SHAPES) {
    const feet = toNumber(pattern.exec(text)?.slice(1).find(Boolean));
    if (!feet || (shape === "emanation" && !/emanation/.test(text) && targetsIn(text))) continue;
    if (shape === "line") return { area: { shape, feet, width: toNumber(/(\d+) ft[ -]?wide/.exec(text)?.[1]) } };
    if (shape === "cone" || shape === "emanation") return { area: { shape, feet } };
    const range =
      aimed ?? toNumber(/(?:within|up to|range of) (\d+) ft(?! of (?:that|the|this|a) (?:point|spot))/.exec(text)?.[1]);
    return { area: { shape, feet }, range };
  }
  if (/\b(?:each|all|every|any)\b[^.]{0,30}\b(?:adjacent|within reach)/.test(text))
    return { area: { shape: "emanation", feet: 5 } };
  return { range: toNumber(/(?:within|range|up to) (\d+) ft/.exec(text)?.[1]) };
}

/** "three", where it picks up to three creatures. */
export function targetsIn(text: string): string | undefined {
  return /\b(?:up to|each of|targets|at) (two|three|four|five|six|seven|eight|nine|ten|[2-9]) (?:[a-z]+ )?(?:creatures|targets|humanoids)/.exec(
    text,
  )?.[1];
}

const STATES =
  "grappled|grappling|restrained|incapacitated|prone|unconscious|paralyzed|swallowed|engulfed|charmed|frightened|stunned|sleeping|willing|attached";

/** The state that a target has to be in already, from the words that say who it can be. */
export function requiredStateIn(target: string): string | undefined {
  const stated = target.replace(
    new RegExp(`(?:not|no creature|n't|immune to|except|other than|advantage)[^.,]{0,40}?(?:${STATES})`, "g"),
    "",
  );
  return new RegExp(`\\b(${STATES})\\b`).exec(stated)?.[1].replace("grappling", "grappled");
}
