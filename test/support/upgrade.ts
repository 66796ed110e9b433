import { copyFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { openApp } from "./browser.ts";
import { saved } from "./cli.ts";

/** A stand-in for an old app lays down what it stored, and today's then takes its place. */
export async function openAfterUpgrade(stored) {
  const file = saved("<footer>An earlier version</footer>", "index.html");
  // The stand-in loads at once, which is too soon for `openApp` to touch its storage.
  const app = await openApp({ url: pathToFileURL(file).href, voice: null });
  await app.page.evaluate(async ({ indexedDB: { name, version, store, values }, localStorage: local }) => {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
      const shelf = request.result.createObjectStore(store);
      for (const value of values) shelf.put(value, value.id);
    };
    await new Promise((resolve) => request.addEventListener("success", resolve));
    request.result.close();
    Object.assign(localStorage, local);
  }, stored);
  copyFileSync("dist/index.html", file);
  await app.page.reload();
  return app;
}
