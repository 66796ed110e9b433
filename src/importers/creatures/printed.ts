import { nameOf } from "../draft.ts";
import { type Entry, isMultiattack, LISTS_OPTIONS, limitIn, readActions } from "./sentences/actions.ts";
import { rollIn } from "./sentences/blow.ts";
import { meanOf } from "./sentences/damage.ts";
import { type ResistanceLines, resistancesIn, speedsIn } from "./sentences/lines.ts";
import { bareName, plain } from "./sentences/plain.ts";
import {
  ABILITIES,
  type Doubt,
  marked,
  modifierOf,
  plainDice,
  type Statblock,
  sizeNamed,
  visionIn,
} from "./statblock.ts";

/** A fifth-edition stat block's lines as a book prints them, each without its label. */
export interface Printed extends ResistanceLines {
  name: string | undefined;
  /** Any words that start with it. */
  size?: string;
  ac?: string;
  hp?: string;
  speed?: string;
  /** In the order of `ABILITIES`. */
  scores: readonly (number | undefined)[];
  /** Such as "Dex +3, Con +6". */
  saves?: string;
  skills?: string;
  senses?: string;
  entries: readonly Entry[];
  doubts?: readonly Doubt[];
}

export function readPrinted(printed: Printed): Statblock {
  const { ac = "", scores, saves = "", skills = "" } = printed;
  // A sheet or a tracker has what is left before the maximum.
  const hp = (printed.hp ?? "").replace(/^(\d+) ?(?:\/|of) ?(?=(\d+))/, (all, left, most) =>
    +left > +most ? all : "",
  );
  const modifiers = ABILITIES.map((_, i) => (scores[i] === undefined ? undefined : modifierOf(scores[i])));
  const listed = ABILITIES.map((name) => listedIn(saves, name.slice(0, 3)));
  const medicine = listedIn(skills, "medicine");
  const actions = readActions(withOptions(printed.entries));
  const routine = plain(printed.entries.find(isMultiattack)?.text ?? "");
  const saveDoubts = ABILITIES.flatMap((key, i) => {
    const [save, modifier] = [listed[i], modifiers[i]];
    const isNamed = new RegExp(`\\b${key.slice(0, 3)}(?:${key.slice(3)})?\\b`, "i").test(saves);
    if (save === undefined && isNamed) return [{ key, why: "its save is no plain number, so this is its modifier" }];
    if (save === undefined && modifier === undefined) return [{ key, why: "its score was not found" }];
    return oddSave(key, save, modifier);
  });
  return {
    name: nameOf(printed.name, "Monster"),
    rules: "dnd5e",
    hp: firstNumber(hp),
    size: sizeNamed(printed.size),
    speeds: speedsIn(printed.speed ?? ""),
    vision: visionIn(printed.senses),
    constitution: scores[2] || undefined,
    numbers: {
      ac: firstNumber(ac),
      ...Object.fromEntries(ABILITIES.map((name, i) => [name, listed[i] ?? modifiers[i]])),
      medicine: medicine ?? modifiers[4],
    },
    ...actions,
    ...resistancesIn(printed),
    estimates: marked(
      "derived",
      medicine === undefined && "medicine",
      ...ABILITIES.filter((_, i) => listed[i] === undefined),
    ),
    doubts: [
      ...(printed.doubts ?? []),
      ...lineDoubts("ac", ac),
      ...lineDoubts("hp", hp),
      ...hitDiceDoubts(hp),
      ...saveDoubts,
      ...choiceDoubts(printed),
      ...printed.entries.flatMap((entry) => misprintDoubts(entry, routine)),
      ...actions.doubts,
    ],
  };
}

/** Proficiency only ever adds, and at most 9. */
export function oddSave(key: string, save: number | undefined, modifier: number | undefined): Doubt[] {
  const isOdd = save !== undefined && modifier !== undefined && (save < modifier || save > modifier + 12);
  return isOdd ? [{ key, why: `the file gives a save of ${save}, but a score whose modifier is ${modifier}` }] : [];
}

function firstNumber(line: string): number | undefined {
  const digits = /^\W{0,3}(\d{1,3}(?:,\d{3})+|\d+)(?!\d|d\d)/.exec(line)?.[1];
  return digits === undefined ? digits : Number(digits.replaceAll(",", ""));
}

function listedIn(line: string, name: string): number | undefined {
  const bonus = new RegExp(`\\b${name}[a-z]{0,9}[.: ]{0,3}([+-]? ?\\d+)(?!\\d| ?(?:\\+|plus) ?PB)`, "i").exec(
    line,
  )?.[1];
  return bonus === undefined ? bonus : Number(bonus.replace(" ", "")) + 0;
}

/** A summoned creature's numbers depend on its spell, and a shapechanger's on its form. */
function lineDoubts(key: string, line: string): Doubt[] {
  if (firstNumber(line) === undefined) return [{ key, why: "no number was found for it" }];
  const varies = /^\W{0,3}\d+ ?(?:\+|plus\b|or \d|times\b)|\b(?:level|form|only)\b/i.test(line);
  return varies ? [{ key, why: `it is given as "${line.slice(0, 80)}", and the first number was taken` }] : [];
}

function hitDiceDoubts(line: string): Doubt[] {
  const [, hp, dice] = /^(\d+) ?\((\d+d\d+(?: ?[+-] ?\d+)?)\)/.exec(line) ?? [];
  const mean = dice ? Math.floor(meanOf([{ dice: dice.replaceAll(" ", "") }])) : 0;
  return mean > 0 && Math.abs(mean - Number(hp)) > 1
    ? [{ key: "hp", why: `it is given as ${hp}, but its dice, ${dice}, average ${mean}` }]
    : [];
}

/** A scan may give "3d1O" or "Sd8". */
function misprintDoubts({ name, text, section }: Entry, routine: string): Doubt[] {
  const amounts = [...plain(text).matchAll(/\d \((\w{1,2}d\w{1,3}(?: ?[+-] ?\w{1,2})?)\) [a-z]+ damage/g)];
  const wrong = section === "action" && amounts.find(([, dice]) => !plainDice(dice));
  if (!wrong) return [];
  const keys = [bareName(name), ...(routine.includes(plain(bareName(name))) ? ["multiattack"] : [])];
  return keys.map((key) => ({ key, why: `the damage of ${bareName(name)}, "${wrong[1]}", cannot be read` }));
}

function choiceDoubts({ resist, immune, vulnerable }: Printed): Doubt[] {
  const line = [resist, immune, vulnerable].find((one) => /\b(?:one of|chosen|choice|see|only)\b/i.test(one ?? ""));
  return line ? [{ key: "resistance", why: `"${line.slice(0, 80)}" is played as all of the types that it names` }] : [];
}

/** The paragraphs after "one of the following" are its options, and are no more often ready than it is. */
function withOptions(entries: readonly Entry[]): Entry[] {
  const joined: Entry[] = [];
  let offer: Entry | undefined;
  for (const entry of entries) {
    const isOwn = entry.section !== offer?.section || limitIn(entry) || rollIn(plain(entry.text));
    if (isOwn || !offer) {
      const copy = { ...entry };
      joined.push(copy);
      offer = limitIn(entry) && (LISTS_OPTIONS.test(entry.text) || /\bbelow\b|:$/.test(entry.text)) ? copy : undefined;
    } else if (entry.name.includes(bareName(offer.name).split(" ")[0])) offer.text += `\n${entry.name}. ${entry.text}`;
    else joined.push({ ...entry, name: `${entry.name} ${/\(.*/.exec(offer.name)?.[0] ?? ""}` });
  }
  return joined;
}
