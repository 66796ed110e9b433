import { expect, test } from "vitest";
import { inBrowser, openApp, yaml } from "../support/browser.ts";

/** An `eval` that is caught logs nothing, so the page and each worker's script get a listener that does. */
function logViolations() {
  const listen = () =>
    addEventListener("securitypolicyviolation", (event) => console.error(`Violation: ${event.blockedURI}`));
  listen();
  globalThis.workersWatched = 0;
  globalThis.Blob = new Proxy(Blob, {
    construct(Original, [parts, options]) {
      if (options?.type !== "text/javascript") return new Original(parts, options);
      globalThis.workersWatched++;
      return new Original([`(${listen})();`, ...parts], options);
    },
  });
}

inBrowser("the security policy", () => {
  test("neither the page nor its workers violate it", async () => {
    const { page, pick } = await openApp({ before: logViolations });
    await pick(yaml("name: Empty field\nrules: square-d20\nmap: {width: 5, height: 5}"));
    await page.waitForFunction(() => document.title.startsWith("Empty field"));
    await page.getByRole("tab", { name: "Odds" }).click();
    await page.getByText("10,000 fights, from seed").waitFor();
    expect(await page.evaluate(() => globalThis.workersWatched)).toBe(2);
  });
});
