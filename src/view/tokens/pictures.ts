import { ImageSource, Texture } from "pixi.js";
import { stencil } from "../drawing/textures.ts";
import type { TokenIcon } from "./icons.ts";

/** By data URL. They are small, and outlive a fight's layers so that an edit does not upload them again. */
const decoded = new Map<string, Texture>();

export function setTokenPicture(dataUrl: string, bitmap: ImageBitmap): void {
  decoded.set(dataUrl, new Texture({ source: new ImageSource({ resource: bitmap, autoGenerateMipmaps: true }) }));
}

/** Nothing until it has been decoded. */
export function tokenPicture(dataUrl: string | undefined): Texture | undefined {
  return dataUrl === undefined ? undefined : decoded.get(dataUrl);
}

const icons = new Map<TokenIcon, Texture>();

/** The icon in white, to be tinted. */
export function iconTexture(icon: TokenIcon): Texture {
  const texture =
    icons.get(icon) ??
    stencil(128, (brush) => {
      brush.transform(1 / 256, 0, 0, 1 / 256, -1, -1);
      for (const [, path] of icon.body.matchAll(/ d="([^"]+)"/g)) brush.fill(new Path2D(path));
    });
  icons.set(icon, texture);
  return texture;
}
