import * as z from "zod";
import { parseJson } from "../../replay/json.ts";
import { liftPicture, PICTURE_DATA } from "../../scenario/picture.ts";
import { Findings } from "../../scenario/problems.ts";
import { FORMAT_VERSION } from "../../scenario/schema/fields.ts";
import { picturesIn, type SavedEncounter } from "../encounter/saved.ts";
import { blobOf, dataUrlOf } from "../import/data-url.ts";
import { fromPlain, plainEncounter, toPlain } from "./plain.ts";

// All the encounters as one JSON file. Each encounter and each picture has a line, so that a file of any size can be read.

export interface Backup {
  readonly encounters: SavedEncounter[];
  readonly pictures: Map<string, Blob>;
}

const FIRST_LINE = `{"stormgrid":"encounters","version":${FORMAT_VERSION},"encounters":[`;
const [MIDDLE_LINE, LAST_LINE] = ['],"pictures":[', "]}"];
/** About the longest string that a browser can hold. */
const MOST_BYTES_AT_ONCE = 500_000_000;

const picture = z.object({ key: z.string(), data: z.string().regex(PICTURE_DATA, "this is no picture") });
const wholeFile = z.object({
  version: z.int().max(FORMAT_VERSION, "needs a later Stormgrid"),
  encounters: z.array(plainEncounter),
  pictures: z.array(picture).default([]),
});

export async function writeBackup(
  encounters: readonly SavedEncounter[],
  pictureOf: (key: string) => Promise<Blob | undefined>,
): Promise<Blob> {
  const line = (value: object, i: number): Blob => new Blob([i > 0 ? ",\n" : "\n", JSON.stringify(value)]);
  const pictures: Blob[] = [];
  for (const key of new Set(encounters.flatMap(picturesIn))) {
    const blob = await pictureOf(key);
    if (blob) pictures.push(line({ key, data: await dataUrlOf(blob) }, pictures.length));
  }
  const lines = encounters.map((one, i) => line(toPlain(one), i));
  return new Blob([FIRST_LINE, ...lines, `\n${MIDDLE_LINE}`, ...pictures, `\n${LAST_LINE}\n`]);
}

export async function isBackup(file: Blob): Promise<boolean> {
  return /^\s*\{\s*"stormgrid"\s*:\s*"encounters"/.test(await file.slice(0, 100).text());
}

async function* linesOf(file: Blob): AsyncGenerator<string> {
  const reader = file.stream().pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const [first, ...others] = chunk.value.split("\n");
    rest += first;
    for (const next of others) {
      yield rest.trim();
      rest = next;
    }
  }
  yield rest.trim();
}

export async function readBackup(file: File): Promise<Backup> {
  const findings: Findings = new Findings(file.name);
  const read = <Value>(schema: z.ZodType<Value>, text: string): Value => {
    const { data, error } = schema.safeParse(parseJson(text, findings));
    return error ? findings.refuse(error.issues[0].path as string[], error.issues[0].message) : data;
  };
  const backup: Backup = { encounters: [], pictures: new Map() };
  const addPicture = ({ key, data }: z.output<typeof picture>): unknown => backup.pictures.set(key, blobOf(data));

  if ((await file.slice(0, FIRST_LINE.length + 1).text()) === `${FIRST_LINE}\n`) {
    let isAtPictures = false;
    for await (const line of linesOf(file)) {
      if (line === LAST_LINE) return backup;
      const item = line.replace(/,$/, "");
      if (line === MIDDLE_LINE) isAtPictures = true;
      else if (line === FIRST_LINE || line === "") continue;
      else if (isAtPictures) addPicture(read(picture, item));
      else backup.encounters.push(fromPlain(read(plainEncounter, item), FORMAT_VERSION, findings));
    }
    findings.refuse([], "it was cut short; export it again");
  }

  // It is of another version, or a formatter has laid it out anew.
  if (file.size > MOST_BYTES_AT_ONCE)
    findings.refuse([], `it is too large; the limit for a backup in this layout is ${MOST_BYTES_AT_ONCE / 1e6} MB`);
  const { version, encounters, pictures } = read(wholeFile, await file.text());
  pictures.forEach(addPicture);
  const now = Date.now();
  for (const [i, one] of encounters.entries()) {
    // Version 1 wrote a picture into each text that used it, and kept only their order and no dates.
    const { text, image } = version === 1 ? liftPicture(one.source.text) : { ...one.source, image: undefined };
    if (image && !backup.pictures.has(image.key)) addPicture({ key: image.key, data: image.dataUrl });
    backup.encounters.push(fromPlain({ savedAt: now - i, ...one, source: { ...one.source, text } }, version, findings));
  }
  return backup;
}
