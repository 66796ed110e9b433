import { rulesetOf } from "../../rules/index.ts";
import type { Rulebook } from "../../rules/ruleset.ts";
import { LIMITS } from "../limits.ts";
import { lookUp, unknownName } from "../names.ts";
import { Findings, formatProblem, type Path, ScenarioError } from "../problems.ts";
import { changeCreature } from "../resolve/creatures.ts";
import { changeBuild, changeObject } from "../resolve/ground.ts";
import type { Place, UnusedKey } from "../resolve/place.ts";
import { type HouseRulesFile, houseRulesSchema } from "../schema/house-rules.ts";
import { parse } from "../schema/parse.ts";
import { readText } from "../text/read.ts";
import { changeKinds } from "./extend-kinds.ts";
import { changeHazard, changeWeather } from "./kinds.ts";
import { warnOfUnknownRolls } from "./roll-names.ts";
import { changeSettings, withSkillsNamed } from "./settings.ts";

/**
 * Gives the text of a rules file, by its path from the scenario's folder. If there is no such file it returns nothing,
 * or throws an error whose `code` is "ENOENT", as Node does.
 */
export type ReadRules = (path: string) => string | undefined;

const IS_FILE = /\.(ya?ml|json)$/i;

/** Applies presets, rules files and a scenario's own house rules to a ruleset, each on top of the last. */
export class HouseRules {
  book: Rulebook;
  /** The presets and files that were applied. */
  readonly names: string[] = [];
  /** The text of each file that `read` gave. The others were played from the scenario's copies. */
  readonly files: Record<string, string> = {};
  /** The keys that do nothing so far. Pass them to `refuseUnusedKeys` once the scenario has had its say. */
  readonly unusedKeys = new Set<UnusedKey>();
  private readonly hex: boolean;
  /** The scenario's own copies of rules files, for those that are not there. */
  private readonly copies: ReadonlyMap<string, string>;
  private readonly read: ReadRules | undefined;

  constructor(ruleset: string, hex: boolean, copies: ReadonlyMap<string, string>, read: ReadRules | undefined) {
    this.copies = copies;
    const { presets: _, readyParty: __, ...book } = rulesetOf(ruleset);
    this.book = book;
    this.hex = hex;
    this.read = read;
  }

  /** Applies each entry of a file's `houseRules`, in order. */
  applyAll(entries: readonly (string | HouseRulesFile)[], findings: Findings): void {
    for (const [i, entry] of entries.entries()) {
      if (typeof entry === "string") this.include(entry, ["houseRules", i], findings);
      else this.apply(entry, ["houseRules", i], findings);
    }
  }

  /** `folder` is that of the file which names it. One that is named twice counts once, which also ends any circle. */
  include(typed: string, path: Path, findings: Findings, folder = ""): void {
    const { presets } = rulesetOf(this.book.id);
    const preset = lookUp(typed, Object.keys(presets) as (keyof typeof presets)[]);
    if (!preset && !IS_FILE.test(typed)) {
      findings.refuse(
        path,
        `${unknownName("preset", typed, Object.keys(presets))} A rules file ends in .yaml or .json`,
      );
    }
    const name = preset ?? nearbyPath(folder, typed, path, findings);
    if (this.names.includes(name)) return;
    if (this.names.push(name) > LIMITS.rulesFiles)
      findings.refuse(path, `a scenario takes at most ${LIMITS.rulesFiles} rules files`);
    const source = preset
      ? { value: presets[preset], findings: new Findings(name) }
      : readText(this.textOf(name, path, findings), name);
    const file = parse(houseRulesSchema, source.value, [], source.findings);
    source.findings.version = file.version ?? findings.version;
    source.findings.onWarning = (warning) => findings.warn(path, formatProblem(name, warning), warning.sinceVersion1);
    for (const warning of source.findings.warnings) source.findings.onWarning(warning);
    this.apply(file, [], source.findings, name.replace(/[^/]*$/, ""), preset !== undefined);
    source.findings.stopIfErrors();
  }

