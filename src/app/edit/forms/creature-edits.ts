import type { Scenario } from "../../../scenario/scenario.ts";
import { encounter } from "../../current.ts";
import { type AbilityKey, type AbilityList, setAbility } from "../changes/abilities.ts";
import { clearingDoubts } from "../changes/doubts.ts";
import type { Subject } from "../changes/traits.ts";

// What the parts of a creature's form share.

export interface PieceProps {
  readonly scenario: Scenario;
  readonly index: number;
}

export function editCreature(index: number, change: (subject: Subject) => void): boolean {
  return editCreatures([index], change);
}

/** The same change to each, as one step to undo. */
export function editCreatures(indexes: readonly number[], change: (subject: Subject) => void): boolean {
  return encounter().edit(
    clearingDoubts((file, scenario) => {
      for (const index of indexes) change({ file, scenario, index });
    }),
  );
}

export type Setter = (key: AbilityKey) => (value: unknown) => boolean;

export function setterOf(index: number, list: AbilityList, position: number): Setter {
  return (key) => (value) => editCreature(index, (subject) => setAbility(subject, list, position, key, value));
}

/** A GM who thinks in feet has to be told. */
export const inCells = (what: string, { map }: Scenario): string =>
  `${what} (${map.layout === "square" ? "squares" : "hexes"})`;
