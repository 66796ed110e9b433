import { lastStep } from "../../scenario/game/game.ts";
import { DROPPED, messageOf, ScenarioError } from "../../scenario/problems.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { Editable } from "../../scenario/text/editable.ts";
import { type Content, isSameSource } from "./content.ts";
import { gameOnShow } from "./fight.ts";
import { type Source, scenarioOf, scenarioSource, withEditedText } from "./source.ts";

/**
 * In characters. After a change, a text up to this long is parsed again, as a reload would. A longer one is loaded from
 * the value that the change left.
 */
const LARGE = 20_000;

/** `scenario` is the loaded form of what `file` holds at the outset. */
export type Change = (file: Editable, scenario: Scenario) => void;

/** Loads sources and changes their text. It remembers the last few, since a large map takes long to parse. */
export class Sources {
  /** Newest first. */
  private loaded: { source: Source; scenario: Scenario }[] = [];
  private open: { text: string; file: Editable } | undefined;

  remember(source: Source, scenario: Scenario): Scenario {
    const others = this.loaded.filter((one) => one.scenario !== scenario);
    this.loaded = [{ source, scenario }, ...others.slice(0, 3)];
    return scenario;
  }

  /** The same object for as long as the text is the same. Throws if it does not load. */
  load(source: Source): Scenario {
    const known = this.loaded.find((one) => isSameSource(one.source, source))?.scenario;
    const value =
      !known && this.open?.text === source.text && source.text.length > LARGE ? this.open.file.get([]) : undefined;
    return this.remember(source, known ?? scenarioOf(source, value));
  }

  /** The content's source with a change made to its text. A replay becomes its scenario, and JSON becomes YAML. */
  changed(content: Content, change: Change): Source {
    const [scenario, source, game] = [this.load(content.source), scenarioSource(content.source), gameOnShow(content)];
    const file = this.open?.text === source.text ? this.open.file : new Editable(source.text);
    // A change that throws leaves the file half done.
    this.open = undefined;
    change(file, scenario);
    if (game && file.isChanged) startNewcomers(file, scenario, lastStep(game).world.round);
    const result = file.isChanged ? withEditedText(source, file.toString()) : content.source;
    this.open = { text: result === content.source ? source.text : result.text, file };
    return result;
  }
}

/** A creature, hazard or weather that is added during a game gets the current round as its first. */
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

/** A version 1 scenario loads with its invalid values dropped. This throws if a change has added one. */
export function refuseNewlyDropped(before: Scenario, after: Scenario): void {
  const [old, now] = [before, after].map(({ warnings }) => warnings.filter(({ sinceVersion1 }) => sinceVersion1));
  if (now.length <= old.length) return;
  const added = now.filter(({ path }) => !old.some((one) => String(one.path) === String(path)));
  throw new ScenarioError(
    after.file,
    added.map((one) => ({ ...one, message: one.message.replace(DROPPED, "") })),
  );
}

/** An error's message without file or line, which someone who uses the forms has not seen. */
export function inFormWords(error: unknown): string {
  if (!(error instanceof ScenarioError)) return messageOf(error);
  const sentences = error.problems.map(({ path, message }) => {
    const key = path.findLast((step) => typeof step === "string" && !["value", "pins", "game"].includes(step));
    return key && !path.includes("pins") ? `${key}: ${message}` : message;
  });
  return `Not changed. ${sentences.join("\n")}`;
}
