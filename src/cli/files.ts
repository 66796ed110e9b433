import { closeSync, lstatSync, openSync, readSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { ownCopiesOnly, selfContained } from "../replay/pack.ts";
import { type Recording, readRecording } from "../replay/recording.ts";
import type { ReadRules } from "../scenario/house-rules/house-rules.ts";
import { LIMITS } from "../scenario/limits.ts";
import { loadScenario } from "../scenario/load.ts";
import { Findings, ScenarioError } from "../scenario/problems.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { Editable } from "../scenario/text/editable.ts";
import { checkFileSize, decode } from "../scenario/text/read.ts";
import { vary } from "../scenario/variants/vary.ts";
import { assignment } from "./flags.ts";
import { printWarnings, systemMessage } from "./terminal.ts";

/** Reading stops just past the limit, so a huge or endless file is refused as quickly as any other. */
function readUpTo(path: string, most: number): Uint8Array {
  const bytes = Buffer.allocUnsafeSlow(most + 1);
  const handle = openSync(path, "r");
  try {
    let length = 0;
    for (let read = 1; read > 0; length += read) read = readSync(handle, bytes, length, bytes.length - length, null);
    return bytes.subarray(0, length);
  } finally {
    closeSync(handle);
  }
}

/** `name` is what a message calls the file. */
export function readBytes(path: string, name: string, most: number): Uint8Array {
  let bytes: Uint8Array;
  try {
    bytes = readUpTo(path, most);
  } catch (error) {
    return new Findings(name).refuse([], `cannot read it: ${systemMessage(error as Error)}`);
  }
  checkFileSize(bytes.length, name, most);
  return bytes;
}

function readText(path: string, name: string, most: number = LIMITS.fileBytes): string {
  return decode(readBytes(path, name, most), name);
}

/** A scenario may hold its picture, and a replay its fight, so the limit on the text alone comes later. */
export function readScenarioFile(file: string): string {
  return readText(file, file, LIMITS.replayBytes);
}

/** A broken link or a folder that cannot be entered is not missing: reading it gives the error. */
function isMissing(path: string): boolean {
  try {
    lstatSync(path);
    return false;
  } catch (error) {
    return ["ENOENT", "ENOTDIR"].includes((error as NodeJS.ErrnoException).code ?? "");
  }
}

/** Reads the rules files that this file names. */
export function rulesBeside(file: string): ReadRules {
  return (name) => {
    const path = resolve(dirname(file), name);
    return isMissing(path) ? undefined : readText(path, name);
  };
}

/** Of a replay file, it loads the scenario. */
export function loadFile(file: string, text = readScenarioFile(file)): Scenario {
  const saved = readRecording(text, file);
  return saved ? loadRecorded(file, saved) : loadScenario(text, { file, readRules: rulesBeside(file) });
}

/** An error's line number is one of the scenario's text, and not of the replay file. */
export function loadRecorded(file: string, saved: Recording): Scenario {
  try {
    return loadScenario(saved.scenario, { file, readRules: ownCopiesOnly, version: saved.version });
  } catch (error) {
    throw error instanceof ScenarioError ? new ScenarioError(`the scenario in ${file}`, error.problems) : error;
  }
}

/** The scenario with each `--set PATH=VALUE` made. */
export function loadVaried(file: string, sets: readonly string[] | undefined): Scenario {
  return varied(loadFile(file), sets);
}

/** The same, with its warnings printed. */
export function loadAndWarn(file: string, sets?: readonly string[]): Scenario {
  const scenario = loadVaried(file, sets);
  printWarnings(file, scenario.warnings);
  return scenario;
}

export function varied(scenario: Scenario, sets: readonly string[] | undefined): Scenario {
  return sets ? vary(scenario, Object.fromEntries(sets.map((typed) => assignment(typed, "--set")))) : scenario;
}

/** A scenario's source with its rules files inside it, so that it can be saved anywhere. */
export function selfContainedSource(scenario: Scenario): unknown {
  const text = JSON.stringify(scenario.source);
  const whole = selfContained(text, scenario, scenario.seed);
  return whole === text ? scenario.source : new Editable(whole).get([]);
}
