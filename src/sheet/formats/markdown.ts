import { asAreas } from "../../grid/cell.ts";
import { Grid } from "../../grid/grid.ts";
import { listed } from "../../narrate/words.ts";
import { capital, cellWords } from "../../scenario/words.ts";
import { heightLines, keyOf, mapLines, roseLines } from "../map/map-text.ts";
import { type Block, type Entry, labelOf, type MapFigure, present, type Sheet, sentences } from "../model.ts";
import { areaWords } from "../stat-blocks/things.ts";
import { escapedMarkdown as escaped } from "./escape.ts";

const item = (one: Entry): string => `**${escaped(labelOf(one))}.** ${escaped(one.text)}`;
const bullets = (entries: readonly Entry[]): string => entries.map((one) => `- ${item(one)}`).join("\n");
const steps = (entries: readonly Entry[]): string => entries.map((one, i) => `${i + 1}. ${item(one)}`).join("\n");

/** No text of a user's goes into one of these. */
const fenced = (lines: readonly string[]): string => ["```text", ...lines, "```"].join("\n");

function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  const cells = [head, ...rows].map((row) => row.map(escaped));
  const widths = head.map((_, i) => Math.min(40, Math.max(3, ...cells.map((row) => row[i].length))));
  const line = (row: readonly string[]): string => `| ${row.map((cell, i) => cell.padEnd(widths[i])).join(" | ")} |`;
  return [cells[0], widths.map((width) => "-".repeat(width)), ...cells.slice(1)].map(line).join("\n");
}

/** Past this many areas, heights are easier to read as a map of their own. */
const MOST_AREAS = 10;

function heightParts(figure: MapFigure): string[] {
  const { heights, key, layout } = figure;
  const [meaning, cliff] = ["height", "cliff"].map((wanted) => key.find(({ symbol }) => symbol === wanted)?.text);
  if (!meaning) return [];
  const areas = heights.map(({ label, cells }) => ({ label, areas: asAreas(cells) }));
  const isFew = areas.reduce((sum, level) => sum + level.areas.length, 0) <= MOST_AREAS;
  const unit = isFew ? meaning : meaning.replace(/in \w+/, `in ${layout === "square" ? "squares" : "hexes"}`);
  const heading = sentences(`${capital(unit)}.`, cliff && `${capital(cliff)}.`);
  if (!isFew) return [escaped(heading), fenced(heightLines(figure))];
  return [
    escaped(sentences(heading, ...areas.map((level) => `${level.label} at ${listed(level.areas.map(areaWords))}.`))),
  ];
}

function map(figure: MapFigure): string[] {
  const { caption, scale, labels, layout } = figure;
  const symbols = keyOf(figure).map(([symbol, text]) => `\`${symbol}\` ${escaped(text)}`);
  const grid = new Grid(layout);
  const named = labels.map((label) => `${label.text} at ${cellWords(grid.cellAt(label))}`);
  return present(
    escaped(sentences(caption, scale > 1 && `Each mark stands for ${scale} columns and ${scale} rows.`)),
    fenced(mapLines(figure)),
    symbols.length > 0 && `Key: ${symbols.join("; ")}.`,
    named.length > 0 && escaped(`Places: ${named.join("; ")}.`),
    ...heightParts(figure),
  );
}

function partsOf(block: Block): string[] {
  switch (block.type) {
    case "paragraph":
      return [escaped(block.text)];
    case "entries":
      return [bullets(block.entries)];
    case "steps":
      return [steps(block.entries)];
    case "table":
      return [table(block.head, block.rows)];
    case "stat-block":
      return present(
        `### ${escaped(block.name)}`,
        block.about && `_${escaped(block.about)}_`,
        bullets(block.entries),
        block.turn.length > 0 && "On its turn:",
        steps(block.turn),
      );
    case "map":
      return map(block);
    case "rose":
      return [`${escaped(block.caption)}.`, fenced(roseLines(block))];
  }
}

export function sheetMarkdown({ title, about, sections }: Sheet): string {
  const parts = [
    `# ${escaped(title)}`,
    ...about.map(escaped),
    ...sections.flatMap((section) => [`## ${escaped(section.title)}`, ...section.blocks.flatMap(partsOf)]),
  ];
  return `${parts.join("\n\n")}\n`;
}
