import { LIMITS } from "../scenario/limits.ts";
import { ScenarioError } from "../scenario/problems.ts";
import { count } from "../scenario/words.ts";
import type { CreatureDraft, PictureDraft } from "./draft.ts";

/** The numbers of a creature that differ between rulesets. */
export type RuleNumbers = Pick<
  CreatureDraft,
  "defenses" | "skills" | "attacks" | "multiattack" | "estimates" | "doubts"
>;

/** The game that some creatures were made for, where that is not the scenario's. */
export interface OwnGame {
  readonly rules: string;
  /** Each as it was imported and as it is in that game. */
  readonly creatures: readonly { readonly name: string; readonly carried: RuleNumbers; readonly own: RuleNumbers }[];
}

/** The notes that come of carrying numbers to other rules, and those that take their place in their own game. */
interface GameNotes {
  readonly carried: readonly string[];
  readonly own: readonly string[];
}

/** What an import made of one file. */
export class Account {
  readonly file: string;
  format = "";
  readonly read: string[] = [];
  /** Each with its reason. */
  readonly leftOut: string[] = [];
  /** What was assumed or changed, and is worth checking. */
  readonly notes: string[] = [];
  ownGame: (OwnGame & { readonly notes: GameNotes }) | undefined;
  /** Where the pictures that a scene names would lie, for one that is added later. */
  frames: readonly PictureDraft[] | undefined;
  /** Of a scene that has several, from the lowest up, the one that was taken, and the addresses of all their pictures. */
  floors:
    | { readonly names: readonly string[]; readonly chosen: string; readonly pictures: readonly string[] }
    | undefined;

  constructor(file: string) {
    this.file = file;
  }

  found(amount: number, one: string, many?: string): void {
    if (amount > 0) this.read.push(count(amount, one, many));
  }

  leave(amount: number, thing: string, why: string): void {
    if (amount > 0) this.leftOut.push(`${count(amount, thing)}: ${why}`);
  }

  /** The one check of the limit on creatures, for a file's tokens or for all that were picked. */
  refuseIfCrowded(creatures: number, advice: string, field?: string): void {
    if (creatures > LIMITS.creatures)
      this.refuse(
        `a scenario takes at most ${LIMITS.creatures} creatures, and these are ${creatures}; ${advice}`,
        field,
      );
  }

  refuse(message: string, field?: string, line?: number): never {
    throw new ScenarioError(this.file, [{ path: field ? [field] : [], message, line }]);
  }
}

/** The first few, so that an account stays short. */
export function someOf(names: readonly string[], most = 6): string {
  return names.slice(0, most).join(", ") + (names.length > most ? ` and ${names.length - most} more` : "");
}

type Told = Pick<Account, "file" | "format" | "read" | "leftOut" | "notes">;

/** The account as it holds under these rules, which may since have been switched to the creatures' own. */
export function accountUnder(rules: string, account: Account): Told {
  if (account.ownGame?.rules !== rules) return account;
  const { carried, own } = account.ownGame.notes;
  return { ...account, notes: [...account.notes.filter((note) => !carried.includes(note)), ...own] };
}

export function accountLines(account: Told): string[] {
  return [
    `${account.file}: ${account.format}`,
    `  Read: ${account.read.join(", ")}.`,
    ...account.leftOut.map((line) => `  Left out ${line}.`),
    ...account.notes.map((line) => `  Check: ${line}.`),
  ];
}
