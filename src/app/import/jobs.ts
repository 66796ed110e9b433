import { transfer } from "comlink";
import { Account } from "../../importers/account.ts";
import { fromBase64 } from "../../importers/image.ts";
import { assemble, type Part, writeImported } from "../../importers/import.ts";
import { checkImportSize, recognise } from "../../importers/recognise.ts";
import { isRecording } from "../../replay/recording.ts";
import { liftPicture, pictureKey } from "../../scenario/picture.ts";
import type { Path } from "../../scenario/problems.ts";
import { decode } from "../../scenario/text.ts";
import { type Source, scenarioOf } from "../encounter/source.ts";
import { changesBetween } from "./changes.ts";

// The slow parts of importing. They run in a worker.

/** Every device that has WebGL takes a texture of this size. */
const MOST_PIXELS = 4096;

export interface ImportResult {
  /** A scenario to open. Without one, the changes are for the one that is open. */
  readonly source?: Source;
  readonly changes: readonly (readonly [Path, unknown])[];
  readonly pictures: ReadonlyMap<string, Blob>;
  readonly accounts: readonly Account[];
}

function blobOf(dataUrl: string): Blob {
  const comma = dataUrl.indexOf(",");
  return new Blob([fromBase64(dataUrl.slice(comma + 1))], { type: dataUrl.slice(5, dataUrl.indexOf(";")) });
}

/** Sorts files into Stormgrid's own, which stay as text, and other tools'. */
async function sortFiles(files: readonly File[]): Promise<{ own: Source[]; parts: Part[] }> {
  const own: Source[] = [];
  const parts: Part[] = [];
  for (const file of files) {
    const account = new Account(file.name);
    checkImportSize(file.size, account);
    const bytes = new Uint8Array(await file.arrayBuffer());
    // A rules file has no key that it must have, so only its name tells it from a file that is not known.
    const isOwn = /\.ya?ml$/i.test(file.name) || /^\s*\{\s*"stormgrid"/.test(await file.slice(0, 100).text());
    try {
      const content = recognise(bytes, {}, account);
      if (content.is === "scenario") own.push({ file: file.name, text: content.text });
      else parts.push({ content, account });
    } catch (error) {
      const mayBeRules = files.length > 1 && account.format === "" && (await isNamedBy(files, file));
      if (!isOwn && !mayBeRules) throw error;
      own.push({ file: file.name, text: decode(bytes, file.name) });
    }
  }
  return { own, parts };
}

async function isNamedBy(files: readonly File[], named: File): Promise<boolean> {
  const texts = await Promise.all(files.filter((file) => file !== named).map((file) => file.text()));
  return texts.some((text) => text.includes(named.name));
}

/** Of several files, the scenario is the replay or the one with a map. The others are there for it to name as house rules. */
function sourceOf(own: readonly Source[], pictures: Map<string, Blob>): Source | undefined {
  const scenario =
    own.find(({ text }) => isRecording(text) || /(^|[{,])[ \t]*["']?map["']?\s*:/im.test(text)) ?? own.at(0);
  if (!scenario) return undefined;
  // A file of all the encounters holds a picture for each.
  let lifted = liftPicture(scenario.text);
  for (; lifted.image; lifted = liftPicture(lifted.text)) pictures.set(lifted.image.key, blobOf(lifted.image.dataUrl));
  // A replay keeps to its own copies, also once it is rerolled or edited.
  const others = isRecording(scenario.text) ? [] : own.filter((source) => source !== scenario);
  return {
    ...scenario,
    text: lifted.text,
    rulesFiles: Object.fromEntries(others.map(({ file, text }) => [file, text])),
  };
}

export const JOBS = {
  /** Creatures join the open scenario. A picture does so if it is asked for, and otherwise starts a map of its own. */
  async read(files: readonly File[], open: Source | undefined, wantsPicture: boolean): Promise<ImportResult> {
    const pictures = new Map<string, Blob>();
    const { own, parts } = await sortFiles(files);
    const source = sourceOf(own, pictures);
    if (parts.length === 0) return { source, changes: [], pictures, accounts: [] };
    const scene = parts.find(({ content }) => content.is === "scene");
    if (source) scene?.account.refuse(`a scenario has one map, and ${source.file} is one already`);
    const isNew = scene || (!wantsPicture && parts.some(({ content }) => content.is === "picture"));
    const base = source ?? (isNew ? undefined : open);
    const into = base && scenarioOf(base);
    const { scenario, image, accounts } = assemble(parts, { into });
    if (image) pictures.set(pictureKey(image), blobOf(image));
    if (into) return { source, changes: changesBetween(into, scenario), pictures, accounts };
    const file = `${(scenario.file ?? "imported").replace(/\.\w+$/, "")}.yaml`;
    return { source: { file, text: writeImported(scenario) }, changes: [], pictures, accounts };
  },

  async decode(picture: Blob): Promise<ImageBitmap> {
    const whole = await createImageBitmap(picture);
    const scale = MOST_PIXELS / Math.max(whole.width, whole.height);
    if (scale >= 1) return transfer(whole, [whole]);
    const [resizeWidth, resizeHeight] = [whole.width, whole.height].map((side) =>
      Math.max(1, Math.round(side * scale)),
    );
    return createImageBitmap(whole, { resizeWidth, resizeHeight, resizeQuality: "medium" }).finally(() =>
      whole.close(),
    );
  },
};
