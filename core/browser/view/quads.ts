import { type IParticle, ParticleContainer, type Texture } from 'pixi.js';
import type { Point } from '../../engine/maths/geometry.ts';

/**
 * Pictures from the atlas, drawn in the order added and in one call. It is cleared and filled again for
 * each frame, reusing its particles, so that a frame allocates nothing.
 */
export class Quads {
  readonly node: ParticleContainer;
  readonly #pool: IParticle[] = [];
  readonly #shown: IParticle[] = [];
  #count = 0;

  /** A `still` batch is sent to the graphics card only when it is filled. */
  constructor(texture: Texture, mode: 'normal' | 'add' | 'still' = 'normal') {
    const live = mode !== 'still';
    this.node = new ParticleContainer({
      texture,
      blendMode: mode === 'add' ? 'add' : 'normal',
      dynamicProperties: { position: true, vertex: live, rotation: live, uvs: live, color: live },
    });
    this.node.particleChildren = this.#shown;
  }

  /** Places the top left of the texture. The caller may go on to anchor, scale and turn the result. */
  add(texture: Texture, x: number, y: number, rgb = 0xffffff, opacity = 1): IParticle {
    if (this.#count === this.#pool.length)
      this.#pool.push({
        texture,
        x: 0.5,
        y: 0.5,
        scaleX: 0.5,
        scaleY: 0.5,
        anchorX: 0.5,
        anchorY: 0.5,
        rotation: 0.5,
        color: 0,
      });
    const quad = this.#pool[this.#count];
    this.#shown[this.#count++] = quad;
    const alpha = opacity >= 1 ? 255 : opacity > 0 ? opacity * 255 : 0;
    quad.texture = texture;
    quad.x = x;
    quad.y = y;
    quad.scaleX = quad.scaleY = 1;
    quad.anchorX = quad.anchorY = quad.rotation = 0;
    quad.color = (alpha << 24) | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16);
    return quad;
  }

  /** Places the texture's `anchor`, about which it is mirrored and turned. */
  addAnchored(
    texture: Texture,
    anchor: Point,
    x: number,
    y: number,
    rgb: number,
    opacity: number,
    flip = false,
    angle = 0,
  ): IParticle {
    const quad = this.add(texture, Math.round(x), Math.round(y), rgb, opacity);
    quad.anchorX = anchor.x / texture.frame.width;
    quad.anchorY = anchor.y / texture.frame.height;
    quad.scaleX = flip ? -1 : 1;
    quad.rotation = angle;
    return quad;
  }

  /** Stretches the texture over a box with this middle. */
  addCentred(
    texture: Texture,
    x: number,
    y: number,
    width: number,
    height: number,
    rgb: number,
    opacity: number,
  ): void {
    const quad = this.add(texture, Math.round(x - width / 2), Math.round(y - height / 2), rgb, opacity);
    quad.scaleX = width / texture.frame.width;
    quad.scaleY = height / texture.frame.height;
  }

  /** Shows what was added since the last call. */
  flush(): void {
    if (this.#shown.length !== this.#count) this.#shown.length = this.#count;
    this.#count = 0;
  }
}
