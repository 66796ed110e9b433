import { Editable } from "../../scenario/editable.ts";
import { lastStep } from "../../scenario/game/game.ts";
import { DROPPED, ScenarioError } from "../../scenario/problems.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import type { Content } from "./content.ts";
import { gameOnShow } from "./fight.ts";
import { type Source, scenarioSource } from "./source.ts";

/** `scenario` is the loaded form of what `file` holds at the outset. It returns false if it found nothing to change. */
export type Change = (file: Editable, scenario: Scenario) => unknown;

/** The source with a change made to its text. A replay gives way to its scenario, and JSON to YAML. */
export function changedSource(content: Content, scenario: Scenario, change: Change): Source {
  const source = scenarioSource(content.source);
  const file = new Editable(source.text);
  if (change(file, scenario) === false) return content.source;
  const game = gameOnShow(content);
  if (game) startNewcomers(file, scenario, lastStep(game).world.round);
  return { ...source, file: source.file.replace(/(\.replay)?\.json$/i, ".yaml"), text: file.toString() };
}

/** What is added in mid-game comes in now, and so it does in any fight that is played from the start. */
function startNewcomers(file: Editable, before: Scenario, round: number): void {
  if (round === 0) return;
  const keys = { creatures: "arrives", hazards: "start", weather: "start" } as const;
  for (const section of ["creatures", "hazards", "weather"] as const) {
    const entries = file.get([section]);
    for (let i = before[section].length; Array.isArray(entries) && i < entries.length; i++) {
      if (typeof entries[i] === "string") file.set([section, i], { kind: entries[i] });
      if (!(Number(file.get([section, i, keys[section]])) >= round)) file.set([section, i, keys[section]], round);
    }
  }
}

/** In a scenario of version 1, what is no longer valid is only dropped. That is no way to treat what is typed now. */
export function refuseNewlyDropped(before: Scenario, after: Scenario): void {
  const [old, now] = [before, after].map(({ warnings }) => warnings.filter(({ sinceVersion1 }) => sinceVersion1));
  if (now.length <= old.length) return;
  const added = now.filter(({ path }) => !old.some((one) => String(one.path) === String(path)));
  throw new ScenarioError(
    after.file,
    added.map((one) => ({ ...one, message: one.message.replace(DROPPED, "") })),
  );
}

/** Someone who uses the forms has not seen the file or its lines. */
export function inFormWords(error: unknown): string {
  if (!(error instanceof ScenarioError)) return error instanceof Error ? error.message : String(error);
  const sentences = error.problems.map(({ path, message }) => {
    const key = path.findLast((step) => typeof step === "string" && !["value", "pins", "game"].includes(step));
    return key && !path.includes("pins") ? `${key}: ${message}` : message;
  });
  return `Not changed. ${sentences.join("\n")}`;
}