  apply(file: HouseRulesFile, path: Path, findings: Findings, folder = "", isPreset = false): void {
    if (file.rules && file.rules !== this.book.id)
      findings.refuse([...path, "rules"], `these house rules are for ${file.rules}, not ${this.book.id}`);
    for (const [i, name] of file.include.entries()) this.include(name, [...path, "include", i], findings, folder);
    const unusedKeys = isPreset ? undefined : this.unusedKeys;
    const at = (...steps: Path): Place => ({
      book: this.book,
      hex: this.hex,
      path: [...path, ...steps],
      findings,
      unusedKeys,
    });
    this.book = { ...this.book, settings: changeSettings(this.book.settings, file.settings ?? {}, at("settings")) };
    // In this order, since a hazard can name a creature's skill or a kind of weather.
    this.book = {
      ...this.book,
      creatures: changeKinds(
        this.book.creatures,
        this.creaturesIn(file, findings),
        changeCreature,
        at("creatures"),
        "adventurer",
      ),
    };
    warnOfUnknownRolls(file.settings ?? {}, at("settings"));
    const armor = findings.pick(
      [...path, "settings", "armor"],
      "defense",
      this.book.settings.armor,
      Object.keys(this.book.creatures.adventurer.defenses),
    );
    this.book = { ...this.book, settings: { ...withSkillsNamed(this.book.settings, at("settings")), armor } };
    this.book = {
      ...this.book,
      builds: changeKinds(this.book.builds, file.builds, changeBuild, at("builds")),
      objects: changeKinds(this.book.objects, file.objects, changeObject, at("objects")),
    };
    this.book = { ...this.book, weather: changeKinds(this.book.weather, file.weather, changeWeather, at("weather")) };
    this.book = { ...this.book, hazards: changeKinds(this.book.hazards, file.hazards, changeHazard, at("hazards")) };
  }

  /** Version 1 had no ready party and no bystanders, so there a `scout` or a `villager` is a new kind of adventurer. */
  private creaturesIn({ creatures }: HouseRulesFile, { version }: Findings): HouseRulesFile["creatures"] {
    const own = rulesetOf(this.book.id).creatures;
    const later = Object.keys(own).filter(
      (id) => (own[id].ready || own[id].bystander) && own[id] === this.book.creatures[id],
    );
    return creatures.map(([typed, entry]) => [
      typed,
      version === 1 && lookUp(typed, later) ? { ...entry, extends: entry.extends ?? "adventurer" } : entry,
    ]);
  }

  private textOf(name: string, path: Path, findings: Findings): string {
    const copy = this.copies.get(name);
    let text: string | undefined;
    let whyNot = this.read ? "no such file" : 'pass "readRules" to loadScenario';
    try {
      text = this.read?.(name);
    } catch (error) {
      if (error instanceof ScenarioError) findings.refuse(path, error.message);
      const { code, message } = error as Error & { code?: string };
      if (code !== "ENOENT") findings.refuse(path, `cannot read ${name}: ${message}`);
      whyNot = message;
    }
    if (text === undefined) return copy ?? findings.refuse(path, `cannot read ${name}: ${whyNot}`);
    if (copy !== undefined && !isSameText(text, copy))
      findings.warn(path, `${name} differs from its copy under "rulesFiles"; the file is used, and not the copy`);
    this.files[name] = text;
    return text;
  }
}

/** Editors and Git change line endings and byte order marks by themselves. */
function isSameText(a: string, b: string): boolean {
  const [first, second] = [a, b].map((text) =>
    text
      .replace(/\r\n?/g, "\n")
      .replace(/^\ufeff/, "")
      .trimEnd(),
  );
  return first === second;
}

/** Only a relative path is taken, so that a scenario cannot name an address or a network share. */
function nearbyPath(folder: string, typed: string, path: Path, findings: Findings): string {
  if (/^[\\/]|:/.test(typed))
    findings.refuse(path, "a rules file is named by its path from this file's folder, such as table.yaml");
  const steps: string[] = [];
  for (const step of (folder + typed).split(/[\\/]+/)) {
    if (step === ".." && steps.length > 0 && steps.at(-1) !== "..") steps.pop();
    else if (step !== ".") steps.push(step);
  }
  return steps.join("/");
}
