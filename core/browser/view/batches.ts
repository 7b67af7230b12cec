import type { Atlas, Sheet } from './atlas.ts';
import { INK } from './colors.ts';
import { Quads } from './quads.ts';

/** A flame's brightness, from -1 to 1. Neighbouring flames differ by `phase`. */
const gutter = (time: number, phase: number): number =>
  0.5 * Math.sin(time * 7.3 + phase) +
  0.3 * Math.sin(time * 12.9 + phase * 1.7) +
  0.2 * Math.sin(time * 23.1 + phase * 2.3);

/** The batches that one frame of a room is drawn into. */
export class Batches {
  readonly atlas: Atlas;
  /** These three are lit by `lights`. */
  readonly rock: Quads;
  readonly tiles: Quads;
  readonly shadows: Quads;
  readonly lights: Quads;
  /** The rest keep their own colours, so that what matters to play is never lost in the dark. */
  readonly fittings: Quads;
  readonly bodies: Quads;
  readonly glows: Quads;
  time = 0;
  /** The player's setting: it scales flashes and flicker. */
  flash = 1;

  constructor(atlas: Atlas) {
    this.atlas = atlas;
    this.rock = new Quads(atlas.dot);
    this.tiles = new Quads(atlas.dot, 'still');
    this.shadows = new Quads(atlas.dot);
    this.lights = new Quads(atlas.dot);
    this.fittings = new Quads(atlas.dot);
    this.bodies = new Quads(atlas.dot);
    this.glows = new Quads(atlas.dot, 'add');
  }

  light(x: number, y: number, radius: number, rgb: number, strength: number, glow: number): void {
    const { halo } = this.atlas;
    this.lights.addCentred(halo, x, y, radius * 2, radius * 1.8, rgb, strength);
    if (glow > 0) this.glows.addCentred(halo, x, y, radius * 0.6 + 6, radius * 0.6 + 6, rgb, glow * strength);
  }

  /** The light of a sprite, if it has one. */
  shine({ sprite: { light }, lightColor }: Sheet, x: number, y: number, strength = 1, phase = 0): void {
    if (!light) return;
    const waver = light.flicker > 0 ? light.flicker * this.flash * gutter(this.time, phase) : 0;
    this.light(
      x,
      y,
      light.radius * (1 + waver * 0.1),
      lightColor,
      strength * (0.92 + waver * 0.16),
      light.glow,
    );
  }

  shadow(x: number, y: number, width: number, opacity: number): void {
    const even = Math.round(width / 2) * 2;
    const height = Math.max(2, Math.round(even / 5) * 2);
    if (even > 0)
      this.shadows.addCentred(this.atlas.disc, x, Math.round(y) + 1, even, height, INK, opacity * 0.55);
  }

  flush(): void {
    for (const quads of [this.rock, this.shadows, this.lights, this.fittings, this.bodies, this.glows])
      quads.flush();
  }
}
