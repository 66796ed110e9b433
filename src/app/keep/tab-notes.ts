// Small values that outlive a reload. The page works without them, so storage that is switched off is no error.

type Where = "sessionStorage" | "localStorage";

export function writeNote(key: string, value: unknown, where: Where = "sessionStorage"): void {
  try {
    if (value === undefined) window[where].removeItem(key);
    else window[where].setItem(key, JSON.stringify(value));
  } catch {}
}

export function readNote<Value>(key: string, where: Where = "sessionStorage"): Value | undefined {
  try {
    return JSON.parse(window[where].getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}
