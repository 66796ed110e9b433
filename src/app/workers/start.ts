let address: string | undefined;

/** Starts a worker on the page's own script, `app/entry.ts`, where its name says which part runs. */
export function startWorker(name: "jobs" | "odds"): Worker {
  const script = document.getElementById("entry") as HTMLScriptElement;
  // Only the dev server leaves the script in a file of its own.
  if (script.src) return new Worker(script.src, { name, type: "module" });
  // Chromium starts no module worker for a page on disk, so the build makes a script that is also a classic one.
  address ??= URL.createObjectURL(new Blob([script.text], { type: "text/javascript;charset=utf-8" }));
  return new Worker(address, { name });
}
