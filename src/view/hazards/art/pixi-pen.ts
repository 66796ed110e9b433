import { Container, type Sprite, type Texture } from "pixi.js";
import { centred, Pool } from "../../drawing/pixi.ts";
import { stencil } from "../../drawing/textures.ts";
import type { DrawStamp } from "./art.ts";
import { STAMPS, type Stamp } from "./stamps.ts";

/** They outlive a fight's layers, as the stencils do. */
const textures = new Map<Stamp, Texture>();

function textureFor(stamp: Stamp): Texture {
  const texture = textures.get(stamp) ?? stencil(STAMPS[stamp][0], STAMPS[stamp][1]);
  textures.set(stamp, texture);
  return texture;
}

/** Draws stamps as sprites, which are used again in each frame. */
export class StampSprites {
  readonly root = new Container();
  private readonly pool = new Pool<Sprite>(this.root, () => centred(textureFor("glow")));

  readonly drawStamp: DrawStamp = (stamp, { x, y, size, height = size, turn = 0, tint = 0xffffff, alpha }) => {
    if (alpha < 0.01 || size < 0.01) return;
    const [sprite, [pixels]] = [this.pool.take(), STAMPS[stamp]];
    sprite.texture = textureFor(stamp);
    sprite.position.set(x, y);
    sprite.scale.set(size / pixels, height / pixels);
    sprite.rotation = turn;
    sprite.alpha = Math.min(1, alpha);
    if (sprite.tint !== tint) sprite.tint = tint;
  };

  finish(): void {
    this.pool.finish();
  }
}
