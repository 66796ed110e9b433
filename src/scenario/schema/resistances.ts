import * as z from "zod";
import { LIMITS } from "../limits.ts";
import { shorten, slug } from "../names.ts";
import { either, flag, isRecord, isWord, named, several, text, whole } from "./fields.ts";
import { writtenAs } from "./forms.ts";

// `resist`, `vulnerable` and `immune`, as stat blocks print them.

const MOST = 50;
const points = whole(0, LIMITS.hp);

function typeNamed(typed: string): string {
  return slug(typed.trim()).replace(/-damage$/, "");
}

/** Books end a list with "and", and part it with semicolons. In "acid and cold 10" it is not plain what the 10 is for. */
const items = several("types of damage or conditions", text(), MOST).transform((all) =>
  all
    .flatMap((one) => one.split(/[,;]/))
    .flatMap((one) => (/\d/.test(one) ? [one.replace(/^\s*and\s/i, "")] : one.split(/(?:^|\s)and\s/i)))
    .map((one) => one.trim().replace(/\.$/, ""))
    .filter((one) => one !== ""),
);

export const immunities = items.transform((all) => all.map(typeNamed));

type Entry = [type: string, points: number | boolean];

const listed = items.transform((all, context) =>
  all.map((one): Entry => {
    const [, type = "", number] = /^(\D*?\p{L})(?:[\s:]*(\d+))?$/u.exec(one) ?? [];
    if (!type || /\sand\s/i.test(type))
      context.addIssue(`cannot read "${shorten(one)}"; give each type by itself or with its points, as in "fire 5"`);
    else if (Number(number) > LIMITS.hp) context.addIssue(`${type} takes at most ${LIMITS.hp} points`);
    return [type, number === undefined ? true : Number(number)];
  }),
);

const amounts = named(
  "types of damage",
  either((value) => typeof value === "boolean" || isWord(value), flag, points),
  MOST,
);

/** YAML reads `{fire, cold}` as keys with empty values, which would otherwise count as absent. */
const mapped = writtenAs(
  () => amounts,
  z.preprocess((record, context) => {
    for (const [type, value] of Object.entries(record as object))
      if (value === null || value === "")
        context.addIssue({ code: "custom", path: [type], message: "is empty; give a number of points, or true" });
    return record;
  }, amounts),
);

/** A list of types, a number of points for each type, or a list as Pathfinder prints it: "fire 5, cold 10". */
export const byType = either(isRecord, mapped, listed).transform((all: Entry[], context) => {
  const found = new Map<string, number | true | null>();
  for (const [typed, value] of all) {
    if (found.has(typeNamed(typed))) context.addIssue(`"${shorten(typed)}" is given twice`);
    // `false` takes away what its kind has.
    found.set(typeNamed(typed), value === false ? null : value);
  }
  return Object.fromEntries(found);
});
