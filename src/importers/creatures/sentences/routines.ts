import { sum } from "../../json.ts";
import { numberNamed, plain } from "./plain.ts";

// The grammar of one sentence of a Multiattack.

/** So many attacks, each of them any of `names`. With no names, any weapon will do. */
export interface Slot {
  count: number;
  names: string[];
  way?: "melee" | "ranged";
  /** Those that it can use only once. */
  once?: readonly string[] | "each";
  /** What the text calls an attack that the creature does not have. */
  unknown?: string;
  /** It comes from a later sentence, which gives another way. */
  isAlternative?: boolean;
}

export type Routine = Slot[];

export interface Names {
  readonly attacks: readonly string[];
  readonly others: readonly string[];
}

type Token = { word: string; names?: string[] };

const VERBS = new Set("makes make takes uses use using casts cast attacks attack".split(" "));
const FILLERS = new Set(
  "a an the it its his her their he she they with of to in on any either other each both can also then and or , weapon weapons melee ranged spell combination different separate total more additional extra only up if able available turn per all times attack attacks".split(
    " ",
  ),
);
const TIMES = new Map(Object.entries({ once: 1, twice: 2, thrice: 3 }));

function wordsOf(text: string): string[] {
  return plain(text).match(/[\p{L}\d]+(?:'\p{L}+)?|[,:]| - /gu) ?? [];
}

/** "Claws" and "claw", "hooves" and "hoof", are the same. */
function stem(word: string): string {
  return word
    .replace(/'s$/, "")
    .replace(/ves$/, "f")
    .replace(/ies$/, "y")
    .replace(/(?<!s)s$/, "")
    .replace(/e$/, "");
}

/** The words, with each name as one. A word that is part of a name stands for it, as "bite" does for "Rotting Bite". */
function tokensOf(sentence: string, { attacks, others }: Names): Token[] {
  const known = [...attacks, ...others].map((name) => ({
    name,
    stems: wordsOf(name.replace(/(?<=\w) attack$/i, "")).map(stem),
  }));
  const words = wordsOf(sentence);
  // The subject may have an attack's name in its own: "The flying sword makes…".
  const verb = /^(?:the|an?) /.test(sentence.trim()) ? words.findIndex((word) => VERBS.has(word) || word === "can") : 0;
  const start = words[verb] === "attacks" && numberNamed(words[verb - 1]) ? verb - 1 : Math.max(0, verb);
  const tokens: Token[] = [];
  for (let i = start; i < words.length; ) {
    const fits = known.filter(
      ({ stems }) => stems.length > 0 && stems.every((one, k) => one === stem(words[i + k] ?? "")),
    );
    const longest = Math.max(0, ...fits.map(({ stems }) => stems.length));
    const isPlain = FILLERS.has(words[i]) || VERBS.has(words[i]) || numberNamed(words[i]) !== undefined;
    const whole = isPlain && longest < 2 ? [] : fits.filter(({ stems }) => stems.length === longest);
    const joined = stem(words[i] + (words[i + 1] ?? ""));
    const alike = known.filter(
      ({ stems }) =>
        stems.includes(stem(words[i])) ||
        [stem(words[i]), stem(words[i]).replace(/ion$/, ""), joined].includes(stems.join("")),
    );
    const meant = whole.length > 0 ? whole : isPlain ? [] : alike;
    // A part of a name that stands before a whole one only describes it, and a part that fits an attack means that.
    const own = meant.filter(({ name }) => attacks.includes(name));
    const names = (own.length > 0 ? own : meant).map(({ name }) => name);
    if (names.length > 0 && tokens.at(-1)?.names) {
      if (whole.length > 0) tokens[tokens.length - 1] = { word: words[i], names };
    } else tokens.push({ word: words[i], names: names.length > 0 ? names : undefined });
    i += whole.length > 0 ? longest : 1;
  }
  return tokens;
}

/** Each way that the sentence lets it spend its action. */
export function routinesIn(sentence: string, names: Names): Routine[] {
  const limit =
    /,? (?:but )?(?:only one of (?:which|them)|no more than one|(?:it )?can (?:only )?use (?=.* once))(.*)/.exec(
      sentence,
    );
  const once = limit
    ? tokensOf(limit[1], names).flatMap((token) => token.names ?? [])
    : /\bdifferent weapon/.test(sentence)
      ? "each"
      : undefined;
  const text = sentence
    .slice(0, limit?.index)
    .replace(/(?:melee or ranged|ranged or melee) /g, "")
    .replace(/,? (?:at least )?one of which must be.*/, "")
    .replace(/,? or (?:it )?(?:makes|can make) [^,]* if (?!it can|available|able).*/, "")
    .replace(/,? each (?:one )?with a different weapon|,? or one (?:of|with) each/, "")
    .replace(/ (?:against|at|on) (?:a|an|one|two|the|each|that|different)\b[^,:]*?(?=,|:| and | or |$)/g, "")
    .replace(/(?<=attacks?|twice) (?:if|when|while|provided)\b[^,:]*?(?=,|:| and | or |$)/g, "")
    .replace(/^ ?(?:if|when|while|in)\b.*?(?=\b(?:makes?|can|uses|attacks (?:once|twice|with))\b)/, "");
  const tokens = tokensOf(text, names);
  const colon = tokens.findIndex(({ word }) => word === ":" || word === " - ");
  const isMixed = /combination/.test(text);
  const [head, body] = colon < 0 ? [[], tokens] : [tokens.slice(0, colon), tokens.slice(colon + 1)];
  const [heads, listed] = [head, body].map((part) => routinesOf(part, isMixed));
  return joined(heads, listed).map((slots) => slots.map((slot) => ({ ...slot, once })));
}

/** In "makes three attacks: one with its bite and two with its claws", the list spells out the last thing before it. */
function joined(heads: readonly Routine[], listed: readonly Routine[]): Routine[] {
  const head = heads.at(-1) ?? [];
  const total = head.at(-1);
  if (!total) return [...listed];
  if (listed.length === 0) return [...heads];
  const size = (slots: Routine): number => sum(slots.map(({ count }) => count));
  const whole = listed.map((slots, i): Routine => {
    if (size(slots) >= total.count) return slots;
    // "One with its bite and one with its claws or one with its tail" gives a choice for the last only.
    const before = listed[i - 1]?.slice(0, -1) ?? [];
    if (i > 0 && size(before) + size(slots) === total.count) return [...before, ...slots];
    return listed.length === 1 && slots.length === 1 ? [{ ...slots[0], count: total.count }] : slots;
  });
  return [...heads.slice(0, -1), ...whole.map((slots) => [...head.slice(0, -1), ...slots])];
}

/** A slot whose words are still being read. */
interface OpenSlot extends Slot {
  isCounted: boolean;
  saysAttack: boolean;
  unknownWords: string[];
}

function routinesOf(tokens: readonly Token[], isMixed: boolean): Routine[] {
  const routines: OpenSlot[][] = [[]];
  let slot: OpenSlot | undefined;
  /** The last "and", "or" or comma since a name or a number. */
  let link = "";
  const open = (count?: number): OpenSlot => {
    if (link === "or" && slot) routines.push([]);
    slot = { count: count ?? 1, names: [], isCounted: count !== undefined, saysAttack: false, unknownWords: [] };
    routines[routines.length - 1].push(slot);
    link = "";
    return slot;
  };
  const counted = (count: number, canFollow: boolean): void => {
    if (slot && !slot.isCounted && !link && (canFollow || slot.names.length === 0))
      Object.assign(slot, { count, isCounted: true });
    else open(count);
  };
  for (const [i, { word, names }] of tokens.entries()) {
    const number = numberNamed(word);
    if (names) {
      const isListed = tokens.slice(i + 1).find((next) => !next.names && next.word !== ",")?.word === "or";
      const adds =
        (link === "and" || (link === "," && !isListed)) &&
        !isMixed &&
        (slot?.names.length || (link === "and" && slot?.unknownWords.length));
      // "Two attacks with its bite and claws" is one with each.
      if (
        adds &&
        slot?.count === 2 &&
        slot.saysAttack &&
        tokens[i + 1]?.word !== "twice" &&
        tokens[i - 1].word === "and"
      )
        slot.count = 1;
      (!slot || adds ? open() : slot).names.push(...names);
      link = "";
    } else if (TIMES.has(word) || (number && tokens[i + 1]?.word === "times")) {
      counted(TIMES.get(word) ?? number ?? 1, true);
      if (slot) slot.saysAttack ||= tokens[i - 1]?.word === "attacks";
    } else if (number) {
      // "Two attacks, one with its bite and one with its claws" has a comma for a colon.
      const isTotal =
        slot?.saysAttack && slot.names.length === 0 && !slot.unknown && slot.count > number && !/and|or/.test(link);
      if (isTotal && slot?.unknownWords.length === 0) routines[routines.length - 1].pop();
      // In "two claws, two axes, or two bows" the comma is an "or" too.
      const next = tokens.findIndex((one, k) => k > i && (one.word === "or" || one.word === "and"));
      const isChoice = tokens[next]?.word === "or" && numberNamed(tokens[next + 1]?.word) === number;
      if (isChoice && slot?.count === number && number > 1 && slot.names.length > 0 && link !== "and") link = "or";
      counted(number, false);
    } else if (word === "or" || word === "and" || word === "then" || word === "plus" || word === ",") {
      if (link !== "or" && !(word === "," && link)) link = word === "or" || word === "," ? word : "and";
    } else if (/^attacks?$/.test(word) && slot && !link) slot.saysAttack = true;
    else if (word === "using" && slot?.names.length === 0) link = "";
    else if (VERBS.has(word) || (/^an?$/.test(word) && link && slot?.names.length)) {
      // "Makes two claw attacks and uses Roar or casts a spell" is no new routine, but it is if it starts with its own count.
      if (!slot || link || slot.names.length > 0) open().saysAttack = /^attack/.test(word);
    } else if ((word === "melee" || word === "ranged") && slot) slot.way = slot.way ? undefined : word;
    else if (!FILLERS.has(word) && slot && !link) slot.unknownWords.push(word);
  }
  return routines.map((slots) => slots.flatMap(closed)).filter(({ length }) => length > 0);
}

/** A slot with no name is one only if it speaks of attacks. */
function closed({ isCounted, saysAttack, unknownWords, ...slot }: OpenSlot): Slot[] {
  if (slot.names.length > 0) return [slot];
  if (unknownWords.length > 0)
    return saysAttack || (isCounted && unknownWords.length <= 2 && !/^spells?$|^cantrip/.test(unknownWords[0]))
      ? [{ ...slot, unknown: unknownWords.slice(0, 3).join(" ") }]
      : [];
  return saysAttack || (isCounted && slot.way) ? [slot] : [];
}
