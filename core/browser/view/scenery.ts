import type { Placement } from '../../engine/art/placement.ts';
import { animationOf, frameAt } from '../../engine/art/sprites.ts';
import type { TilesetDocument } from '../../engine/kinds/schemas.gen.ts';
import type { Point } from '../../engine/maths/geometry.ts';
import { SCREEN } from '../../engine/scene/draw.ts';
import type { Sheet } from './atlas.ts';
import type { Batches } from './batches.ts';
import { channelsOf, rgbOf, WHITE } from './colors.ts';
import type { Quads } from './quads.ts';
import type { Spectacle } from './spectacle.ts';

/** A placement that is drawn afresh on each frame, because it moves, shines or stands among the actors. */
interface Fitting {
  readonly placement: Placement;
  readonly sheet: Sheet;
  /** Where its flame is, and the y of its foot. */
  readonly heart: Point;
  readonly foot: number;
  tint: number;
}

/** The light that falls on something that stands, which is not part of the lit ground. */
function tintAt({ heart }: Fitting, lamps: readonly Fitting[], ambient: string): number {
  let color = channelsOf(rgbOf(ambient));
  for (const lamp of lamps) {
    const share =
      1 - Math.hypot(lamp.heart.x - heart.x, lamp.heart.y - heart.y) / (lamp.sheet.sprite.light?.radius ?? 1);
    if (share > 0)
      color = channelsOf(lamp.sheet.lightColor).map((lit, c) => color[c] + (lit - color[c]) * share);
  }
  const brightest = Math.max(...color, 0.45);
  return color.reduce((rgb, channel) => (rgb << 8) | (255 * (0.5 + (0.5 * channel) / brightest)), 0);
}

/** The current stage: tiles that are sent to the graphics card once, and the fittings among them. */
export class Scenery {
  readonly tileset: TilesetDocument | undefined;
  readonly #batches: Batches;
  readonly #flat: Fitting[] = [];
  readonly #standing: Fitting[] = [];
  readonly #floor: Placement[] = [];
  #camera: Point = { x: 0, y: 0 };
  #nextStanding = 0;

  constructor(batches: Batches, placements: readonly Placement[], tileset?: TilesetDocument) {
    const { atlas, tiles } = batches;
    this.#batches = batches;
    this.tileset = tileset;
    for (const placement of placements) {
      const { x, y, part, layer } = placement;
      const sheet = atlas.find(placement.sprite, placement.tileset);
      if (!sheet) continue;
      if (layer === 'floor') this.#floor.push(placement);
      if (layer !== 'standing' && !placement.animation && !sheet.sprite.light) {
        tiles.add(atlas.partOf(sheet, placement, placement.frame), x, y);
        continue;
      }
      const heart = { x: x + part.width / 2, y: y + part.height * 0.4 };
      const fitting = { placement, sheet, heart, foot: y + part.height - 3, tint: WHITE };
      (layer === 'standing' ? this.#standing : this.#flat).push(fitting);
    }
    tiles.flush();
    tiles.node.update();
    const fittings = [...this.#flat, ...this.#standing];
    const lamps = fittings.filter(({ sheet }) => sheet.sprite.light);
    for (const fitting of fittings)
      if (tileset && !fitting.sheet.sprite.light) fitting.tint = tintAt(fitting, lamps, tileset.ambient);
  }

  /** Somewhere over the floor, for ambience. */
  anywhere(): Point | undefined {
    return this.#floor[Math.floor(Math.random() * this.#floor.length)];
  }

  /** Draws what lies behind the actors. `standUpTo` draws the rest. */
  draw(camera: Point, spectacle: Spectacle): void {
    this.#camera = camera;
    this.#nextStanding = 0;
    this.#drawRock();
    for (const fitting of this.#flat) this.#drawFitting(fitting, this.#batches.fittings, spectacle);
  }

  /** Draws the standing decor that is further back than y and not yet drawn. */
  standUpTo(y: number, spectacle: Spectacle): void {
    while (this.#nextStanding < this.#standing.length && this.#standing[this.#nextStanding].foot <= y)
      this.#drawFitting(this.#standing[this.#nextStanding++], this.#batches.bodies, spectacle);
  }

  #drawRock(): void {
    const sheet = this.#batches.atlas.find(this.tileset?.rock, this.tileset?.id);
    if (!sheet) return;
    const { width, height } = sheet.sprite;
    const camera = this.#camera;
    for (let row = Math.floor(camera.y / height); row * height < camera.y + SCREEN.height; row++) {
      for (let column = Math.floor(camera.x / width); column * width < camera.x + SCREEN.width; column++) {
        const frame = Math.abs(row * 7 + column * 3 + row * column) % sheet.frames.length;
        this.#batches.rock.add(sheet.frames[frame], column * width, row * height);
      }
    }
  }

  #drawFitting({ placement, sheet, heart, tint }: Fitting, quads: Quads, spectacle: Spectacle): void {
    const batches = this.#batches;
    const { sprite } = sheet;
    const reach = Math.max(sprite.light?.radius ?? 0, sprite.width, sprite.height);
    const x = heart.x - this.#camera.x;
    const y = heart.y - this.#camera.y;
    if (x < -reach || y < -reach || x > SCREEN.width + reach || y > SCREEN.height + reach) return;
    const phase = heart.x * 0.37 + heart.y * 0.91;
    const animation = animationOf(sprite, placement.animation);
    const frame = animation ? frameAt(animation, batches.time + Math.abs(phase)) : placement.frame;
    quads.add(batches.atlas.partOf(sheet, placement, frame), placement.x, placement.y, tint);
    batches.shine(sheet, heart.x, heart.y, 1, phase);
    if (sprite.trail) spectacle.shed(sprite.trail, heart.x, heart.y);
  }
}
