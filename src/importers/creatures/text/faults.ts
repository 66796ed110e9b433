import { linesOf } from "./tidy.ts";

const NEEDED = [
  ["armor class", /\b(?:Armou?r Class|AC)[:. ]{0,4}\d/i, "AC 15"],
  ["hit points", /\b(?:Hit Points|HP)[:. ]{0,4}\d/i, "HP 30"],
  ["speed", /\bSpeed[:. ]{0,4}(?:[a-z]+ )?\d/i, "Speed 30 ft."],
] as const;

/** Why no reader took this text, if it has most of what every stat block has. */
export function whyNoStatBlock(given: string): string | undefined {
  const text = linesOf(given.slice(0, 20_000)).join(" ");
  const lacking = NEEDED.filter(([, label]) => !label.test(text));
  if (lacking.length > 1) return undefined;
  if (lacking.length === 1) return `it gives no ${lacking[0][0]}; add a line such as "${lacking[0][2]}"`;
  if (/\bFort(?:itude)?:? [+-]? ?\d/i.test(text))
    return `Pathfinder's lines need the book's order and capitals, as in "AC 17; Fort +9, Ref +7, Will +6" and then "HP 30"`;
  const [ac, hp, speed] = NEEDED.map(([, label]) => text.search(label));
  if (ac > hp || hp > speed) return "its armor class, hit points and speed must come in that order";
  return 'it needs a line for its name, then one such as "Medium humanoid, neutral", and then its armor class';
}
