import type { EffectDocument } from '../../engine/kinds/schemas.gen.ts';
import type { Batches } from './batches.ts';
import { opacityOf, rgbOf } from './colors.ts';

type Burst = EffectDocument['particles'][number];

/** Past this many, a new speck takes the place of an old one. */
const MOST_PARTICLES = 4096;
/** The share of its speed that a speck keeps when it hits the floor. */
const BOUNCE = 0.4;

/** A speck's numbers lie side by side in one array, at these offsets. Z is its height above the floor. */
const [X, Y, Z, VX, VY, VZ, AGE, LIFE, SIZE, OPACITY, RGB, DRAG, GRAVITY, GLOWS, STRIDE] = Array(15).keys();

const between = (least: number, most: number): number => least + Math.random() * (most - least);

/** Specks that fly, fall, bounce and fade. They exist only on the page. */
export class Particles {
  readonly #specks = new Float32Array(MOST_PARTICLES * STRIDE);
  count = 0;

  clear(): void {
    this.count = 0;
  }

  burst(burst: Burst, x: number, y: number, angle: number): void {
    const specks = this.#specks;
    const colors = burst.colors.map(rgbOf);
    const opacities = burst.colors.map(opacityOf);
    for (let made = 0; made < burst.count; made++) {
      const at =
        STRIDE * (this.count < MOST_PARTICLES ? this.count++ : Math.floor(Math.random() * MOST_PARTICLES));
      const heading = angle + (between(-0.5, 0.5) * burst.spread * Math.PI) / 180;
      const away = burst.radius * Math.sqrt(Math.random());
      const speed = burst.speed * between(0.3, 1);
      const color = Math.floor(Math.random() * colors.length);
      specks[at + X] = x + Math.cos(heading) * away;
      specks[at + Y] = y + Math.sin(heading) * away;
      specks[at + Z] = burst.height;
      specks[at + VX] = Math.cos(heading) * speed;
      specks[at + VY] = Math.sin(heading) * speed;
      specks[at + VZ] = burst.rise * between(0.4, 1);
      specks[at + AGE] = 0;
      specks[at + LIFE] = burst.seconds * between(0.5, 1);
      specks[at + SIZE] = between(1, burst.size + 0.99);
      specks[at + OPACITY] = opacities[color];
      specks[at + RGB] = colors[color];
      specks[at + DRAG] = burst.drag;
      specks[at + GRAVITY] = burst.gravity;
      specks[at + GLOWS] = Number(burst.glow);
    }
  }

  /** Moves each speck on by some seconds, and draws it. */
  draw({ atlas, bodies, glows }: Batches, seconds: number): void {
    const specks = this.#specks;
    for (let at = (this.count - 1) * STRIDE; at >= 0; at -= STRIDE) {
      specks[at + AGE] += seconds;
      const left = 1 - specks[at + AGE] / specks[at + LIFE];
      if (!(left > 0)) {
        const last = --this.count * STRIDE;
        specks.copyWithin(at, last, last + STRIDE);
        continue;
      }
      const kept = Math.max(0, 1 - specks[at + DRAG] * seconds);
      specks[at + VX] *= kept;
      specks[at + VY] *= kept;
      if (specks[at + GRAVITY] === 0) specks[at + VZ] *= kept;
      else specks[at + VZ] -= specks[at + GRAVITY] * seconds;
      specks[at + X] += specks[at + VX] * seconds;
      specks[at + Y] += specks[at + VY] * seconds;
      specks[at + Z] += specks[at + VZ] * seconds;
      if (specks[at + Z] < 0) {
        specks[at + Z] = 0;
        specks[at + VZ] *= -BOUNCE;
      }
      const size = Math.max(1, Math.floor(specks[at + SIZE] * (0.5 + left / 2)));
      const quad = (specks[at + GLOWS] ? glows : bodies).add(
        atlas.dot,
        Math.round(specks[at + X] - size / 2),
        Math.round(specks[at + Y] - specks[at + Z] - size / 2),
        specks[at + RGB] | 0,
        specks[at + OPACITY] * Math.min(1, left * 3),
      );
      quad.scaleX = quad.scaleY = size;
    }
  }
}
