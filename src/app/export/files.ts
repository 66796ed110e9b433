import { type OddsOptions, odds } from "../../odds/odds.ts";
import { sheetHtml, sheetMarkdown, sheetOf } from "../../sheet/index.ts";
import { wholeMap } from "../../view/camera.ts";
import { bytesOf } from "../../view/export/pixels.ts";
import { encounter } from "../current.ts";
import type { Fight } from "../encounter/fight.ts";
import { withPicture } from "../import/pictures.ts";
import { currentOdds } from "../odds/current.ts";
import { isFinished } from "../odds/fight-odds.ts";
import { isVariantView } from "../odds/views.ts";
import { crew } from "../odds/workers.ts";
import { download, fileStem } from "./download.ts";
import { boardAt } from "./films.ts";
import { logMarkdown } from "./log-file.ts";
import { pageWith } from "./page-file.ts";
import { loadedScenario, replayFile, scenarioFile, sharedOf } from "./shared-fight.ts";

/** The page as it came, before anything was drawn into it. */
const PAGE = [...document.head.children]
  .filter(({ id }) => id !== "opened")
  .map(({ outerHTML }) => outerHTML)
  .join("");

const PNG = { pixelsACell: 56, mostPixels: 2048 };

export const nameOf = (fight: Fight): string => fileStem(loadedScenario(fight).name);

export async function saveScenario(fight: Fight): Promise<void> {
  const text = await withPicture(scenarioFile(sharedOf(encounter(), fight)));
  download(`${nameOf(fight)}.${/^\s*\{/.test(text) ? "json" : "yaml"}`, text, "text/plain");
}

async function replayOf(fight: Fight): Promise<{ file: string; text: string }> {
  return { file: `${nameOf(fight)}.replay.json`, text: await withPicture(replayFile(sharedOf(encounter(), fight))) };
}

export async function saveReplay(fight: Fight): Promise<void> {
  const { file, text } = await replayOf(fight);
  download(file, text, "application/json");
}

export async function savePage(fight: Fight): Promise<void> {
  download(`${nameOf(fight)}.html`, pageWith(PAGE, await replayOf(fight)), "text/html");
}

export function saveLog(fight: Fight): void {
  const log = logMarkdown(fight);
  download(`${nameOf(fight)}.md`, log, "text/markdown");
}

/** It has the odds of the Odds tab if those are in, and otherwise works them out. A stop leaves it with the fights so far. */
export async function saveSheet(
  fight: Fight,
  form: "html" | "md",
  sampling: Pick<OddsOptions, "signal" | "onProgress">,
  isWanted: () => boolean,
): Promise<void> {
  const { scenario, summary } = currentOdds().shown.value ?? { scenario: fight.scenario };
  const view = encounter().view.value;
  const known = summary?.answer.value;
  const found = known && isFinished(known) ? known : await odds(scenario, { ...sampling, crew });
  if (!isWanted()) return;
  const sheet = sheetOf(scenario, { odds: found, variant: view && isVariantView(view) ? view.label : undefined });
  const [text, type] = form === "html" ? [sheetHtml(sheet), "text/html"] : [sheetMarkdown(sheet), "text/markdown"];
  download(`${nameOf(fight)}-sheet.${form}`, text, type);
}

export async function savePicture(fight: Fight, time: number): Promise<void> {
  const { timeline } = fight;
  const { x, y } = timeline.layout.extent;
  const scale = Math.min(PNG.pixelsACell, PNG.mostPixels / Math.max(x, y));
  const screen = { width: Math.ceil(x * scale) + 28, height: Math.ceil(y * scale) + 28 };
  const picture = boardAt({ timeline, time, screen, camera: wholeMap(timeline, screen) });
  download(`${nameOf(fight)}.png`, await bytesOf(picture), "image/png");
}
