import * as z from "zod";
import { decodeGame, encodeGame } from "../../scenario/game/encoding.ts";
import type { Game } from "../../scenario/game/game.ts";
import { gameSchema } from "../../scenario/game/schema.ts";
import type { Findings } from "../../scenario/problems.ts";
import type { Revision } from "../encounter/history.ts";
import { newEncounter, type SavedEncounter } from "../encounter/saved.ts";
import { storedAs } from "../encounter/source.ts";

// An encounter as JSON. The games in its history share most of their steps, which JSON would write out for each.

const count = z.int().nonnegative();
const splice = z.tuple([count, z.string(), count]).readonly();

const source = z.object({
  file: z.string(),
  seed: z.string().optional(),
  rulesFiles: z.record(z.string(), z.string()).optional(),
  version: z.int().optional(),
});

/** A game whose steps are the first so many of one of the encounter's records. */
const game = gameSchema.extend({ record: count, steps: count.min(1) });
const table = { game: game.optional(), atTable: z.boolean().optional() };
const revisions = z.array(z.object({ source, text: splice, draft: splice.optional(), ...table }));

export const plainEncounter = z.object({
  name: z.string(),
  savedAt: count.max(8e15).optional(),
  source: source.extend({ text: z.string() }),
  draft: z.string().optional(),
  ...table,
  history: z.object({ past: revisions, future: revisions }).optional(),
  records: z.array(z.string()).default([]),
});

type PlainEncounter = z.output<typeof plainEncounter>;

export function toPlain({ name, savedAt, source, draft, game, atTable, history }: SavedEncounter): object {
  const games = [{ game }, ...(history?.past ?? []), ...(history?.future ?? [])].flatMap((one) => one.game ?? []);
  const records: Game[] = [];
  const recordOf = ({ steps }: Game): number =>
    records.findIndex((record) => steps.every((step, i) => step === record.steps[i]));
  for (const one of games.sort((a, b) => b.steps.length - a.steps.length)) if (recordOf(one) < 0) records.push(one);
  const plain = (one: Game | undefined): object | undefined =>
    one && { ...one, record: recordOf(one), steps: one.steps.length };
  const all = (list: readonly Revision[]): object[] => list.map((one) => ({ ...one, game: plain(one.game) }));
  return {
    name,
    savedAt,
    source,
    draft,
    game: plain(game),
    atTable,
    history: history && { past: all(history.past), future: all(history.future) },
    records: records.map(encodeGame),
  };
}

/** It gets a new id. `version` is that of the format that it was written in. */
export function fromPlain(plain: PlainEncounter, version: number, findings: Findings): SavedEncounter {
  const { name, savedAt = Date.now(), draft, atTable, history } = plain;
  const records = plain.records.map((record) => decodeGame(record, findings));
  const gameOf = (one: PlainEncounter["game"]): Game | undefined => {
    if (!one) return undefined;
    const { record, steps, ...rest } = one;
    if (!(steps <= records[record]?.steps.length)) findings.refuse([], `the game of "${name}" is damaged`);
    return { ...rest, steps: records[record].steps.slice(0, steps) };
  };
  const all = (list: z.output<typeof revisions>): Revision[] => list.map((one) => ({ ...one, game: gameOf(one.game) }));
  return {
    ...newEncounter(storedAs(version, plain.source), true),
    ...{ name, savedAt, draft, atTable },
    game: gameOf(plain.game),
    history: history && { past: all(history.past), future: all(history.future) },
  };
}
