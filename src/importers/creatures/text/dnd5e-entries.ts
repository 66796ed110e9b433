import type { Entry } from "../sentences/actions.ts";
import type { Doubt } from "../statblock.ts";
import { titled, unwrap } from "./tidy.ts";

// The named paragraphs of a fifth-edition stat block. Pasted text has lost the bold that marks each name.

const WORD = "[\\p{Lu}][\\p{L}'/-]{0,30}";
const TITLE = `${WORD}(?:,? (?:${WORD}|of|the|and|or|an?|in|on|to|with|from|for|by|at|&|\\+\\d)){0,6}`;
const BRACKETS = "(?: ?\\([^()]{1,120}\\)){0,2}";
const ROLL = "(?:Melee|Ranged)(?: or (?:Melee|Ranged))?(?: [Ww]eapon| [Ss]pell)? [Aa]ttack(?: [Rr]oll)?[:.]";
const NAMED = new RegExp(`^(${TITLE}${BRACKETS}) ?[.:!](?: |$)`, "u");
/** Whatever its capitals and whatever went before, since what follows it can only be an action. */
const SURELY_NAMED = new RegExp(
  `^(?!(?:Melee|Ranged)(?: or)? (?:Melee|Ranged))([\\p{Lu}+][^.:()]{1,40}?${BRACKETS})[.:]? (?=${ROLL}|[A-Z][a-z]+ Saving Throw:)(?<!\\bor )|^(\\p{Lu}[^.:()]{1,40}\\((?:Recharge|\\d/[Dd]ay)[^()]{0,80}\\)|Multi-?attack(?: ?\\([^()]{1,80}\\))?)[.:]? `,
  "u",
);
/** People type "Shortbow: +4 to hit, 1d6+2", with no kind of attack and no full stop. */
const TO_HIT = "[+-]\\d+ to hit(?! with)";
const TYPED = new RegExp(`^(${TITLE}(?: [a-z]+)?${BRACKETS})(?<![Aa]ttack|[Rr]oll)(?:[.:,]| -)? (?=${TO_HIT})`, "u");
/** These label a part of a paragraph. */
const PART =
  /^(?:Hit|Miss|Hit or Miss|Trigger|Response|At Will|Cantrips\b.*|Legendary Action Uses|.*\b(?:Failure|Success|Saving Throw|Attack Roll).*|(?:Melee|Ranged) .*Attack)$/i;
const RUN_ON = new RegExp(`(?<=[a-z)]\\.) (?=${TITLE}${BRACKETS}\\. \\p{Lu})`, "u");

const HEADING = /^(?:(?:bonus|legendary|mythic|lair|villain) )?(?:traits|re)?(?:actions?)?$/;
const HEADING_WITHIN =
  /(?:^| )((?:Bonus |Legendary |BONUS |LEGENDARY )?(?:Actions|ACTIONS)|Reactions|Traits) (?=[A-Z])/;
/** What a book or a web page has after the block. */
const AFTERWORD =
  /^(?:description|regional effects|variant\b.*|(?:monster tags|habitat|environment):.*|show attribute list)$/i;

/** In lower case, if the line is a section's heading. */
export function headingOf(line: string): string | undefined {
  const words = line
    .replace(/\b([A-Z]) (?=[a-zA-Z]{4})/g, "$1")
    .replace(/ ?\(.*\)$|:$/, "")
    .toLowerCase();
  return words.length > 5 && /^[A-Z]/.test(line) && HEADING.test(words) ? words : undefined;
}

/** Some PDF readers run paragraphs and headings together. */
export function splitRunOn(line: string): string[] {
  return line
    .split(new RegExp(`${HEADING_WITHIN.source}(?<!^(?:Bonus|Legendary) .*)(?=[^.]{1,60}\\. [A-Z])`))
    .flatMap((part) => part.split(RUN_ON))
    .filter(Boolean);
}

