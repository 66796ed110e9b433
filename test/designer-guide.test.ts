import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { saved, stormgrid } from "./support/cli.ts";

const BLOCKS = [...readFileSync("docs/designer-guide.md", "utf8").matchAll(/```(\w+)\n(.*?)\n```/gs)];

/** Runs a line of the guide on the files in `folder`, and gives what it prints. */
function printedBy(line: string, folder: string): string {
  const [, command] = /^npx stormgrid ([^>]+)/.exec(line);
  const args = [...command.matchAll(/"([^"]*)"|\S+/g)].map(([word, quoted = word]) =>
    quoted.endsWith(".yaml") ? join(folder, quoted) : quoted,
  );
  // The answer is the same for any number of workers, and one starts soonest.
  const { status, stdout, stderr } = stormgrid(...args, ...(args[0] === "run" ? [] : ["--workers", "1"]));
  expect(status, stderr).toBe(0);
  expect(stderr).not.toContain("Warning");
  return stdout;
}

test("following the designer's guide from the top prints what it shows", () => {
  const folder = dirname(saved(""));
  let printed = "";
  for (const [, language, text] of BLOCKS) {
    if (language === "yaml") writeFileSync(join(folder, /^# (\S+)/.exec(text)[1]), text);
    else if (language === "sh") printed = printedBy(text, folder);
    else if (language === "diff") {
      const [before, after] = text.split("\n").map((line) => line.slice(1));
      const rules = join(folder, "tar-barrel.yaml");
      writeFileSync(rules, readFileSync(rules, "utf8").replace(before, after));
    } else for (const passage of text.split("\n\n")) expect(printed).toContain(passage);
  }
  // The last command makes the page in the picture.
  expect(printed).toMatch(/<h1>Fire in the warehouse<.*Tar barrel.*15 \(6d4\) bludgeoning/s);
});
