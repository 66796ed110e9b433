import { existsSync } from "node:fs";
import { basename } from "node:path";
import { isRecording } from "../replay/recording.ts";
import { RULESETS } from "../rules/index.ts";
import { loadScenario } from "../scenario/load.ts";
import { lookUp } from "../scenario/names.ts";
import { Findings } from "../scenario/problems.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { asRulesFile } from "../scenario/text/rules-file.ts";
import { loadFile, readScenarioFile, rulesBeside } from "./files.ts";

/** A scenario's fight, or a ruleset or a rules file as a scenario with nothing in it. */
interface Subject {
  readonly scenario: Scenario;
  readonly isFight: boolean;
  readonly title?: string;
  readonly description?: string;
}

const NO_MAP = { width: 1, height: 1 };

export function loadSubject(subject: string, { preset, rules }: { preset?: string; rules?: string }): Subject {
  const ids = RULESETS.map(({ id }) => id);
  const findings: Findings = new Findings(subject);
  const refuseRules = (): void => (rules ? findings.refuse(["--rules"], "goes with a rules file") : undefined);
  if (!/[./\\]/.test(subject) && (lookUp(subject, ids) || !existsSync(subject))) {
    refuseRules();
    return { scenario: loadScenario({ rules: subject, houseRules: preset, map: NO_MAP }), isFight: false };
  }
  if (preset) findings.refuse(["--preset"], 'goes with a ruleset; a scenario lists its own under "houseRules"');
  const text = readScenarioFile(subject);
  const file = isRecording(text) ? undefined : asRulesFile(text, subject);
  if (!file) {
    refuseRules();
    return { scenario: loadFile(subject, text), isFight: true };
  }
  const ruleset =
    rules ??
    file.rules ??
    findings.refuse([], `these house rules name no ruleset: give --rules, with one of ${ids.join(", ")}`);
  const name = basename(subject);
  const scenario = loadScenario(
    { rules: ruleset, houseRules: [name], map: NO_MAP },
    { readRules: rulesBeside(subject) },
  );
  const [title, description] = [file.name, file.description].map((words) =>
    words === undefined ? undefined : String(words),
  );
  return { scenario, isFight: false, title: title ?? name, description };
}
