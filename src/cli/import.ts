import { type Command, InvalidArgumentError, Option } from "commander";
import { accountLines } from "../importers/account.ts";
import { importFiles, listCreatures } from "../importers/import.ts";
import type { ImportOptions } from "../importers/scenario-draft.ts";
import { writeImported } from "../importers/write.ts";
import { LIMITS } from "../scenario/limits.ts";
import { count } from "../scenario/words.ts";
import { readBytes, rulesBeside } from "./files.ts";
import { repeatable } from "./flags.ts";
import { complain, print, printWarnings } from "./terminal.ts";

interface Options extends ImportOptions {
  readonly build?: string;
  readonly json?: boolean;
  readonly list?: boolean;
}

function pixels(typed: string): number {
  if (!(Number(typed) >= 1 && Number(typed) < 1e5))
    throw new InvalidArgumentError("Give a number of pixels, such as 140.");
  return Number(typed);
}

function pixel(typed: string): [number, number] {
  const match = /^(\d+(?:\.\d+)?)\s*,\s*(\d+(?:\.\d+)?)$/.exec(typed.trim());
  if (!match) throw new InvalidArgumentError("Give a pixel as x,y, such as 12,30.");
  return [Number(match[1]), Number(match[2])];
}

export function addImportCommand(program: Command): void {
  program
    .command("import")
    .description("make a scenario from another tool's map, a picture, creatures or a party's CSV")
    .argument("<files...>", "at most one map or scenario, at most one picture, and any creatures")
    .option("--rules <ruleset>", "by default, the one that the files were made for")
    .option("--list", "only print the names of the creatures in the files")
    .option("--pick <name>", "take only this creature; repeat it for more", repeatable)
    .option("--floor <name>", "which floor of a Foundry scene; by default the party's, or the one that it opens on")
    .option("--roofs", "roof the enclosed rooms")
    .option("--buildings", "make the enclosed rooms buildings, which a storm can wreck")
    .option("--build <build>", "the same, of shed, timber, stone or keep")
    .addOption(new Option("--portals <kind>", "what a Universal VTT's open portals are").choices(["windows", "doors"]))
    .addOption(new Option("--objects <kind>", "what its objects' outlines are").choices(["low", "walls"]))
    .option("--cell <pixels>", "a picture's pixels to a cell", pixels)
    .option("--corner <x,y>", "the pixel at the corner of any of its cells", pixel)
    .option("--json", "print JSON, not YAML")
    .action(importCommand);
}

function importCommand(names: string[], options: Options): void {
  const files = names.map((name) => ({ name, content: readBytes(name, name, LIMITS.importBytes) }));
  if (options.list) {
    print(listCreatures(files));
    return;
  }
  const readRules = (path: string, file: string): string | undefined => rulesBeside(file)(path);
  const buildings = options.build ?? options.buildings;
  const { scenario, image, accounts, bareRooms } = importFiles(files, { ...options, buildings, readRules });
  const text = writeImported(scenario, image, options.json ? "json" : "yaml");
  print(text.trimEnd().split("\n"));
  printWarnings(
    scenario.file,
    scenario.warnings.filter(({ path }) => path[0] === "houseRules"),
  );
  for (const line of accounts.flatMap(accountLines)) complain(line.replaceAll("\n", " "));
  if (!options.floor && accounts.some(({ floors }) => floors)) complain("Add --floor NAME to take another floor.");
  if (bareRooms > 0)
    complain(
      `Add --roofs to roof ${count(bareRooms, "enclosed room")}, so that they give shelter, or --buildings so that a storm can wreck them too.`,
    );
}
