import { readdirSync, readFileSync } from "node:fs";

/** The pages that say what a scenario's keys do. */
export const RULE_PAGES = [
  ...["scenario", "rules", "characters", "ground", "hazards", "party", "house-rules"].map((name) => `${name}.md`),
  ...readdirSync("docs/rulesets").map((name) => `rulesets/${name}`),
].map((name) => `docs/${name}`);

export const read = (page) => readFileSync(page, "utf8");

export const blocksIn = (text, language) =>
  [...text.matchAll(new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, "gs"))].map(([, block]) => block);
