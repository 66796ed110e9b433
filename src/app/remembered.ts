import { type Signal, signal } from "@preact/signals";
import type * as z from "zod";

/** A setting of this browser that outlasts a reload. Where storage is refused, it lasts as long as the page. */
export function remembered<Value>(name: string, schema: z.ZodType<Value>, usual: Value): Signal<Value> {
  const key = `stormgrid-${name}`;
  const setting = signal(usual);
  try {
    setting.value = schema.parse(JSON.parse(localStorage.getItem(key) ?? ""));
  } catch {
    // Nothing is stored, or nothing that makes sense.
  }
  let stored = setting.value;
  setting.subscribe((value) => {
    try {
      if (value !== stored) localStorage.setItem(key, JSON.stringify(value));
      stored = value;
    } catch {
      // The setting still holds in this page.
    }
  });
  return setting;
}
