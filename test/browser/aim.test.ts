import { expect, test } from "vitest";
import { aim, loadScenario, run, vary } from "../../src/index.ts";
import { inBrowser, openApp, yaml } from "../support/browser.ts";

const TEXT = `rules: square-d20
rounds: 2
map: { width: 16, height: 12 }
creatures: [{ id: mira, at: [8, 9], tactic: still }]
hazards: [{ id: twister, kind: tornado, at: [8, 0], size: 2, heading: east }]
`;

inBrowser("aiming the hazard", () => {
  test("finds Node's path, shows it, and applies it as one step to undo", async () => {
    const scenario = loadScenario(TEXT);
    const { page, pick, button, showsDigest } = await openApp({ reducedMotion: "reduce" });
    await pick(yaml(TEXT));
    await showsDigest(run(scenario).digest);
    await page.getByRole("tab", { name: "Advice" }).click();
    await button("Aim the hazard").click();
    await page.getByLabel("I want").fill("mirra is threatened");
    await page.getByLabel("I want").press("Enter");
    expect(await page.locator(".aim [role=alert]").innerText()).toContain('did you mean "mira"?');

    await page.getByLabel("I want").fill("mira is threatened");
    await button("Find a path").click();
    const { variation, example } = await aim(scenario, { wish: "mira is threatened" });
    const changed = vary(scenario, variation);
    await showsDigest(run(changed, { seed: example }).digest);
    expect(await page.locator(".aim .headline").innerText()).toBe("This path for the tornado meets the wish.");
    await button("Apply this path").click();
    await showsDigest(run(changed).digest);
    await page.getByRole("button", { name: /^Undo/ }).click();
    await showsDigest(run(scenario).digest);
  });
});
