import { base64 } from "@scure/base";
import { imageMeta } from "image-meta";
import { LIMITS } from "../scenario/limits.ts";
import type { Pair } from "./draft.ts";

export interface Image {
  readonly dataUrl: string;
  /** Its width and height as it is shown. */
  readonly pixels: Pair;
}

const SIGNATURES = { png: /^\x89PNG/, jpeg: /^\xff\xd8\xff/, webp: /^RIFF.{4}WEBP/s };

/** The first bytes as text, for matching against a signature. */
export function headOf(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes.subarray(0, 16));
}

export function imageType(bytes: Uint8Array): string | undefined {
  return Object.entries(SIGNATURES).find(([, signature]) => signature.test(headOf(bytes)))?.[0];
}

/** A picture, or the reason why these bytes cannot be one. */
export function readImage(bytes: Uint8Array, encoded?: string): Image | string {
  const type = imageType(bytes);
  if (!type) return "it is no PNG, JPEG or WebP";
  if (bytes.length > LIMITS.pictureBytes) return `a picture takes at most ${LIMITS.pictureBytes / 1e6} MB`;
  const pixels = measure(bytes);
  if (!pixels) return `the ${type.toUpperCase()} is damaged: its size cannot be read`;
  if (isCutShort(type, bytes)) return `the ${type.toUpperCase()} is cut short; copy or export it again`;
  if (Math.max(...pixels) > LIMITS.pictureSide || pixels[0] * pixels[1] > LIMITS.picturePixels)
    return `it is ${pixels.join(" by ")} pixels; the limit is ${LIMITS.picturePixels / 1e6} million, and ${LIMITS.pictureSide} a side`;
  return { dataUrl: `data:image/${type};base64,${encoded ?? toBase64(bytes)}`, pixels };
}

/** The same, for base64 with or without the start of a data URL. */
export function readBase64Image(written: string): Image | string {
  const encoded = written.replace(/^data:[^,]{0,100},/, "").replace(/\s+/g, "");
  let bytes: Uint8Array;
  try {
    bytes = fromBase64(encoded);
  } catch {
    return "its data is damaged";
  }
  return readImage(bytes, encoded);
}

function measure(bytes: Uint8Array): Pair | undefined {
  try {
    const { width, height, orientation = 1 } = imageMeta(bytes);
    if (!width || !height) return undefined;
    // A photograph may be stored on its side, and browsers turn it upright.
    return orientation >= 5 ? [height, width] : [width, height];
  } catch {
    return undefined;
  }
}

function isCutShort(type: string, bytes: Uint8Array): boolean {
  if (type === "webp") return new DataView(bytes.buffer, bytes.byteOffset).getUint32(4, true) + 8 > bytes.length;
  const ending = type === "png" ? [0x49, 0x45, 0x4e, 0x44] : [0xff, 0xd9];
  return bytes.findLastIndex((_, at) => ending.every((byte, i) => bytes[at + i] === byte)) < 0;
}

export function toBase64(bytes: Uint8Array): string {
  return base64.encode(bytes);
}

/** As lenient as a browser. The library refuses missing padding and stray bits in the last digit, so the end is filled up. */
export function fromBase64(encoded: string): Uint8Array<ArrayBuffer> {
  const digits = encoded.length - (encoded.endsWith("==") ? 2 : encoded.endsWith("=") ? 1 : 0);
  const filled = encoded.slice(0, digits).padEnd(4 * Math.ceil(digits / 4), "A");
  return base64.decode(filled).subarray(0, Math.floor((3 * digits) / 4)) as Uint8Array<ArrayBuffer>;
}
