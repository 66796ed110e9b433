import { LIMITS } from "../scenario/limits.ts";
import { fold } from "../scenario/names.ts";
import { isRecord } from "../scenario/schema/fields.ts";
import { decode } from "../scenario/text/read.ts";
import type { Account } from "./account.ts";
import { readStatblocks } from "./creatures/index.ts";
import { type LooseActions, looseActionsIn } from "./creatures/open5e.ts";
import { readSpreadsheet } from "./creatures/spreadsheet.ts";
import type { Statblock } from "./creatures/statblock.ts";
import { findTable } from "./creatures/table.ts";
import { whyNoStatBlock } from "./creatures/text/faults.ts";
import { readBlocks, readNote } from "./creatures/text/index.ts";
import type { Scene } from "./draft.ts";
import { type FoundryOptions, isFoundryScene, readFoundryScene } from "./foundry/scene.ts";
import { headOf, type Image, imageType, readImage } from "./image.ts";
import { listAt } from "./json.ts";
import { isUvtt, readUvtt, type UvttOptions } from "./maps/uvtt.ts";

export type Content =
  | { readonly is: "scenario"; readonly text: string }
  | { readonly is: "scene"; readonly scene: Scene }
  | { readonly is: "picture"; readonly image: Image }
  | { readonly is: "creatures"; readonly statblocks: Statblock[]; readonly actions?: LooseActions };

export type MapOptions = UvttOptions & FoundryOptions;

/** A file that has been read. */
export interface Part {
  readonly content: Content;
  readonly account: Account;
}

const KNOWN =
  "Stormgrid reads its own scenarios, Universal VTT maps, Foundry scenes and actors, Pathbuilder 2e, 5e SRD and Open5e creatures, D&D Beyond, 5etools, Improved Initiative, stat blocks as text, CSV, PNG, JPEG and WebP";

/** Files that people are likely to try, by their signatures, and what to do with each. */
const NEAR_MISSES: readonly (readonly [RegExp, string])[] = [
  [
    /^(PK\p{Cc}{2}\W|\xd0\xcf.\xe0)/su,
    "this is a workbook or an archive; save the sheet as CSV, or unpack the archive",
  ],
  [/^%PDF-/, "this is a PDF; save the map in it as a PNG, JPEG or WebP"],
  [
    /^(GIF8[79]a|II\*\0|MM\0\*|\0.{3}ftyp|.E\xdf\xa3)/s,
    "this kind of picture or film is not read; save it as a PNG, JPEG or WebP",
  ],
];

export function checkImportSize(bytes: number, account: Account): void {
  if (bytes > LIMITS.importBytes) account.refuse(`the file is too large; the limit is ${LIMITS.importBytes / 1e6} MB`);
}

/** Reads a file by what is in it. Its name plays no part. */
export function recognise(content: Uint8Array | string, options: MapOptions, account: Account): Content {
  checkImportSize(content.length, account);
  if (typeof content !== "string" && imageType(content)) {
    const image = readImage(content);
    return typeof image === "string" ? account.refuse(image) : { is: "picture", image };
  }
  const text = typeof content === "string" ? content.replace(/^\uFEFF/, "") : textOf(content, account);
  if (!/\S/.test(text)) account.refuse("the file is empty");
  // Two braces open a block of Homebrewery's.
  if (/^\s*(\{(?!\{)|\[\s*[{\]])/.test(text)) return fromJson(text, options, account);
  // A note may also list an encounter's `creatures`, as a scenario does.
  const noted = readNote(text, account);
  if (!noted && isScenario(text)) return { is: "scenario", text };
  // JSON's lines have commas, and would pass for a table.
  const hasJson = /^(?:\{\s{0,99}"|\[\s{0,99}["{])/m.test(text);
  const statblocks = noted ?? readBlocks(text, account) ?? (hasJson ? undefined : readSpreadsheet(text, account));
  if (statblocks) return { is: "creatures", statblocks };
  if (hasJson) account.refuse("other text stands before the JSON, such as a comment or a code fence; remove it");
  const fault = whyNoStatBlock(text);
  if (fault) account.refuse(`this looks like a stat block, but ${fault}`);
  return account.refuse(`no format was recognised; a party's table needs headings such as Name and HP. ${KNOWN}`);
}

function textOf(bytes: Uint8Array, account: Account): string {
  const advice = NEAR_MISSES.find(([signature]) => signature.test(headOf(bytes)))?.[1];
  return advice ? account.refuse(advice) : decode(bytes, account.file, 'save it as UTF-8 ("CSV UTF-8" in Excel)');
}

function isScenario(text: string): boolean {
  if (!/^[ \t]*["']?(rules|map|creatures|hazards)["']?[ \t]*:/im.test(text)) return false;
  // A table may have a title such as "Map: the old mill".
  return (findTable(text.slice(0, 10_000))?.columns.size ?? 0) < 2;
}

function fromJson(text: string, options: MapOptions, account: Account): Content {
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch (error) {
    // A scenario in braces may be YAML, and its own reader gives the line of any mistake.
    if (/^\s*\{[^{]*\b(rules|map)["']?\s*:/i.test(text.slice(0, 5000))) return { is: "scenario", text };
    const { message } = error as Error;
    const offset = Number(/position (\d+)/.exec(message)?.[1] ?? Number.NaN);
    const line = offset >= 0 ? text.slice(0, offset).split("\n").length : undefined;
    const cause = /[}\]]$/.test(text.trimEnd()) ? "damaged" : "cut short";
    return account.refuse(`the JSON is ${cause} (${message}); export it again`, undefined, line);
  }
  if (isUvtt(file)) return { is: "scene", scene: readUvtt(file, options, account) };
  const [scene, ...others] = [file, ...(Array.isArray(file) ? file : listAt(file, "scenes"))].filter(isFoundryScene);
  account.leave(others.length, "more scene", "a scenario has one map");
  if (scene) return { is: "scene", scene: readFoundryScene(scene, options, account) };
  if (isRecord(file) && Object.keys(file).some((key) => ["rules", "map"].includes(fold(key))))
    return { is: "scenario", text };
  const actions = Array.isArray(file) ? looseActionsIn(file) : undefined;
  const statblocks = readStatblocks(file, account);
  if (actions && !statblocks) account.format = "Open5e's actions or traits";
  if (statblocks || actions) return { is: "creatures", statblocks: statblocks ?? [], actions };
  if (isRecord(file) && "world" in file && "header" in file)
    account.refuse("this is Dungeondraft's own project file; export it from there as Universal VTT");
  return account.refuse(`this JSON is in no format that was recognised. ${KNOWN}`);
}

export function statblocksOf({ content }: Part): Statblock[] {
  return content.is === "creatures" ? content.statblocks : [];
}
