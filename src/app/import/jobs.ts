import { transfer } from "comlink";
import { Account } from "../../importers/account.ts";
import type { Part } from "../../importers/import.ts";
import { checkImportSize, recognise } from "../../importers/recognise.ts";
import { isRecording } from "../../replay/recording.ts";
import { LIMITS } from "../../scenario/limits.ts";
import { liftPicture } from "../../scenario/picture.ts";
import { checkFileSize, decode } from "../../scenario/text/read.ts";
import type { Source } from "../encounter/source.ts";
import { isPage, sourceInPage } from "../export/page-file.ts";
import { readBackup } from "../keep/backup-file.ts";
import { type Assembled, assembleImport, type Open } from "./assembling.ts";
import { type Offered, offeredIn, type Picked, withPicked } from "./bestiaries.ts";
import { blobOf } from "./data-url.ts";
import { shrink } from "./shrink.ts";

// The slow parts of importing. They run in a worker.

/** Every device that has WebGL takes a texture of this size. */
const MOST_PIXELS = 4096;

/** What the GM has said about some files. */
export interface Asked {
  /** Whether a picture is for the open map. By default it is if that lacks its own. */
  readonly forPicture?: boolean;
  readonly floor?: string;
  readonly picked?: Picked;
}

export interface ImportResult extends Assembled {
  /** Any more scenarios among the files. */
  readonly others?: readonly Source[];
  readonly pictures: ReadonlyMap<string, Blob>;
  /** If the files hold many creatures, nothing is imported until some of these are picked. */
  readonly offered?: readonly Offered[];
}

/** Sorts files into Stormgrid's own, which stay as text, and other tools'. */
async function sortFiles(files: readonly File[], floor: string | undefined): Promise<{ own: Source[]; parts: Part[] }> {
  const own: Source[] = [];
  const parts: Part[] = [];
  for (const file of files) {
    const account = new Account(file.name);
    const start = await file.slice(0, 100).text();
    if (isPage(start) || isRecording(start)) {
      // The largest replay can be saved with the largest picture in it.
      checkFileSize(file.size, file.name, LIMITS.replayBytes + LIMITS.importBytes);
      const text = decode(new Uint8Array(await file.arrayBuffer()), file.name);
      const source = isPage(start) ? sourceInPage(text) : { file: file.name, text };
      own.push(source ?? account.refuse("this web page holds no fight, or was cut short"));
      continue;
    }
    checkImportSize(file.size, account);
    const bytes = new Uint8Array(await file.arrayBuffer());
    // A rules file has no key that it must have, so only its name tells it from a file that is not known.
    const isOwn = /\.ya?ml$/i.test(file.name) || /^\s*\{\s*"stormgrid"/.test(start);
    try {
      const content = recognise(bytes, { floor }, account);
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

/** A file that another names is there as house rules, unless it is a replay or has a map. Each of the rest is a scenario. */
function sourcesOf(own: readonly Source[], pictures: Map<string, Blob>): Source[] {
  const hasMap = ({ text }: Source): boolean => isRecording(text) || /(^|[{,])[ \t]*["']?map["']?\s*:/im.test(text);
  const isNamed = (one: Source): boolean => own.some((other) => other !== one && other.text.includes(one.file));
  const scenarios = [...own.filter(hasMap), ...own.filter((one) => !hasMap(one) && !isNamed(one))];
  const rules = own.filter((one) => !scenarios.includes(one));
  return (scenarios.length > 0 ? scenarios : own.slice(0, 1)).map((scenario) => {
    const { text, image } = liftPicture(scenario.text);
    if (image) pictures.set(image.key, blobOf(image.dataUrl));
    // A replay keeps to its own copies, also once it is rerolled or edited.
    const named = isRecording(text) ? [] : rules.map((one) => [one.file, one.text]);
    return { ...scenario, text, rulesFiles: Object.fromEntries(named) };
  });
}

export const JOBS = {
  async read(files: readonly File[], open?: Open, { forPicture, floor, picked }: Asked = {}): Promise<ImportResult> {
    const pictures = new Map<string, Blob>();
    const { own, parts } = await sortFiles(files, floor);
    const offered = picked ? [] : offeredIn(parts);
    if (offered.length > 0) return { offered, changes: [], pictures };
    const sources = sourcesOf(own, pictures);
    const [source, others] = [sources.at(0), sources.slice(1)];
    if (parts.length === 0) return { source, others, changes: [], pictures };
    const taken = picked ? withPicked(parts, picked) : parts;
    return { ...(await assembleImport(taken, source, open, forPicture, pictures)), others, pictures };
  },

  shrink,

  readBackup,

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
