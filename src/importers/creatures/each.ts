import { LIMITS } from "../../scenario/limits.ts";
import { shorten } from "../../scenario/names.ts";
import { ScenarioError } from "../../scenario/problems.ts";
import { type Account, someOf } from "../account.ts";
import { nameOf } from "../draft.ts";
import type { Statblock } from "./statblock.ts";

/** The largest bonus, defense or score that a scenario takes. */
const MOST = 1000;

/** A creature that has been found in a file. */
interface Found {
  readonly name: string | undefined;
  readonly format: string;
  readonly read: () => Statblock;
}

/** One that cannot be read is named and skipped, unless none can. */
export function readEach(found: readonly Found[], account: Account): Statblock[] {
  const refusals: { name: string; error: ScenarioError }[] = [];
  const statblocks = found.flatMap(({ name, format, read }) => {
    account.format = format;
    try {
      return [checked(read(), account)];
    } catch (error) {
      if (!(error instanceof ScenarioError)) throw error;
      refusals.push({ name: nameOf(name, "a creature with no name"), error });
      return [];
    }
  });
  if (statblocks.length === 0 && refusals.length > 0) throw refusals[0].error;
  if (refusals.length > 0)
    account.leftOut.push(`${someOf(refusals.map(({ name }) => name))}: ${refusals[0].error.problems[0].message}`);
  return statblocks;
}

/** What every reader's creature must have, whether it came from JSON or from text. */
function checked(statblock: Statblock, account: Account): Statblock {
  const { hp, speeds = {}, name, doubts = [] } = statblock;
  if (hp === undefined || hp < 1) account.refuse(`${name} has no hit points that can be read`);
  const rolls = (statblock.attacks ?? []).flatMap(
    ({ name, bonus, save }) =>
      [
        [name, bonus],
        [name, save?.dc],
      ] as const,
  );
  const numbers = [...Object.entries(statblock.numbers), ["constitution", statblock.constitution] as const, ...rolls];
  const absurd = hp > LIMITS.hp ? ["hp", hp] : numbers.find(([, value = 0]) => !(Math.abs(value) <= MOST));
  if (absurd)
    account.refuse(`${name}'s ${shorten(String(absurd[0]))} comes to ${absurd[1]}, which no creature can have`);
  const hasSpeed = Object.values(speeds).some((feet) => feet !== undefined);
  const lacking = hasSpeed ? [] : [{ key: "speed", why: "the file gives none, so it has the typical adventurer's" }];
  return { ...statblock, hp: Math.round(hp), doubts: [...doubts, ...lacking] };
}
