import { fold, shorten, unknownName } from "../../scenario/names.ts";
import { someOf } from "../account.ts";
import { withLooseActions } from "../creatures/open5e.ts";
import type { Statblock } from "../creatures/statblock.ts";
import { sum } from "../json.ts";
import { type Part, statblocksOf } from "../recognise.ts";

/**
 * The files with only the creatures that were picked, and each as many times as its `count` says. A name takes the
 * first creature that has it, and again the next, or that same one if there is no other.
 */
export function pickCreatures(parts: readonly Part[], names: readonly string[] | undefined): Part[] {
  const all = parts.flatMap(statblocksOf);
  const { account } = parts.find((part) => statblocksOf(part).length > 0) ?? parts[0];
  const times = new Map<Statblock, number>(names ? [] : all.map((one) => [one, one.count ?? 1]));
  for (const name of names ?? []) {
    const namesakes = all.filter((one) => fold(one.name) === fold(name));
    const next = namesakes.find((one) => !times.has(one)) ?? namesakes.at(-1) ?? account.refuse(whyNot(name, all));
    times.set(next, (times.get(next) ?? 0) + (next.count ?? 1));
  }
  account.refuseIfCrowded(sum([...times.values()]), "pick some by name");
  const loose = parts.flatMap(({ content }) => (content.is === "creatures" ? (content.actions ?? []) : []));
  if (loose.length > 0 && all.length === 0)
    account.refuse("this has only actions or traits; import Creature.json with it");
  return parts.map((part) => {
    if (part.content.is !== "creatures") return part;
    const statblocks = statblocksOf(part).flatMap((one) =>
      times.has(one) ? Array<Statblock>(times.get(one) ?? 0).fill(withLooseActions(one, loose)) : [],
    );
    if (statblocks.length === 0)
      part.account.read.push(
        part.content.actions ? "those of the creatures in the other files" : "no creature that was picked",
      );
    return { ...part, content: { ...part.content, statblocks } };
  });
}

function whyNot(typed: string, all: readonly Statblock[]): string {
  if (all.length === 0) return "there is no creature to pick from";
  const names = [...new Set(all.map(({ name }) => name))];
  const alike = names.filter((name) => fold(name).includes(fold(typed)));
  if (alike.length > 0) return `no creature is named "${shorten(typed)}"; there is ${someOf(alike)}`;
  return unknownName("creature", typed, names);
}
