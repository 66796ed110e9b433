import { Findings } from "../scenario/problems.ts";

/** Collects the values of an option that may be given several times. */
export function repeatable(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** Splits `PATH=VALUE` at its last equals sign. */
export function assignment(typed: string, flag: string): [string, string] {
  const at = typed.lastIndexOf("=");
  if (at < 1) new Findings().refuse([flag], `needs a name, an equals sign and a value, not "${typed}"`);
  return [typed.slice(0, at).trim(), typed.slice(at + 1).trim()];
}
