import type { Source } from "../encounter/source.ts";

// A web page that was saved under Share is the app, with a replay in the last element of its head.

const [START, END] = ['<script type="application/json" id="opened">', `</${"script"}>`];

export function pageWith(head: string, source: Source): string {
  const note = JSON.stringify({ source }).replaceAll("<", "\\u003c");
  return `<!doctype html><html lang="en"><head>${head}${START}${note}${END}</head><body></body></html>`;
}

export function isPage(start: string): boolean {
  return /^\s*<(!doctype html|html)/i.test(start);
}

/** The replay in a page, or nothing if it is some other page or is damaged. */
export function sourceInPage(page: string): Source | undefined {
  const start = page.lastIndexOf(START) + START.length;
  try {
    const { file, text } = JSON.parse(page.slice(start, page.indexOf(END, start))).source;
    return typeof file === "string" && typeof text === "string" ? { file, text } : undefined;
  } catch {
    return undefined;
  }
}
