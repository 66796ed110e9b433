import { writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { getSystemErrorMap } from "node:util";
import { formatProblem, type Problem } from "../scenario/problems.ts";

/** Control characters, and the marks that reverse the direction of text. */
const UNPRINTABLE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

// Exit codes.
const OUTPUT_FAILED = 1;
export const BAD_INPUT = 2;

/** Spells out anything that a terminal would act on. The spelling is JSON's, so JSON stays valid. */
export function printable(line: string): string {
  return line.replace(UNPRINTABLE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function print(lines: readonly string[]): void {
  writeOutput(lines.map((line) => `${printable(line)}\n`).join(""));
}

/** Writes all of the text to standard output, or ends the program. */
export function writeOutput(text: string): void {
  const { fd } = process.stdout;
  // Pipes and terminals are sockets. To a file, `process.stdout` writes once and ignores how much of it fitted.
  if (process.stdout instanceof Socket) process.stdout.write(text);
  else {
    try {
      writeFileSync(fd, text);
    } catch (error) {
      exitOnOutputError(error as Error);
    }
  }
}

export function complain(message: string): void {
  for (const line of message.split("\n")) process.stderr.write(`${printable(line)}\n`);
}

export function printWarnings(file: string | undefined, warnings: readonly Problem[]): void {
  for (const warning of warnings) complain(`Warning: ${formatProblem(file, warning)}`);
}

/** Such as "no space left on device". */
export function systemMessage({ errno = 0, message }: NodeJS.ErrnoException): string {
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

export function handleStreamErrors(): void {
  process.stdout.on("error", exitOnOutputError);
  // The result is still wanted when nobody reads the progress and the warnings.
  process.stderr.on("error", () => {});
}

function exitOnOutputError(error: NodeJS.ErrnoException): never {
  // A reader such as `head` has all that it wants.
  if (error.code === "EPIPE") process.exit(0);
  complain(`Cannot write to standard output: ${systemMessage(error)} (${error.code}). The output is incomplete.`);
  process.exit(OUTPUT_FAILED);
}
