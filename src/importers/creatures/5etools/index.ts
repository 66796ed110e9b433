import { nameOf } from "../../draft.ts";
import { dig, listAt, numberAt, textAt } from "../../json.ts";
import { readPrinted } from "../printed.ts";
import { ABILITIES, type Reader, SPEED_KINDS } from "../statblock.ts";
import { rendered, untagged } from "./tags.ts";

const SECTIONS = {
  action: "action",
  bonus: "bonus",
  trait: "other",
  spellcasting: "other",
  reaction: "other",
  legendary: "other",
  mythic: "other",
} as const;

const SHORT = ABILITIES.map((name) => name.slice(0, 3));

export const toolsMonster: Reader = {
  format: "a 5etools bestiary",
  matches: (file) =>
    dig(file, "_copy.name", "hp.average", "hp.special") !== undefined ||
    (dig(file, "hp.formula") !== undefined && dig(file, "ac") !== undefined),
  read(file, account) {
    const name = nameOf(untagged(textAt(file, "name") ?? ""), "Monster");
    if (dig(file, "_copy")) {
      const [original, source] = ["name", "source"].map((key) => nameOf(textAt(file, `_copy.${key}`), "?"));
      account.refuse(
        `${name} is only a changed copy of ${original} (${source}), which is not in this file; copy its stat block as text`,
      );
    }
    const listed = (key: string): unknown[] => [dig(file, key) ?? []].flat();
    const bonuses = (key: string, names: readonly string[]): string =>
      names
        .flatMap((one) => (dig(file, `${key}.${one}`) ? `${one} ${rendered(dig(file, `${key}.${one}`))}` : []))
        .join(", ");
    const types = (key: string): string => typesIn(listed(key), key);
    const [ac] = listed("ac");
    const unmade = listAt(file, "_unmade").join(" and ").slice(0, 100);
    const why = `it is a copy whose ${unmade} could not be applied`;
    const statblock = readPrinted({
      name,
      size: textAt(listed("size").includes("M") ? ["M"] : listed("size"), "0"),
      ac: `${rendered(dig(ac, "ac", "special") ?? ac)} ${rendered(dig(ac, "condition"))}`.trim(),
      hp: textAt(file, "hp.special") ?? `${numberAt(file, "hp.average") ?? ""} (${textAt(file, "hp.formula") ?? ""})`,
      speed: speedOf(file),
      scores: SHORT.map((key) => numberAt(file, key)),
      saves: bonuses("save", SHORT),
      skills: bonuses("skill", ["medicine"]),
      senses: JSON.stringify(listed("senses")),
      resist: types("resist"),
      vulnerable: types("vulnerable"),
      immune: `${types("immune")}; ${types("conditionImmune")}`,
      entries: Object.entries(SECTIONS).flatMap(([key, section]) =>
        listed(key).map((one) => ({
          name: untagged(textAt(one, "name") ?? "attack"),
          text: rendered(dig(one, "entries")),
          section,
        })),
      ),
      doubts: unmade ? ["hp", "ac", "speed", "attacks"].map((key) => ({ key, why })) : [],
    });
    return { ...statblock, picture: textAt(file, "tokenHref.url", "tokenHref.path", "tokenUrl") };
  },
};

/** A speed that only another form has is left out. */
function speedOf(file: unknown): string {
  const ways = SPEED_KINDS.flatMap((way) => {
    const feet = numberAt(
      file,
      `speed.${way}`,
      `speed.${way}.number`,
      ...(dig(file, `speed.${way}`) === true ? ["speed.walk"] : []),
    );
    const isOtherForm = way !== "walk" && /\bform\b/.test(textAt(file, `speed.${way}.condition`) ?? "");
    return feet === undefined || isOtherForm ? [] : `${way} ${feet}`;
  });
  return ways.join(", ") || rendered(dig(file, "speed"));
}

/** As a book prints them, with a group's words before and after it. */
function typesIn(items: readonly unknown[], key: string): string {
  return items
    .map((item) =>
      [dig(item, "preNote"), dig(item, key, "special") ?? item, dig(item, "note")]
        .map((part) => rendered(part).replaceAll("\n", ", "))
        .join(" ")
        .trim(),
    )
    .join("; ");
}
