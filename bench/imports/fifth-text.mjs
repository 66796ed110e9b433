// Fifth edition as text, and in other tools' files. Each file is read whole, as one paste, and each monster is checked
// against the same one in Open5e and 5e-database. Those that Open5e has and the reader did not find are listed.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse, stringify } from "yaml";
import { internals } from "../support.mjs";
import { databaseStatements } from "./5e-database.mjs";
import { checksOf, imported, keyOf, statementOf } from "./fifth.mjs";
import { open5eBook } from "./open5e-files.mjs";

const { Account, assemble, recognise } = await internals();

/** As a PDF would give it: no marks, narrow lines, split words and ligatures. */
const asPrinted = (text) =>
  text
    .replace(/<\/t[dh]>\s*/g, " ")
    .replace(/<[^>]*>|&emsp;|[*_#|]|-{3,}/g, "")
    .replace(
      /(.{35,52})(?: |(?<=[a-z]{3})(?=[a-z]{4}))(?=.{8})/g,
      (all, line) => `${line}${all.endsWith(" ") ? "" : "-"}\n`,
    )
    .replaceAll("fi", "ﬁ")
    .replaceAll("fl", "ﬂ");

/** The plugin keeps its bestiary as an array in a source file, with the same fields as a note has. */
const asNotes = (source) =>
  parse(source.slice(source.search(/(?<== )\[/), source.search(/(?<=\n\]);/)))
    .map((fields) => `\`\`\`statblock\n${stringify(fields)}\`\`\`\n`)
    .join("\n");

const onlySrd = (flag) => (text) =>
  JSON.stringify({ monster: JSON.parse(text).monster.filter((one) => one[flag] === true) });

const SRD_51 = ["markdown/11 monsters.md", "markdown/15 creatures.md", "markdown/16 npcs.md"];
const SRD_52 = ["monsters-A-Z.md", "animals.md"];
const COLLECTIONS = [
  ["SRD 5.1, Markdown", "2014", SRD_51],
  ["SRD 5.1, rewrapped", "2014", SRD_51, asPrinted],
  ["SRD 5.2.1, Markdown", "2024", SRD_52],
  ["SRD 5.2.1, rewrapped", "2024", SRD_52, asPrinted],
  ["SRD 5.2.1, the PDF's text", "2024", ["SRD_CC_v5.2.1.txt"]],
  ["Fantasy Statblocks", "2014", ["src/bestiary/srd-bestiary.ts"], asNotes],
  ["5etools, SRD 5.1", "2014", ["data/bestiary/bestiary-mm.json"], onlySrd("srd")],
  ["5etools, SRD 5.2", "2024", ["data/bestiary/bestiary-xmm.json"], onlySrd("srd52")],
  ["Improved Initiative", "2014", ["ogl_creatures.json"]],
];

function* creaturesIn(text) {
  const content = recognise(text, {}, new Account("paste"));
  for (const statblock of content.statblocks) {
    const part = { content: { ...content, statblocks: [statblock] }, account: new Account("paste") };
    yield assemble([part], {}).scenario.source.creatures[0];
  }
}

export function* measure(dir, dirs) {
  for (const [collection, year, files, prepare = String] of COLLECTIONS) {
    if (!files.every((file) => existsSync(join(dir, file)))) continue;
    const [database, open5e] = [databaseStatements(dirs, year), open5eBook(dirs, `srd-${year}`)];
    const unfound = new Map(open5e);
    for (const file of files)
      for (const creature of creaturesIn(prepare(readFileSync(join(dir, file), "utf8")))) {
        const key = keyOf(creature.name);
        const twin = open5e.has(key) ? imported(open5e.get(key).rows) : undefined;
        const checks = checksOf(creature, [twin && statementOf(twin), database.get(key)]);
        unfound.delete(key);
        yield { collection, name: creature.name, creature, checks };
      }
    console.log(`${collection} gave none by these names: ${[...unfound.values()].map(({ name }) => name).join(", ")}`);
  }
}
