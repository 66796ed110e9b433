#!/usr/bin/env node
import { createRequire } from "node:module";
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { HARM_MEASURES } from "../advice/safety/counts.ts";
import { ScenarioError } from "../scenario/problems.ts";
import { adviseCommand } from "./advise.ts";
import { aimCommand } from "./aim.ts";
import { compareCommand } from "./compare.ts";
import { effectsCommand } from "./effects.ts";
import { addExportCommand } from "./export.ts";
import { findCommand } from "./find.ts";
import { repeatable } from "./flags.ts";
import { addForecastCommand } from "./forecast.ts";
import { addImportCommand } from "./import.ts";
import { oddsCommand } from "./odds.ts";
import { openCommand } from "./open.ts";
import { rulesCommand } from "./rules.ts";
import { runCommand } from "./run.ts";
import { safetyCommand } from "./safety.ts";
import { sheetCommand } from "./sheet.ts";
import { sweepCommand } from "./sweep.ts";
import { BAD_INPUT, complain, handleStreamErrors, writeOutput } from "./terminal.ts";
import { tuneCommand } from "./tune.ts";

function portNumber(typed: string): number {
  if (!/^\d+$/.test(typed) || Number(typed) > 65535)
    throw new InvalidArgumentError("A port is a number from 0 to 65535.");
  return Number(typed);
}

const SET = ["--set <path=value>", "change a number first, such as twister.damage=3d10", repeatable] as const;

const RULES = ["--rules <ruleset>", "for a rules file that names no ruleset"] as const;

const program = new Command("stormgrid")
  .description("A tactical grid hazard simulator for tabletop games.")
  .version(createRequire(import.meta.url)("../../../package.json").version)
  .configureOutput({ writeOut: writeOutput, outputError: (message) => complain(message.trimEnd()) })
  .exitOverride();

program
  .command("run")
  .description("play a scenario and print its log")
  .argument("<file>", "a scenario in YAML or JSON")
  .option("--seed <seed>", "play with this seed, not the file's")
  .option("--rounds <count>", "play this many rounds, not the file's")
  .option(...SET)
  .option("--explain", "give the rule behind each line")
  .option("--json", "print every round as JSON")
  .addOption(
    new Option("--aloud", "print words to read to the players, with no dice").conflicts(["json", "explain", "replay"]),
  )
  .addOption(new Option("--markdown", "print the log as Markdown").conflicts("json"))
  .addOption(new Option("--replay", "print a replay file").conflicts(["json", "markdown", "explain"]))
  .action(runCommand);

/** A command that plays many fights. */
function samplingCommand(name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument("<file>", "a scenario in YAML or JSON")
    .option("--trials <count>", "the fights to play")
    .option("--seed <seed>", "fight k has the seed <seed>/k")
    .option(...SET)
    .option("--workers <count>", "threads to use; the answer is the same for any number")
    .option("--seconds <seconds>", "stop after this long, with what has been found")
    .option("--json", "print the answer as JSON")
    .addOption(new Option("--csv", "print it as CSV").conflicts("json"));
}

samplingCommand("odds", "play many fights and report the chances")
  .option("--precision <share>", "run until every chance is this close, such as 0.5%")
  .option("--map [round]", "add the danger map, up to this round")
  .action(oddsCommand);

samplingCommand("compare", "play two variants on the same seeds")
  .argument("[other]", "the second scenario; --set changes this one, or else a copy of the first")
  .option("--metric <outcome>", 'what to compare, such as "mira dies"', repeatable)
  .action(compareCommand);

samplingCommand("sweep", "measure an outcome over the values of one or two numbers")
  .requiredOption("--vary <path=values>", "such as twister.damage=1d10..8d10", repeatable)
  .option("--metric <outcome>", 'what to measure; "someone dies" by default')
  .action(sweepCommand);

