/** A canvas whose WebGL context is lost takes every call, and stays empty. */
export function checkDrawn(canvas: HTMLCanvasElement): HTMLCanvasElement {
  if ((canvas.getContext("webgl2") ?? canvas.getContext("webgl"))?.isContextLost())
    throw new Error("No picture was saved: the browser has stopped drawing the map. Reload the page, and try again.");
  return canvas;
}

export function pixelsOf(canvas: HTMLCanvasElement): ImageData {
  const pixels = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height);
  if (!pixels) throw new Error("This browser could not make the picture.");
  return pixels;
}

export async function bytesOf(canvas: HTMLCanvasElement, type = "image/png"): Promise<Uint8Array<ArrayBuffer>> {
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, type, 0.9));
  if (!blob) throw new Error("This browser could not make the picture.");
  return new Uint8Array(await blob.arrayBuffer());
}
