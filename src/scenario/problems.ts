import { lookUp, shorten, unknownName } from "./names.ts";

/** The keys and indexes that lead to a value in a scenario file. */
export type Path = readonly (string | number)[];

export interface Problem {
  readonly message: string;
  readonly path: Path;
  /** From 1. Absent if the scenario did not come from text. */
  readonly line?: number;
  /** Version 1 of the format allowed this. In a file of that version it is dropped with a warning. */
  readonly sinceVersion1?: boolean;
}

export const MOST_ERRORS = 10;
export const DROPPED = ", so it is dropped";

/** Bad input. Its message names the file, the line and the field of each problem. */
export class ScenarioError extends Error {
  override readonly name = "ScenarioError";
  readonly problems: readonly Problem[];

  constructor(file: string | undefined, problems: readonly Problem[]) {
    super(problems.map((problem) => formatProblem(file, problem)).join("\n"));
    this.problems = problems;
  }
}

export function formatProblem(file: string | undefined, { message, path, line }: Problem): string {
  const field = path.map((step) => (typeof step === "number" ? `[${step}]` : `.${shorten(step)}`)).join("");
  const place = [file, line && `line ${line}`].filter(Boolean).join(", ");
  return [place, field.replace(/^\./, ""), message].filter(Boolean).join(": ").replace(/\s+/g, " ");
}

/** Collects what is wrong with a scenario, so that one attempt shows several problems. */
export class Findings {
  readonly errors: Problem[] = [];
  readonly warnings: Problem[] = [];
  readonly file: string | undefined;
  readonly lineOf: (path: Path) => number | undefined;
  /** The format version that the file states, or else that of whatever it was stored in. */
  version: number | undefined;
  /** A rules file's warnings are passed on to the file that names it. */
  onWarning: ((warning: Problem) => void) | undefined;

  constructor(file?: string, lineOf: (path: Path) => number | undefined = () => undefined) {
    this.file = file;
    this.lineOf = lineOf;
  }

  error(path: Path, message: string, sinceVersion1?: boolean): void {
    this.errors.push({ path, message, line: this.lineOf(path), ...(sinceVersion1 && { sinceVersion1 }) });
    if (this.errors.length >= MOST_ERRORS) this.stopIfErrors();
  }

  warn(path: Path, message: string, sinceVersion1?: boolean): void {
    const warning = { path, message, line: this.lineOf(path), ...(sinceVersion1 && { sinceVersion1 }) };
    this.warnings.push(warning);
    this.onWarning?.(warning);
  }

  /** For what version 1 accepted and is no longer valid. The caller leaves it out, so that a stored file still opens. */
  refuseSinceVersion1(path: Path, message: string): void {
    if (this.version === 1) this.warn(path, message + DROPPED, true);
    else this.error(path, message, true);
  }

  /** For a problem after which nothing else can be checked. */
  refuse(path: Path, message: string): never {
    this.error(path, message);
    throw new ScenarioError(this.file, this.errors);
  }

  /** The known name that the user meant. If there is none, that is an error. */
  pick(path: Path, what: string, typed: string, known: readonly string[]): string {
    const name = lookUp(typed, known);
    if (name === undefined) this.error(path, unknownName(what, typed, known));
    return name ?? typed;
  }

  stopIfErrors(): void {
    if (this.errors.length > 0) throw new ScenarioError(this.file, this.errors);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
