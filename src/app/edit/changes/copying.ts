import { FOOTPRINTS } from "../../../engine/creatures/size.ts";
import type { Cell } from "../../../grid/cell.ts";
import { gridKindOf } from "../../../grid/grid.ts";
import { rulesetOf } from "../../../rules/index.ts";
import { valueAt, withKeys } from "../../../scenario/keys.ts";
import { LIMITS } from "../../../scenario/limits.ts";
import { fold } from "../../../scenario/names.ts";
import type { Scenario } from "../../../scenario/scenario.ts";
import type { Editable } from "../../../scenario/text/editable.ts";
import { carryCreature } from "../switch/rules/numbers.ts";
import { idMaker } from "./ids.ts";
import { funnelCell, pathOf, roomNear, type Section } from "./pieces.ts";
import { type Play, worldOf } from "./play.ts";

// Copying a creature or a hazard, and pasting it into this encounter or another.

export interface Copied {
  readonly section: Section;
  readonly entry: Record<string, unknown>;
  readonly id: string;
  /** Unless it is called by its id. */
  readonly name: string | undefined;
  /** Where it stood as it was copied. */
  readonly at: Cell;
  /** It may be pasted into another encounter, with another grid and other rules. */
  readonly size: { readonly square: number; readonly hex: number };
  readonly rules: string;
}

export function copyOf(scenario: Scenario, id: string | undefined, play: Play = {}): Copied | undefined {
  const path = pathOf(scenario, id);
  if (!path || !id) return undefined;
  const [section, index] = path;
  const [piece, world] = [scenario[section][index], worldOf(play)];
  const entry = (valueAt(scenario.source, section) as unknown[])[index];
  return {
    section,
    entry: withKeys(entry, { id: undefined, name: undefined, at: undefined, ropedTo: undefined }),
    id,
    name: valueAt(entry, "name") ? piece.name : undefined,
    at: world?.[section === "creatures" ? section : "funnels"][index].at ?? piece.at,
    size: "footprint" in piece ? FOOTPRINTS[piece.size] : piece.rules.size,
    rules: scenario.book.id,
  };
}

/** `Guard` and `Guard 1` are both followed by `Guard 2`. */
function newName({ creatures, hazards }: Scenario, original: string): string {
  const used = new Set([...creatures, ...hazards].map(({ name }) => fold(name ?? "")));
  const stem = original.replace(/\s+\d+$/, "").slice(0, LIMITS.nameLength - 10);
  let name = original;
  for (let n = 2; used.has(fold(name)); n++) name = `${stem} ${n}`;
  return name;
}

export function paste(file: Editable, scenario: Scenario, copied: Copied, play: Play = {}): string {
  const { section, at, rules } = copied;
  const size = copied.size[gridKindOf(scenario.map.layout)];
  const books = { from: rulesetOf(rules), to: rulesetOf(scenario.book.id) };
  const isForeign = section === "creatures" && books.from !== books.to;
  const entry = isForeign ? carryCreature(copied.entry, books).entry : copied.entry;
  const name = copied.name && newName(scenario, copied.name);
  const id = idMaker(scenario, play)(name ?? copied.id);
  const beside: Cell = [at[0] + Math.ceil(Math.sqrt(size)), at[1]];
  file.push([section], {
    id,
    name,
    ...entry,
    at: section === "creatures" ? roomNear(scenario, size, at, worldOf(play)) : funnelCell(scenario, size, beside),
  });
  return id;
}
