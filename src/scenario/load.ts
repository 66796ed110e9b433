import { compile, withScript } from "./compile/compile.ts";
import { decodeGame } from "./game/encoding.ts";
import { withGame } from "./game/fit.ts";
import type { ReadRules } from "./house-rules/house-rules.ts";
import { Findings } from "./problems.ts";
import { resolvePins } from "./resolve/pins.ts";
import { checkPlacement } from "./resolve/placement.ts";
import { resolve } from "./resolve/resolve.ts";
import type { Scenario } from "./scenario.ts";
import { parse } from "./schema/parse.ts";
import { rounds, scenarioSchema, seed } from "./schema/scenario.ts";
import { checkFileSize, readText } from "./text/read.ts";
import { checkWork } from "./work.ts";

export interface LoadOptions {
  /** The name that error messages give for the file. */
  readonly file?: string;
  /** Needed only if the scenario names a rules file. */
  readonly readRules?: ReadRules;
  /** The format version of the link, replay or save that held it. It counts if the scenario states none. */
  readonly version?: number;
}

/** Reads a scenario from YAML or JSON text, or from a value of the same shape. Bad input throws a `ScenarioError`. */
export function loadScenario(source: string | object, options: LoadOptions = {}): Scenario {
  const { file } = options;
  const { value, findings } =
    typeof source === "string" ? readText(source, file) : { value: source, findings: new Findings(file) };
  return loadValue(value, findings, options);
}

/** Loads a changed source with the name, the version and the rules files that `like` was loaded with. */
export function loadLike({ file, version, rulesFiles }: Scenario, source: object): Scenario {
  return loadScenario(source, { file, version, readRules: (path) => rulesFiles[path] });
}

/** For text whose value is known. It is parsed only if a message needs a line number, since that is most of the work. */
export function loadKnown(text: string, value: unknown, options: LoadOptions): Scenario {
  checkFileSize(text.length, options.file);
  let parsed: Findings | undefined;
  const findings = new Findings(options.file, (path) => {
    parsed ??= readText(text, options.file).findings;
    return parsed.lineOf(path);
  });
  return loadValue(value, findings, options);
}

function loadValue(value: unknown, findings: Findings, { readRules, version }: LoadOptions): Scenario {
  const parsed = parse(scenarioSchema, value, [], findings);
  findings.version = parsed.version ?? version;
  const resolved = resolve(parsed, findings, readRules);
  const scenario = { ...resolved, source: structuredClone(value) as Scenario["source"] };
  findings.stopIfErrors();
  checkWork(scenario, scenario.rounds, findings);
  const setup = compile(scenario);
  const pins = resolvePins(scenario, setup, findings);
  checkPlacement(scenario, setup, findings);
  findings.stopIfErrors();
  const loaded = withScript(scenario, { pins });
  if (!parsed.game?.active) return loaded;
  if (parsed.table?.active) findings.refuse(["game"], 'cannot go with "table"; a file holds one game');
  return withGame(loaded, decodeGame(parsed.game.record, findings), findings);
}

/** What one run may set differently from its scenario. */
export interface RunOptions {
  readonly seed?: string | number;
  readonly rounds?: string | number;
}

/** Holds a run's own seed and rounds to the same rules as a file's. */
export function checkOptions(scenario: Scenario, options: RunOptions): { seed: string; rounds: number } {
  const findings = new Findings(scenario.file);
  const checked = {
    seed: parse(seed, options.seed ?? scenario.seed, ["seed"], findings),
    rounds: parse(rounds, options.rounds ?? scenario.rounds, ["rounds"], findings),
  };
  checkWork(scenario, checked.rounds, findings);
  return checked;
}