samplingCommand("tune", "find the value that makes an outcome as likely as you want")
  .option("--vary <path=range>", "such as twister.damage=1d4..10d10; needed without --levels")
  .requiredOption("--target <outcome=value>", "such as death=5%")
  .option("--levels <levels>", "a table of difficulty and damage for the ready party, such as 1-20")
  .option("--avoided <share>", "with --levels: how often its average member saves or is missed")
  .addOption(new Option("--markdown", "with --levels: print the table as Markdown").conflicts(["json", "csv"]))
  .action(tuneCommand);

samplingCommand("advise", "find where the party should stand and what it should do; --trials is the budget")
  .option("--within <cells>", "how far each may move; its own speed by default")
  .option(
    "--goal <goal>",
    "party, for the least risk (the default); win, for a win with nobody dead; or bystanders, for the most saved",
  )
  .option("--keep <creature>", "change nothing about this one", repeatable)
  .option("--keep-tactics", "change only places")
  .addOption(new Option("--yaml", "print the scenario with the advice taken").conflicts(["json", "csv", "set"]))
  .action(adviseCommand);

samplingCommand("find", "find seeds with an outcome")
  .requiredOption("--where <outcome>", 'such as "someone hits a wall and nobody dies"')
  .option("--count <count>", "how many to find")
  .action(findCommand);

samplingCommand("safety", "map the harm that a creature can expect from starting on each cell")
  .option("--for <creature>", "its id; needed if there are several")
  .addOption(new Option("--show <measure>", "what the text map shows").choices(HARM_MEASURES).default("damage"))
  .action(safetyCommand);
samplingCommand("aim", "find a path for a hazard that gives the outcome you want; --trials is the budget")
  .requiredOption("--for <wish>", 'such as "everyone is threatened, the barn goes, and a death is under 5%"')
  .option("--hazard <id>", "the one to aim; by default the first that can take a path")
  .option("--keep-start", "it starts where it does now")
  .addOption(new Option("--yaml", "print the scenario with the path in it").conflicts(["json", "csv", "set"]))
  .action(aimCommand);

addForecastCommand(program);

program
  .command("effects")
  .description("list the rules in effect on each creature")
  .argument("<file>", "a scenario in YAML or JSON")
  .option("--round <round>", "at the end of this round, where 0 is the start", "0")
  .option("--seed <seed>", "play with this seed, not the file's")
  .option("--json", "print them as JSON")
  .action(effectsCommand);

program
  .command("rules")
  .description("print a ruleset's rules in words and as numbers, and what a scenario changes")
  .argument("[ruleset or file]", "leave it out to list the rulesets")
  .option("--preset <names>", "with ef-scale or survivable applied")
  .option(...RULES)
  .option("--kind <kind>", "only this hazard, weather or creature, or the settings")
  .option("--json", "print them as JSON")
  .action(rulesCommand);

program
  .command("sheet")
  .description("print a sheet to run the fight from, as Markdown")
  .argument("<file>", "a scenario; or a rules file or a ruleset, for its stat blocks")
  .option("--html", "print it as one web page, made for paper")
  .option(...SET)
  .option(...RULES)
  .option("--no-odds", "leave out the odds")
  .option("--trials <count>", "the fights to play for the odds")
  .option("--seed <seed>", "fight k has the seed <seed>/k")
  .option("--workers <count>", "threads to use; the answer is the same for any number")
  .option("--seconds <seconds>", "stop the odds after this long, with what has been found")
  .action(sheetCommand);

addImportCommand(program);
addExportCommand(program);

program
  .command("open")
  .description("open the app in a browser")
  .argument("[file]", "a scenario to show")
  .option("--port <port>", "serve on this port", portNumber, 5830)
  .option("--no-browser", "only print the address")
  .action(openCommand);

handleStreamErrors();

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  else if (error instanceof ScenarioError) {
    complain(error.message);
    process.exitCode = BAD_INPUT;
  } else throw error;
}
