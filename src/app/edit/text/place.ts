import { isMap, isPair, isScalar, isSeq, parseDocument, visit } from "yaml";
import type { Path } from "../../../scenario/problems.ts";
import { YAML_OPTIONS } from "../../../scenario/text/read.ts";

/** What a word in a YAML text can be. After a dash it can be either a key or a value. */
export interface Place {
  /** To the value that the word is, or to the record that it is a key of. */
  readonly path: Path;
  readonly canBeValue: boolean;
  readonly canBeKey: boolean;
  /** The record's other keys. */
  readonly siblings: readonly string[];
}

/** Stands in for the word, which may be empty so far. No scenario holds it. */
const MARKER = "\ue000";

/** The place of the word between two offsets. There is none in a comment or in the middle of a longer value. */
export function placeOf(text: string, from: number, to: number): Place | undefined {
  const [before, after] = [text.slice(0, from), text.slice(to)];
  const isAlone = /^[ -]*$/.test(before.slice(before.lastIndexOf("\n") + 1)) && /^ *(#|\n|$)/.test(after);
  // Without its colon, a new key would be read as more of the value above it.
  const document = parseDocument(`${before}${MARKER}${isAlone ? ": " : ""}${after}`, YAML_OPTIONS);
  let place: Place | undefined;
  visit(document, {
    Scalar(role, node, ancestors) {
      if (node.value !== MARKER) return undefined;
      const chain = [...ancestors, node];
      const path = ancestors.flatMap((one, i): Path => {
        if (isPair(one)) return isScalar(one.key) && one.key !== node ? [String(one.key.value)] : [];
        return isSeq(one) ? [one.items.indexOf(chain[i + 1])] : [];
      });
      const record = role === "key" ? ancestors.at(-2) : undefined;
      const siblings = isMap(record) ? record.items.flatMap(({ key }) => (key === node ? [] : [String(key)])) : [];
      const canBeKey = role === "key";
      place = { path, siblings, canBeKey, canBeValue: !canBeKey || (isAlone && siblings.length === 0) };
      return visit.BREAK;
    },
  });
  return place;
}
