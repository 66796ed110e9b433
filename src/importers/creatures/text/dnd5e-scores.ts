import { ABILITIES, type Doubt, modifierOf } from "../statblock.ts";

/** Small capitals come out of a PDF with a space after the first letter. */
export const ABILITY =
  /(?<![a-z])(?:s ?tr(?:ength)?|d ?ex(?:terity)?|c ?on(?:stitution)?|i ?nt(?:elligence)?|w ?is(?:dom)?|c ?ha(?:risma)?)(?![a-z])/gi;

interface Scores {
  scores: (number | undefined)[];
  /** As a line of saving throws, from a table that has them. */
  saves: string;
  doubts: Doubt[];
}

/** An ability's score, and as many of its modifier and its save as the table has. */
type Cells = readonly string[];

/**
 * Copying keeps the order of a table's names and of its scores, but not how they interleave. So each way of dealing
 * out the numbers is tried, and the one whose modifiers fit their scores is taken.
 */
export function scoresIn(table: string): Scores {
  const indexOf = (name: string): number =>
    ABILITIES.findIndex((one) => one.startsWith(name.replace(" ", "").toLowerCase()));
  const order = [...new Set((table.match(ABILITY) ?? []).map(indexOf))];
  const numbers = numbersIn(table);
  const plain = numbers.filter((one) => /^\d/.test(one));
  const signed = numbers.filter((one) => !/^\d/.test(one));
  // Some books print only a modifier, which is also the save.
  if (order.length === 6 && numbers.length === 6 && signed.length > 2)
    return { scores: [], saves: order.map((one, i) => `${ABILITIES[one]} ${numbers[i]}`).join(", "), doubts: [] };

  const isWhole = order.length === 6 && [6, 12, 18].includes(numbers.length);
  const ways: Cells[][] = [
    ...(order.length === 6
      ? [...waysToShareOut(numbers), ...(plain.length === 6 ? besideScores(plain, signed) : [])]
      : []),
    afterNames(table),
  ];
  const fitting = (way: Cells[]): number => way.filter(fits).length;
  const best = ways.reduce((best, way) => (fitting(way) > fitting(best) ? way : best));
  const rows = ABILITIES.map((_, i) => best[order.indexOf(i)] ?? []);
  return {
    scores: rows.map(([score]) => (/^\d/.test(score ?? "") ? Number(score) : undefined)),
    saves: rows.flatMap(([, , save], i) => (save ? [`${ABILITIES[i]} ${save}`] : [])).join(", "),
    doubts: rows.flatMap((cells, i) => {
      const [key, [score, modifier, save]] = [ABILITIES[i], cells];
      if (score && !fits(cells))
        return [{ key, why: `its score of ${score} does not go with a modifier of ${modifier ?? "none"}` }];
      if (score && !isWhole) return [{ key, why: "the table of abilities is jumbled or cut short" }];
      if (save ? /^[1-9]/.test(save) && Number(modifier) < 0 : score && /\bsave\b/i.test(table))
        return [{ key, why: save ? `its save of ${save} has no sign` : "its save was not found in the table" }];
      return [];
    }),
  };
}

/** Homebrewery writes a minus as two hyphens. */
function numbersIn(text: string): string[] {
  return text.replace(/([+-])[- ]?(?=\d)/g, "$1").match(/[+-]?\d+/g) ?? [];
}

/** What follows each name. A PDF may put the last column's modifiers and saves after all of the scores. */
function afterNames(table: string): Cells[] {
  const rows = table.split(ABILITY).slice(1).map(numbersIn);
  const loose = rows.flatMap((cells) => (cells.length === 3 ? [] : cells.slice(1)));
  const each = Math.min(2, Math.ceil(loose.length / rows.filter(({ length }) => length !== 3).length));
  return rows.map((cells) => (cells.length === 3 ? cells : [...cells.slice(0, 1), ...loose.splice(0, each)]));
}

function fits([score = "", modifier]: Cells): boolean {
  return /^\d\d?$/.test(score) && (modifier === undefined || Number(modifier) === modifierOf(Number(score)));
}

/** Among the six abilities: one ability after another, or one row after another. */
function waysToShareOut(numbers: readonly string[]): Cells[][] {
  const each = numbers.length / 6;
  if (![1, 2, 3].includes(each)) return [];
  return [
    ABILITIES.map((_, i) => numbers.slice(i * each, (i + 1) * each)),
    ABILITIES.map((_, i) => numbers.filter((_, at) => at % 6 === i)),
  ];
}

function besideScores(scores: readonly string[], bonuses: readonly string[]): Cells[][] {
  return waysToShareOut(bonuses).map((way) => way.map((cells, i) => [scores[i], ...cells]));
}
