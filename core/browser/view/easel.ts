import { Container, Graphics, Sprite, Texture } from 'pixi.js';
import { animationOf, frameAt } from '../../engine/art/sprites.ts';
import type { Shape } from '../../engine/maths/shapes.ts';
import type { Paint } from '../../engine/scene/draw.ts';
import type { Command } from '../../engine/scene/scene.ts';
import type { Atlas } from './atlas.ts';
import { opacityOf, rgbOf } from './colors.ts';
import type { Lettering } from './lettering.ts';

type CommandOf<T> = Extract<Command, { type: T }>;

const ALIGN = { left: 0, center: 0.5, right: 1 };
/** Nothing wider than this can show both of its edges, and tracing it would take long. */
const LARGEST_RADIUS = 2000;

function colour(node: Container, color = '#ffffff', opacity = 1): void {
  node.tint = rgbOf(color);
  node.alpha = Math.max(0, Math.min(1, opacityOf(color) * opacity));
}

/** Shows one layer's draw commands, reusing the last frame's pixi.js objects in order. */
export class Easel {
  readonly node = new Container();
  readonly #atlas: Atlas;
  readonly #lettering: Lettering;
  readonly #sprites: Sprite[] = [];
  readonly #curves: { readonly graphics: Graphics; key: string }[] = [];
  #spriteCount = 0;
  #curveCount = 0;

  constructor(atlas: Atlas, lettering: Lettering) {
    this.#atlas = atlas;
    this.#lettering = lettering;
  }

  show(commands: readonly Command[]): void {
    this.#spriteCount = this.#curveCount = 0;
    for (const command of commands) {
      if (command.type === 'sprite') this.#sprite(command);
      else if (command.type === 'rect')
        this.#box(command.x, command.y, command.width, command.height, 0, command);
      else if (command.type === 'line') this.#line(command);
      else if (command.type === 'shape') this.#shape(command.shape, command);
      else this.#text(command);
    }
    const shown = this.#spriteCount + this.#curveCount;
    if (shown < this.node.children.length) this.node.removeChildren(shown);
  }

  destroy(): void {
    for (const node of [...this.#sprites, ...this.#curves.map(({ graphics }) => graphics), this.node])
      node.destroy();
  }

  #append(node: Container): void {
    const index = this.#spriteCount + this.#curveCount;
    if (this.node.children[index] === node) return;
    if (index < this.node.children.length) this.node.removeChildren(index);
    this.node.addChild(node);
  }

  #picture(
    texture: Texture,
    x: number,
    y: number,
    scaleX: number,
    scaleY: number,
    angle = 0,
    anchorX = 0,
    anchorY = 0,
  ): Sprite {
    this.#sprites[this.#spriteCount] ??= new Sprite({ roundPixels: true });
    const sprite = this.#sprites[this.#spriteCount];
    this.#append(sprite);
    this.#spriteCount++;
    sprite.texture = texture;
    sprite.position.set(x, y);
    sprite.scale.set(scaleX, scaleY);
    sprite.anchor.set(anchorX, anchorY);
    sprite.rotation = angle;
    return sprite;
  }

  #sprite({
    sprite,
    x,
    y,
    animation,
    time = 0,
    flip,
    angle,
    scale = 1,
    tint,
    opacity,
  }: CommandOf<'sprite'>): void {
    const sheet = this.#atlas.find(sprite);
    if (!sheet) return;
    const { width, height } = sheet.sprite;
    const texture =
      sheet.frames[frameAt(animationOf(sheet.sprite, animation) ?? animationOf(sheet.sprite, 'idle'), time)];
    const picture = this.#picture(
      texture,
      x,
      y,
      flip ? -scale : scale,
      scale,
      angle,
      (width >> 1) / width,
      (height >> 1) / height,
    );
    colour(picture, tint, opacity);
  }

  /** A rectangle, turned about its top left corner. */
  #box(
    x: number,
    y: number,
    width: number,
    height: number,
    angle: number,
    { fill, outline, opacity }: Paint,
  ): void {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const bar = (along: number, down: number, length: number, depth: number, color: string): void => {
      if (length <= 0 || depth <= 0) return;
      const picture = this.#picture(
        Texture.WHITE,
        x + along * cos - down * sin,
        y + along * sin + down * cos,
        length,
        depth,
        angle,
      );
      colour(picture, color, opacity);
    };
    if (fill) bar(0, 0, width, height, fill);
    if (!outline) return;
    bar(0, 0, width, Math.min(1, height), outline);
    if (height > 1) bar(0, height - 1, width, 1, outline);
    bar(0, 1, Math.min(1, width), height - 2, outline);
    if (width > 1) bar(width - 1, 1, 1, height - 2, outline);
  }

  /** It covers the pixels at both of its ends. */
  #line({ x, y, x2, y2, color }: CommandOf<'line'>): void {
    const length = Math.hypot(x2 - x, y2 - y) + 1;
    colour(
      this.#picture(
        Texture.WHITE,
        x + 0.5,
        y + 0.5,
        length,
        1,
        Math.atan2(y2 - y, x2 - x),
        0.5 / length,
        0.5,
      ),
      color,
    );
  }

  #shape(shape: Shape, paint: Paint): void {
    if (shape.type === 'lane') {
      const { x, y, angle, length, width } = shape;
      this.#box(
        x + (Math.sin(angle) * width) / 2,
        y - (Math.cos(angle) * width) / 2,
        length,
        width,
        angle,
        paint,
      );
      return;
    }
    if (paint.fill) colour(this.#curve(shape, false), paint.fill, paint.opacity);
    if (paint.outline) colour(this.#curve(shape, true), paint.outline, paint.opacity);
  }

  /** A white circle or sector, traced again only when its size changes. */
  #curve(shape: Exclude<Shape, { type: 'lane' }>, hollow: boolean): Graphics {
    this.#curves[this.#curveCount] ??= { graphics: new Graphics(), key: '' };
    const curve = this.#curves[this.#curveCount];
    const { graphics } = curve;
    this.#append(graphics);
    this.#curveCount++;
    const radius = Math.max(0.5, Math.min(LARGEST_RADIUS, Math.round(shape.radius)));
    const spread = shape.type === 'arc' ? Math.max(0, shape.spread) : Infinity;
    const key = `${radius} ${spread} ${hollow}`;
    if (key !== curve.key) {
      curve.key = key;
      graphics.clear();
      if (spread >= 2 * Math.PI) graphics.circle(0, 0, radius);
      else
        graphics
          .moveTo(0, 0)
          .arc(0, 0, radius, -spread / 2, spread / 2)
          .closePath();
      if (hollow) graphics.stroke({ color: 0xffffff, width: 1, alignment: 1 });
      else graphics.fill(0xffffff);
    }
    graphics.position.set(Math.round(shape.x), Math.round(shape.y));
    graphics.rotation = shape.type === 'arc' ? shape.angle : 0;
    return graphics;
  }

  #text(command: CommandOf<'text'>): void {
    if (command.text.trim() === '') return;
    const pixel = this.#lettering.pixelOf(command);
    const texture = this.#lettering.textureOf(command.text, command);
    const picture = this.#picture(
      texture,
      command.x,
      command.y,
      pixel,
      pixel,
      0,
      ALIGN[command.align ?? 'left'],
    );
    colour(picture, command.color ?? '#f7f3e3', command.opacity);
  }
}
