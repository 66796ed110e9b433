import * as z from "zod";
import { parseJson } from "../../replay/recording.ts";
import { decodeGame, encodeGame } from "../../scenario/game/encoding.ts";
import { Findings } from "../../scenario/problems.ts";
import { FORMAT_VERSION } from "../../scenario/schema/fields.ts";
import { count } from "../../scenario/words.ts";
import { newEncounter } from "../encounter/saved.ts";
import { storedAs } from "../encounter/source.ts";
import { withPicture } from "../import/pictures.ts";
import { isSame, listEncounters, notice, store } from "./shelf.ts";

// All the encounters as one file.

const backup = z.object({
  version: z.int().max(FORMAT_VERSION, "needs a later Stormgrid"),
  encounters: z.array(
    z.object({
      name: z.string(),
      source: z.object({
        file: z.string(),
        text: z.string(),
        seed: z.string().optional(),
        rulesFiles: z.record(z.string(), z.string()).optional(),
        version: z.int().optional(),
      }),
      draft: z.string().optional(),
      game: z.string().optional(),
      atTable: z.boolean().optional(),
    }),
  ),
});

export async function backupText(): Promise<string> {
  const encounters = await Promise.all(
    (await listEncounters()).map(async ({ name, source, draft, game, atTable }) => ({
      name,
      source: { ...source, text: await withPicture(source.text) },
      draft,
      game: game && encodeGame(game),
      atTable,
    })),
  );
  return JSON.stringify({ stormgrid: "encounters", version: FORMAT_VERSION, encounters });
}

export function isBackup(text: string): boolean {
  return /^\s*\{\s*"stormgrid"\s*:\s*"encounters"/.test(text);
}

/** Adds those that the list lacks, and replaces none. */
export async function restore(text: string, file: string): Promise<void> {
  const findings: Findings = new Findings(file);
  const result = backup.safeParse(parseJson(text, findings));
  if (!result.success) findings.refuse(result.error.issues[0].path as string[], result.error.issues[0].message);
  const { version, encounters } = result.data;
  const all = encounters.map(({ source, game, ...saved }) => ({
    ...newEncounter(storedAs(version, source), true),
    ...saved,
    game: game === undefined ? undefined : decodeGame(game, findings),
  }));
  const have = await listEncounters();
  const missing = all.filter((one) => !have.some((other) => isSame(one, other)));
  for (const one of missing.reverse()) await store(one);
  notice.value = `${count(missing.length, "encounter")} brought back into Encounters${missing.length < all.length ? `; the other ${all.length - missing.length} were there already` : ""}.`;
}
