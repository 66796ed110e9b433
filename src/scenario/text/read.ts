import {
  type Document,
  type DocumentOptions,
  isAlias,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  LineCounter,
  type ParseOptions,
  type SchemaOptions,
  visit,
} from "yaml";
import { LIMITS } from "../limits.ts";
import { fold } from "../names.ts";
import { liftPicture } from "../picture.ts";
import { Findings, type Path, ScenarioError } from "../problems.ts";
import { aliasesOf, documentsOf } from "./yaml.ts";

export const YAML_OPTIONS: ParseOptions & DocumentOptions & SchemaOptions = {
  schema: "failsafe",
  customTags: ["null"],
  merge: true,
  // The library's own check takes quadratic time, and misses keys that differ only in case.
  uniqueKeys: false,
  stringKeys: true,
  prettyErrors: false,
  logLevel: "error",
};

export function checkFileSize(bytes: number, file: string | undefined, most: number = LIMITS.fileBytes): void {
  if (bytes <= most) return;
  new Findings(file).refuse([], `the file is too large; the limit is ${most / 1e6} MB`);
}

export function decode(bytes: Uint8Array, file: string | undefined, advice = "save the scenario as UTF-8"): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new Findings(file).refuse([], `this is not UTF-8 text; ${advice}`);
  }
}

/** Reads YAML or JSON. Values stay text until the schema reads them, so the seed `007` keeps its zeros. */
export function readText(whole: string, file: string | undefined): { value: unknown; findings: Findings } {
  const { text } = liftPicture(whole);
  checkFileSize(text.length, file);
  const lines = new LineCounter();
  const lineAt = (offset: number): number => lines.linePos(offset).line;
  const refuse = (message: string, offset?: number): never => {
    throw new ScenarioError(file, [{ path: [], message, line: offset === undefined ? undefined : lineAt(offset) }]);
  };
  const documents = documentsOf(text.replace(/\r\n?/g, "\n"), { ...YAML_OPTIONS, lineCounter: lines }, refuse);
  const [document, second] = documents.filter(({ contents }) => contents && !isEmpty(contents));
  if (!document) return refuse('the file is empty; a scenario needs at least "rules" and "map"');
  if (second) refuse('a second document starts here; a file holds one scenario, so remove the "---"', second.range[0]);
  tidy(document, refuse);
  const aliases = aliasesOf(document, refuse);

  let value: unknown;
  try {
    value = document.toJS({ maxAliasCount: -1 });
  } catch (error) {
    refuse(`its YAML aliases cannot be written out: ${(error as Error).message}`);
  }
  return { value, findings: new Findings(file, (path) => lineOf(document, aliases, path, lineAt)) };
}

function isEmpty(node: unknown): boolean {
  return isScalar(node) && node.value === null;
}

/** Drops empty list entries, and refuses a key given twice and anything nested too deep to walk. */
function tidy(document: Document, refuse: (message: string, offset?: number) => never): void {
  let aliases = 0;
  visit(document, {
    Alias: (_, alias) => {
      if (++aliases > LIMITS.aliases)
        refuse(`a scenario takes at most ${LIMITS.aliases} YAML aliases`, alias.range?.[0]);
    },
    Collection: (_, node, ancestors) => {
      if (ancestors.length > 2 * LIMITS.nesting) refuse(`nested more than ${LIMITS.nesting} deep`, node.range?.[0]);
      const parent = ancestors.at(-1);
      // In a drawn map an empty entry is a row that YAML took for a comment, which the schema explains.
      const isDrawing = isPair(parent) && fold(String(parent.key)) === "rows";
      if (isSeq(node) && !node.flow && !isDrawing) node.items = node.items.filter((item) => !isEmpty(item));
      if (!isMap(node)) return;
      const seen = new Set<string>();
      for (const { key } of node.items) {
        if (!isScalar(key) || typeof key.value !== "string") continue;
        if (seen.has(fold(key.value))) refuse(`the key "${key.value}" is given twice`, key.range?.[0]);
        seen.add(fold(key.value));
      }
    },
  });
}

/** The line that a path leads to, or gets as far as. */
function lineOf(
  document: Document,
  aliases: ReadonlyMap<unknown, unknown>,
  path: Path,
  lineAt: (offset: number) => number,
): number {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0] ?? 0;
  for (const step of path) {
    if (isAlias(node)) node = aliases.get(node);
    // One item may stand in place of a list of them.
    if (step === 0 && isMap(node)) continue;
    // A number leads into a block of text by its lines.
    if (isScalar(node) && node.type === "BLOCK_LITERAL" && typeof step === "number") return lineAt(offset) + 1 + step;
    const pair = isMap(node) ? node.items.find(({ key }) => fold(String(key)) === fold(String(step))) : undefined;
    const marker = pair ? pair.key : isSeq(node) && typeof step === "number" ? node.items[step] : undefined;
    if (!isNode(marker)) break;
    offset = marker.range?.[0] ?? offset;
    node = pair ? pair.value : marker;
  }
  return lineAt(offset);
}