/**
 * The name that this line starts with, and the length of the text that it takes up, which may run on into the next
 * line. `isFresh` says that a new paragraph could start here.
 */
export function nameAt(lines: readonly string[], i: number, isFresh: boolean): [string, number] | undefined {
  const text = `${lines[i]} ${lines[i + 1] ?? ""} `;
  const match = SURELY_NAMED.exec(text) ?? TYPED.exec(text) ?? (isFresh ? NAMED.exec(text) : null);
  const name = match?.[1] ?? match?.[2];
  if (!match || !name || PART.test(name)) return undefined;
  // Only its brackets may be wrapped; other words on the next line are a name of their own.
  const isWrapped = name.length > lines[i].length && !lines[i].includes("(") && !lines[i + 1].startsWith("(");
  return isWrapped ? undefined : [name, match[0].length];
}

export function entriesIn(lines: readonly string[]): { entries: Entry[]; doubts: Doubt[] } {
  const found: { name: string; cut: number; heading: string; isAside: boolean; lines: string[] }[] = [];
  const headings: string[] = [];
  let open: string[] | undefined;
  // A heading that no stat block has may be a page's, or may start the book's own text.
  let isAside = false;
  for (const [i, line] of lines.entries()) {
    if (AFTERWORD.test(line)) break;
    const heading = headingOf(line);
    const isEnded = !open || /[.!]["')]?$/.test(open[open.length - 1]);
    // A list of spells has no full stop.
    const isFresh = isEnded || open?.some((one) => /(?:at will|\/day(?: each)?|slots?\)|will\)):/i.test(one)) === true;
    const isInName = open?.length === 1 && open[0].length + 1 < found[found.length - 1].cut;
    const [name, cut = 0] = (!heading && !isInName && nameAt(lines, i, isFresh)) || [];
    if (heading) {
      headings.push(heading);
      [open, isAside] = [undefined, false];
    } else if (name) {
      open = [line];
      found.push({ name, cut, heading: headings.at(-1) ?? "traits", isAside, lines: open });
    } else if (isEnded && new RegExp(`^${TITLE}$`, "u").test(line) && !/^[a-z\d(]|^\w+:/.test(lines[i + 1] ?? "")) {
      [open, isAside] = [undefined, true];
    } else open?.push(line);
  }
  const hasActions = headings.some((one) => one.startsWith("action"));
  const entries = found.map(({ name, cut, heading, isAside, lines }): Entry => {
    const text = unwrap(lines.join("\n").slice(cut).split("\n"));
    const isRoll = new RegExp(`^(?:${ROLL}|${TO_HIT})`).test(text);
    const isSure = isRoll || /^Multi-?attack|\(Recharge/i.test(name) || /^\w+ Saving Throw:/.test(text);
    const isAction = heading.startsWith("action")
      ? isSure || !isAside
      : heading === "traits" && (hasActions ? isRoll : isSure);
    const section = isAction ? "action" : heading.startsWith("bonus") ? "bonus" : "other";
    return { name: titled(name), text, section };
  });
  const rolls = ({ text }: Entry): number =>
    Math.max(...[ROLL, TO_HIT].map((one) => text.replace(/\([^()]*\)/g, "").match(new RegExp(one, "g"))?.length ?? 0));
  const why = [
    !hasActions && !entries.some(rolls) && "the text has no actions",
    hasActions &&
      !entries.some(({ section }) => section === "action") &&
      'none of its actions could be read; write each as "Club. +4 to hit, 1d6+2 bludgeoning"',
    headings.filter((one) => one.startsWith("action")).length > 1 &&
      "the text has two lists of actions, and one may be another creature's",
    entries.some((one) => one.section === "action" && rolls(one) > 1) &&
      "two attacks run together in the text, and only the first was read",
  ];
  return { entries, doubts: why.flatMap((why) => (why ? [{ key: "attacks", why }] : [])) };
}
