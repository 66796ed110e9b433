import { formatProblem, messageOf } from "../../../scenario/problems.ts";
import type { Encounter } from "../../encounter/encounter.ts";
import { type Source, scenarioOf, scenarioSource } from "../../encounter/source.ts";

/** An error or a warning about the text. */
export interface Mark {
  readonly severity: "error" | "warning";
  /** From 1. Absent if it is about the whole text, or about a rules file. */
  readonly line?: number;
  readonly message: string;
}

/** What the encounter threw when it was given a text. */
export interface Refusal {
  readonly text: string;
  readonly error: unknown;
}

/** A draft's errors, or else the warnings of the text and of its fight. */
export function marksOf(encounter: Encounter, refusal: Refusal | undefined): Mark[] {
  const { draft, source } = encounter.content.value;
  if (draft === undefined) {
    const fight = encounter.fight.value;
    const warnings = new Set([
      ...encounter.scenario.value.warnings.map((warning) => formatProblem(undefined, warning)),
      ...(fight?.content.source.text === source.text ? fight.warnings : []),
    ]);
    return [...warnings].map((told) => markOf("warning", told, source.file));
  }
  const error =
    (refusal?.text === draft ? refusal.error : loadError({ ...scenarioSource(source), text: draft })) ??
    encounter.failure.value ??
    "This text could not be played. Change it to try again.";
  const message = messageOf(error);
  return message.split("\n").map((told) => markOf("error", told, source.file));
}

function loadError(source: Source): unknown {
  try {
    scenarioOf(source);
    return undefined;
  } catch (error) {
    return error;
  }
}

/** Problems that come from a worker are only text, so all are read back from the form that `formatProblem` gives. */
function markOf(severity: Mark["severity"], told: string, file: string): Mark {
  const own = told.startsWith(`${file}, `) || told.startsWith(`${file}: `) ? told.slice(file.length + 2) : told;
  const place = /^line (\d+): /.exec(own);
  return { severity, line: place ? Number(place[1]) : undefined, message: own.slice(place?.[0].length) };
}
