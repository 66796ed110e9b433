import { fstatSync } from "node:fs";
import { BYTE_ORDER_MARK } from "../narrate/csv.ts";
import { print } from "./terminal.ts";

/** Only a new file that needs the mark gets it, since a program that reads a pipe would take it for text. */
export function printCsv(lines: readonly string[]): void {
  const output = fstatSync(process.stdout.fd);
  const isMarked = output.isFile() && output.size === 0 && lines.some((line) => /\P{ASCII}/u.test(line));
  print(isMarked ? lines.with(0, BYTE_ORDER_MARK + lines[0]) : lines);
}
