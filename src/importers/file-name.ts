import { fold } from "../scenario/names.ts";
import { nameOf } from "./draft.ts";

/** The last part of a path or an address, as a file that was saved from there is called. */
export function fileNameIn(path: string | undefined): string | undefined {
  if (!path || path.startsWith("data:")) return undefined;
  const last = path.split("?")[0].split(/[\\/]/).at(-1) ?? "";
  try {
    return nameOf(decodeURIComponent(last), "") || undefined;
  } catch {
    return nameOf(last, "") || undefined;
  }
}

export function withoutExtension(file: string): string {
  return file.replace(/\.\w{2,5}$/, "");
}

/** A picture that was converted to another format is still the same one. */
export function isSameFile(a: string | undefined, b: string | undefined): boolean {
  const [one, other] = [a, b].map((path) => fold(withoutExtension(fileNameIn(path) ?? "")));
  return one !== "" && one === other;
}
