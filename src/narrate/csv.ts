import Papa from "papaparse";

/** Lines of CSV in which no cell is a formula. */
export function csvOf(rows: readonly (readonly (string | number | undefined)[])[]): string[] {
  const flat = rows.map((row) => row.map((cell) => String(cell ?? "").replace(/\s+/g, " ")));
  // A cell that is only a number is no formula, though it may start with a sign.
  return Papa.unparse(flat, { escapeFormulae: /^(?![+-]?[\d.]+(e[+-]?\d+)?$)\s*[=+\-@]/, newline: "\n" }).split("\n");
}

/** Without it, Excel reads a file in the system's old encoding and not as UTF-8. */
export const BYTE_ORDER_MARK = "\ufeff";

/** The text of a file that a spreadsheet opens as it is. */
export function csvFile(rows: Parameters<typeof csvOf>[0]): string {
  return `${BYTE_ORDER_MARK}${csvOf(rows).join("\r\n")}\r\n`;
}
