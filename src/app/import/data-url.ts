import { fromBase64, toBase64 } from "../../importers/image.ts";

export function blobOf(dataUrl: string): Blob {
  const comma = dataUrl.indexOf(",");
  return new Blob([fromBase64(dataUrl.slice(comma + 1))], { type: dataUrl.slice(5, dataUrl.indexOf(";")) });
}

export async function dataUrlOf(blob: Blob): Promise<string> {
  return `data:${blob.type};base64,${toBase64(new Uint8Array(await blob.arrayBuffer()))}`;
}
