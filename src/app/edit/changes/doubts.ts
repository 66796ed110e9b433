import { valueAt } from "../../../scenario/keys.ts";
import { fold } from "../../../scenario/names.ts";
import type { Scenario } from "../../../scenario/scenario.ts";
import type { Editable } from "../../../scenario/text/editable.ts";
import type { Change } from "../../encounter/changes.ts";
import { asList } from "./entries.ts";
import { pathIn, removeKey, type Subject } from "./traits.ts";

// An imported number keeps its doubt, and its mark as an estimate, until the GM sets it or accepts it.

const MARKS = ["doubts", "estimates"] as const;

/** All that a creature's entry writes under the name of a doubt. */
function writtenFor(entry: unknown, key: string): string {
  const tables = ["defenses", "skills", "saves"].map((table) => valueAt(valueAt(entry, table), key));
  const abilities = ["attacks", "heals"]
    .flatMap((list) => asList(valueAt(entry, list)))
    .filter((one) => fold(String(valueAt(one, "name"))) === fold(key));
  const others = key === "speed" ? [valueAt(entry, "walkSpeed")] : [];
  return JSON.stringify([valueAt(entry, key), tables, abilities, others]);
}

function unmark(file: Editable, index: number, mark: (typeof MARKS)[number], key: string): void {
  if (file.get(["creatures", index, mark, key]) !== undefined) removeKey(file, ["creatures", index, mark], key);
}

/** The same change, which also takes the marks off the numbers that it sets. It must not add or remove a creature. */
export function clearingDoubts(change: Change): Change {
  return (file: Editable, scenario: Scenario): void => {
    const marked = scenario.creatures.flatMap((sheet, index) =>
      MARKS.flatMap((mark) => sheet[mark].map(([key]) => ({ index, mark, key }))),
    );
    const entries = (): unknown[] => (marked.length > 0 ? asList(file.get(["creatures"])) : []);
    const written = (all: readonly unknown[]): string[] => marked.map(({ index, key }) => writtenFor(all[index], key));
    const before = written(entries());
    change(file, scenario);
    const after = written(entries());
    for (const [i, { index, mark, key }] of marked.entries())
      if (before[i] !== after[i]) unmark(file, index, mark, key);
  };
}

export function acceptDoubt({ file, index }: Subject, key: string): void {
  unmark(file, index, "doubts", key);
}

/** An ability that is only renamed is as doubtful as it was. */
export function renameDoubt(subject: Subject, old: string, name: string): void {
  const why = subject.file.get(pathIn(subject, "doubts", old));
  if (why === undefined || fold(old) === fold(name)) return;
  subject.file.set(pathIn(subject, "doubts", name), why);
  acceptDoubt(subject, old);
}
