import { dig, listAt, numberAt } from "../../json.ts";
import { damageReductionIn, type Resistance, resistancesIn } from "../sentences/pf-resistances.ts";

/** Older versions keep each as a line of text, and newer ones as a list beside it. */
export function resistancesAt(traits: unknown): Resistance[] {
  const wordsOf = (list: unknown[]): string[] =>
    list.filter((one): one is string => typeof one === "string" && one !== "");
  const lineAt = (key: string): string =>
    wordsOf([
      dig(traits, key),
      dig(traits, `${key}.custom`),
      ...[key, `${key}.value`, `${key}.custom`]
        .map((path) => dig(traits, path))
        .filter(Array.isArray)
        .flat(),
    ]).join(", ");
  const entriesAt = (key: string): { points: number; types: string[]; isEither: boolean }[] =>
    listAt(traits, `${key}.value`).map((entry) => ({
      points: numberAt(entry, "amount") ?? 0,
      types: wordsOf(listAt(entry, "types")),
      isEither: dig(entry, "operator") !== false,
    }));
  const reductions = entriesAt("dr").map(
    ({ points, types, isEither }) => `${points}/${types.join(isEither ? " or " : " and ").replace(/[A-Z]/g, " $&")}`,
  );
  return [
    ...damageReductionIn([lineAt("dr"), ...reductions].join(", ")),
    ...resistancesIn(
      "resist",
      [lineAt("eres"), ...entriesAt("eres").map(({ points, types }) => `${types.join(" and ")} ${points}`)].join(", "),
    ),
    ...resistancesIn("immune", `${lineAt("di")}, ${lineAt("ci")}`),
    ...resistancesIn("vulnerable", lineAt("dv")),
  ].filter(({ is, points }) => is !== "resist" || points);
}
