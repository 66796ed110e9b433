import {
  isCollection,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  type Pair,
  parseDocument,
  stringify,
  type YAMLMap,
  type YAMLSeq,
} from "yaml";
import { YAML_OPTIONS } from "./read.ts";

/** A new value that would be longer than this on one line is better laid out afresh. */
const LONGEST = 300;

interface Patch {
  readonly from: number;
  readonly to: number;
  readonly text: string;
}

/**
 * Writing a document out again respaces all of it. If `changed` differs from `original` only in single values, added
 * keys and what is in brackets, this makes those changes in the original's own characters. Otherwise it gives `changed`.
 */
export function keepLayout(original: string, changed: string): string {
  const [before, after] = [original, changed].map((text) => parseDocument(text, YAML_OPTIONS));
  const isJson = isMap(before.contents) && before.contents.flow;
  if (isJson || before.errors.length > 0) return changed;
  const patches = patchesOf(original, before.contents, after.contents);
  if (patches.some(({ text }) => text.length > LONGEST)) return changed;
  const patched = patches.reduceRight((all, { from, to, text }) => all.slice(0, from) + text + all.slice(to), original);
  const result = parseDocument(patched, YAML_OPTIONS);
  const [got, wanted] = [result, after].map(
    (one) => one.errors.length === 0 && JSON.stringify(one.toJS({ maxAliasCount: -1 })),
  );
  return got === wanted ? patched : changed;
}

/** In the order of the text. A difference that is not a patch is left out, and so fails the caller's check. */
function patchesOf(text: string, old: unknown, now: unknown): Patch[] {
  if (isCollection(old) && isCollection(now) && old.flow && old.range && !canPatch(old, now)) {
    const [from, to] = old.range;
    // Writing it afresh would lose a comment inside it.
    return text.slice(from, to).includes("#") ? [] : [{ from, to, text: oneLine(now) }];
  }
  if (isSeq(old) && isSeq(now)) return old.items.flatMap((item, i) => patchesOf(text, item, now.items[i]));
  if (isMap(old) && isMap(now))
    return [
      ...old.items.flatMap(({ value }, i) => patchesOf(text, value, now.items[i]?.value)),
      ...now.items.slice(old.items.length).flatMap((pair) => added(text, old, pair)),
    ];
  if (!isScalar(old) || !isScalar(now) || old.value === now.value || !old.range) return [];
  return [{ from: old.range[0], to: old.range[1], text: oneLine(now) }];
}

/** Whether each of its entries still has its place. A record may have more. */
function canPatch(old: YAMLMap | YAMLSeq, now: YAMLMap | YAMLSeq): boolean {
  if (!isMap(old) || !isMap(now)) return old.items.length === now.items.length;
  return old.items.every(({ key }, i) => String(key) === String(now.items[i]?.key));
}

function added(text: string, map: YAMLMap, { key, value }: Pair): Patch[] {
  const last = map.items.at(-1);
  if (!isNode(key) || !isNode(value) || !isNode(last?.key) || !isNode(last.value)) return [];
  const [start, end] = [last.key.range?.[0] ?? 0, last.value.range?.[1] ?? 0];
  const entry = `${oneLine(key)}: ${oneLine(value)}`;
  if (map.flow) return [{ from: end, to: end, text: `, ${entry}` }];
  // A block's range takes in its last line break, and a comment on that line stays with it.
  const from = text.slice(0, end).trimEnd().length;
  const at = from + text.slice(from).search(/\r?\n|$/);
  const indent = " ".repeat(start - text.lastIndexOf("\n", start) - 1);
  return [{ from: at, to: at, text: `${text.includes("\r\n") ? "\r\n" : "\n"}${indent}${entry}` }];
}

function oneLine(node: Node): string {
  return stringify(node.toJSON(), {
    ...YAML_OPTIONS,
    collectionStyle: "flow",
    flowCollectionPadding: false,
    lineWidth: 0,
  }).trim();
}
