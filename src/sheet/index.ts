export { sheetHtml } from "./formats/html.ts";
export { sheetMarkdown } from "./formats/markdown.ts";
export { sheetOfKinds } from "./kinds.ts";
export type { Entry as SheetEntry, Sheet, StatBlock } from "./model.ts";
export { type SheetOptions, sheetOf } from "./sheet.ts";
export { hazardStatBlock } from "./stat-blocks/hazard.ts";
