import { inArea } from "../../grid/cell.ts";
import { mapSvg, roseSvg, swatchSvg } from "../map/map-svg.ts";
import {
  type Block,
  type Entry,
  MARK_WORDS,
  type MapFigure,
  type Rose,
  type Section,
  type Sheet,
  sentences,
} from "../model.ts";
import { escapedHtml as escaped } from "./escape.ts";
import { STYLE } from "./style.ts";

const tag = (name: string, inner: string, style = ""): string =>
  `<${name}${style && ` class="${style}"`}>${inner}</${name}>`;

/** A place and a product of dice each stay on one line. */
const text = (words: string): string => escaped(words).replace(/(\[-?\d+,) (?=-?\d+\])| (?=×)|(×) /g, "$1$2\u00a0");

function item({ label, text: words, mark }: Entry): string {
  return tag(
    "li",
    `${tag("b", `${text(label)}.`)} ${mark ? `${tag("span", MARK_WORDS[mark], "mark")} ` : ""}${text(words)}`,
  );
}

const list = (name: "ul" | "ol", entries: readonly Entry[]): string =>
  entries.length > 0 ? tag(name, entries.map(item).join("\n")) : "";

/** A longer table may go on to the next page. */
const MOST_ROWS_KEPT = 8;

function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  const row = (cell: "th" | "td", cells: readonly string[]): string =>
    tag("tr", cells.map((words) => tag(cell, text(words), cell === "td" && words.length < 16 ? "short" : "")).join(""));
  const whole = tag(
    "table",
    tag("thead", row("th", head)) + tag("tbody", rows.map((cells) => row("td", cells)).join("\n")),
  );
  // On a narrow screen it scrolls, which has to work from the keyboard too.
  return `<div class="table${rows.length <= MOST_ROWS_KEPT ? " whole" : ""}" tabindex="0">${whole}</div>`;
}

function roseHtml(rose: Rose): string {
  return tag("div", roseSvg(rose) + text(rose.caption), "compass");
}

/** The rose that follows it goes beside its key. */
function figure(map: MapFigure, index: number, blocks: readonly Block[]): string {
  const next = blocks[index + 1];
  const isOneOfTwo = blocks.filter(({ type }) => type === "map").length > 1;
  const hasHollow = map.tokens.some(
    ({ type, cells }) => type !== "object" && !cells.some((cell) => inArea(cell, map.area)),
  );
  const caption = sentences(map.caption, hasHollow && "A hollow mark stands for one that is further off.");
  const key = [
    ...map.key.map(({ symbol, text: words }) => swatchSvg(symbol) + text(words)),
    ...map.objects.map(({ mark, text: words }) => tag("span", escaped(mark), "letter") + text(words)),
  ];
  const items = key.length > 0 ? tag("ul", key.map((one) => tag("li", one)).join(""), "key") : "";
  const below = (next?.type === "rose" ? roseHtml(next) : "") + tag("p", text(caption)) + items;
  return tag("figure", mapSvg(map, `area-${index}`, isOneOfTwo) + tag("figcaption", below));
}

function blockHtml(block: Block, index: number, blocks: readonly Block[]): string {
  switch (block.type) {
    case "paragraph":
      return tag("p", text(block.text));
    case "entries":
      return list("ul", block.entries);
    case "steps":
      return list("ol", block.entries);
    case "table":
      return table(block.head, block.rows);
    case "stat-block":
      return tag(
        "article",
        tag("header", tag("h3", text(block.name)) + tag("p", text(block.about))) +
          tag(
            "div",
            list("ul", block.entries) +
              (block.turn.length > 0 ? tag("div", tag("h4", "On its turn") + list("ol", block.turn)) : ""),
          ),
        block.turn.length > 0 ? "wide" : "",
      );
    case "map":
      return figure(block, index, blocks);
    case "rose":
      return blocks[index - 1]?.type === "map" ? "" : roseHtml(block);
  }
}

function sectionHtml({ title, blocks }: Section): string {
  const isProse = blocks.every(({ type }) => type === "entries" || type === "steps");
  const isCards = blocks.every(({ type }) => type === "stat-block");
  return tag(
    "section",
    tag("h2", text(title)) + tag("div", blocks.map(blockHtml).join("\n"), isCards ? "cards" : isProse ? "columns" : ""),
  );
}

function meta(key: string, content: string): string {
  return `<meta ${key} content="${content}">`;
}

/** One page that needs nothing else. Its policy forbids all scripts and requests. */
export function sheetHtml({ title, about, sections }: Sheet): string {
  return [
    '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
    meta('http-equiv="Content-Security-Policy"', "default-src 'none'; style-src 'unsafe-inline'; img-src data:"),
    meta('name="viewport"', "width=device-width, initial-scale=1"),
    // Without an icon of its own, a browser would ask a server for one.
    '<link rel="icon" href="data:,">',
    tag("title", escaped(title)),
    tag("style", STYLE),
    "</head>\n<body>\n<main>",

    tag("h1", text(title)),
    ...about.map((line) => tag("p", text(line), "about")),
    ...sections.map(sectionHtml),
    "</main>\n</body>\n</html>\n",
  ].join("\n");
}
