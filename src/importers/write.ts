import { Document, isSeq, visit } from "yaml";
import { valueAt, withKeysInPlace } from "../scenario/keys.ts";
import { embedPicture } from "../scenario/picture.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { checkFileSize } from "../scenario/text/read.ts";

/** The scenario as a file, with a line to each wall and creature. Given its picture, the file holds that too. */
export function writeImported(scenario: Scenario, image?: string, format: "yaml" | "json" = "yaml"): string {
  const { file, rulesFiles } = scenario;
  // Copies of rules files are brought up to date with the files that were read.
  const copies = valueAt(scenario.source, "rulesFiles");
  const source = copies
    ? withKeysInPlace(scenario.source, { rulesFiles: { ...copies, ...rulesFiles } })
    : scenario.source;
  const text = format === "json" ? JSON.stringify(source) : yamlOf(source);
  checkFileSize(text.length, file);
  return image ? embedPicture(text, image) : text;
}

function yamlOf(source: object): string {
  const document = new Document(source, { aliasDuplicateObjects: false });
  visit(document, {
    Scalar: (_, node) => {
      // The command line spells these out as escapes, which YAML reads only in double quotes.
      if (/[^\P{Cc}\n]|\p{Bidi_Control}/u.test(String(node.value))) node.type = "QUOTE_DOUBLE";
    },
  });
  visit(document, {
    Collection: (_, node, ancestors) => {
      const isPoint = isSeq(node) && node.items.every((item) => typeof Reflect.get(Object(item), "value") === "number");
      if (!isPoint && !isSeq(ancestors.at(-1))) return undefined;
      node.flow = true;
      return visit.SKIP;
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
