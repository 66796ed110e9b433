import { ImageSource, Sprite, Texture } from "pixi.js";
import type { Picture } from "../../scenario/picture.ts";

/** The one decoded picture. It outlives a fight's layers, so that an edit does not upload it again. */
let decoded: { readonly key: string; readonly texture: Texture } | undefined;

/** The bitmap must be within every device's limit on a texture. */
export function setBackdrop(key: string, bitmap: ImageBitmap): void {
  decoded?.texture.destroy(true);
  decoded = { key, texture: new Texture({ source: new ImageSource({ resource: bitmap, autoGenerateMipmaps: true }) }) };
}

/** The map's own picture, once it has been decoded. Its lengths are in cells. */
export class Backdrop {
  readonly root = new Sprite();
  private readonly picture: Picture | undefined;

  constructor(picture: Picture | undefined) {
    this.picture = picture;
  }

  draw(): void {
    const { root, picture } = this;
    const texture = decoded && decoded.key === picture?.image ? decoded.texture : undefined;
    root.visible = texture !== undefined;
    if (!texture || !picture) return;
    root.texture = texture;
    root.position.copyFrom(picture.from);
    root.setSize(picture.to.x - picture.from.x, picture.to.y - picture.from.y);
  }
}
