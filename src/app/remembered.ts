import { type Signal, signal } from "@preact/signals";
import type * as z from "zod";
import { readNote, writeNote } from "./keep/tab-notes.ts";

/** A setting of this browser that outlasts a reload. Where storage is refused, it lasts as long as the page. */
export function remembered<Value>(name: string, schema: z.ZodType<Value>, usual: Value): Signal<Value> {
  const key = `stormgrid-${name}`;
  const read = schema.safeParse(readNote(key, "localStorage"));
  let stored = read.success ? read.data : usual;
  const setting = signal(stored);
  setting.subscribe((value) => {
    if (value !== stored) writeNote(key, value, "localStorage");
    stored = value;
  });
  return setting;
}
