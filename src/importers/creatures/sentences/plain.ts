import { METRES_PER_FOOT } from "../statblock.ts";

const LONGEST = 2500;
/** "1.5 m", "9-meter" or "24/96 m". */
const METRES = /\b(\d{1,3}(?:[.,]\d\d?)?(?: ?\/ ?\d{1,3})?)[ -]?(?:met(?:er|re)s?|m)\b(?:\.(?=,))?/g;

function inFeet(metres: string): string {
  return String(Math.round(Number(metres.replace(",", ".")) / METRES_PER_FOOT));
}

/** One line in lower case, with no emphasis, and with plain dashes and quotes. Every distance is in `ft`. */
export function plain(written: string): string {
  return (
    written
      .slice(0, LONGEST)
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[*_\u00ad]/g, "")
      .replace(/—/g, ", ")
      // A scan reads the 1 of dice as a letter.
      .replace(/\(l(?=\d*d\d)/g, "(1")
      .replace(/[−‐-–]/g, "-")
      .replace(/[’‘′]/g, "'")
      .replace(/\s+/g, " ")
      .replace(/(\d)[ -]{0,2}(?:feet|foot|ft\b\.?|'(?!s))/g, "$1 ft")
      .replace(METRES, (_, numbers: string) => `${numbers.replace(/[\d.,]+/g, inFeet)} ft`)
      .replace(/ ft(?=[a-z])/g, " ft ")
      .trim()
  );
}

export function sentencesOf(text: string): string[] {
  return text.split(/\.(?: |$)/).filter((one) => one.trim() !== "");
}

/** "Bite (Wolf Form Only)." is "Bite". */
export function bareName(name: string): string {
  return (
    name
      .slice(0, 200)
      .replace(/[*_]/g, "")
      .replace(/[([].*/s, "")
      .trim()
      .replace(/[.:]$/, "") || name
  );
}

const NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split(" ");

export function numberNamed(word: string | undefined = ""): number | undefined {
  return /^\d{1,2}$/.test(word) ? Number(word) : NUMBERS.indexOf(word) + 1 || undefined;
}
