import { expect, test } from "vitest";
import { inBrowser, openApp, yaml } from "../support/browser.ts";

/** An `eval` that is caught logs nothing, so the page and each worker's script get a listener that does. */
function logViolations() {
  const listen = () =>
    addEventListener("securitypolicyviolation", (event) => console.error(`Violation: ${event.blockedURI}`));
  listen();
  globalThis.workersWatched = new Set();
  const watched = new Set();
  const addressOf = URL.createObjectURL;
  URL.createObjectURL = (blob) => {
    if (!blob.type.startsWith("text/javascript")) return addressOf(blob);
    const address = addressOf(new Blob([`(${listen})();`, blob], { type: blob.type }));
    watched.add(address);
    return address;
  };
  globalThis.Worker = class extends Worker {
    constructor(address, options) {
      super(address, options);
      globalThis.workersWatched.add(watched.has(address) ? (options?.name ?? "jobs") : "unwatched");
    }
  };
}

inBrowser("the security policy", () => {
  test("neither the page, its text editor nor its workers violate it", async () => {
    const { page, pick, button } = await openApp({ before: logViolations });
    await pick(yaml("name: Empty field\nrules: square-d20\nmap: {width: 5, height: 5}"));
    await page.waitForFunction(() => document.title.startsWith("Empty field"));
    await page.getByRole("tab", { name: "Odds" }).click();
    await page.getByText("10,000 fights, from seed").waitFor();
    await page.getByRole("tab", { name: "Edit" }).click();
    await button("Text").click();
    await page.getByLabel("The scenario as text").pressSequentially("[");
    await page.locator(".cm-lint-marker-error").waitFor();
    expect(await page.evaluate(() => [...globalThis.workersWatched])).toEqual(["jobs", "odds"]);
  });
});
