import { escaped } from "../../narrate/markdown.ts";

// Makes text mean only itself.

/** The marks that reverse the direction of text could turn a number that follows them around. */
const plain = (text: string): string => text.replace(/[\u202a-\u202e\u2066-\u2069]/g, "").replace(/[\s\p{Cc}]+/gu, " ");

export function escapedHtml(text: string): string {
  return plain(text).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}

/** A place such as [3, 4] keeps its plain brackets, wherever they cannot start a link. */
export function escapedMarkdown(text: string): string {
  return escaped(plain(text).trim()).replace(/\\\[(-?\d+, -?\d+|column, row)\\\](?![(:])/g, "[$1]");
}
