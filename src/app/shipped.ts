import type { Source } from "./encounter/source.ts";

const TEXTS = import.meta.glob<string>("../../scenarios/*.yaml", { query: "?raw", import: "default", eager: true });
const FIRST = "farm.yaml";

/** The gallery's scenarios, with the one that the app opens on first. */
export const SHIPPED: readonly Source[] = Object.entries(TEXTS)
  .map(([path, text]) => ({ file: path.slice(path.lastIndexOf("/") + 1), text }))
  .sort((a, b) => Number(b.file === FIRST) - Number(a.file === FIRST));
