import type { EffectDocument } from '../../engine/kinds/schemas.gen.ts';
import type { Batches } from './batches.ts';
import { opacityOf, rgbOf } from './colors.ts';

type Burst = EffectDocument['particles'][number];

/** Past this many, a new speck takes the place of an old one. */
const MOST_PARTICLES = 4096;
/** The share of its speed that a speck keeps when it hits the floor. */
const BOUNCE = 0.4;

class Speck {
  burst: Burst;
  x = 0.5;
  y = 0.5;
  /** Height above the floor. */
  z = 0.5;
  vx = 0.5;
  vy = 0.5;
  vz = 0.5;
  age = 0.5;
  life = 0.5;
  size = 0.5;
  opacity = 0.5;
  rgb = 0;

  constructor(burst: Burst) {
    this.burst = burst;
  }
}

const between = (least: number, most: number): number => least + Math.random() * (most - least);

/** Specks that fly, fall, bounce and fade. They exist only on the page. */
export class Particles {
  readonly #specks: Speck[] = [];
  count = 0;

  clear(): void {
    this.count = 0;
  }

  burst(burst: Burst, x: number, y: number, angle: number): void {
    for (let made = 0; made < burst.count; made++) {
      const index = this.count < MOST_PARTICLES ? this.count++ : Math.floor(Math.random() * MOST_PARTICLES);
      this.#specks[index] ??= new Speck(burst);
      const speck = this.#specks[index];
      const heading = angle + (between(-0.5, 0.5) * burst.spread * Math.PI) / 180;
      const away = burst.radius * Math.sqrt(Math.random());
      const speed = burst.speed * between(0.3, 1);
      const color = burst.colors[Math.floor(Math.random() * burst.colors.length)];
      speck.burst = burst;
      speck.x = x + Math.cos(heading) * away;
      speck.y = y + Math.sin(heading) * away;
      speck.z = burst.height;
      speck.vx = Math.cos(heading) * speed;
      speck.vy = Math.sin(heading) * speed;
      speck.vz = burst.rise * between(0.4, 1);
      speck.age = 0;
      speck.life = burst.seconds * between(0.5, 1);
      speck.size = between(1, burst.size + 0.99);
      speck.rgb = rgbOf(color);
      speck.opacity = opacityOf(color);
    }
  }

  /** Moves each speck on by some seconds, and draws it. */
  draw({ atlas, bodies, glows }: Batches, seconds: number): void {
    const specks = this.#specks;
    for (let index = this.count - 1; index >= 0; index--) {
      const speck = specks[index];
      speck.age += seconds;
      if (speck.age >= speck.life) {
        specks[index] = specks[--this.count];
        specks[this.count] = speck;
        continue;
      }
      const { drag, gravity, glow } = speck.burst;
      const kept = Math.max(0, 1 - drag * seconds);
      speck.vx *= kept;
      speck.vy *= kept;
      speck.vz = gravity === 0 ? speck.vz * kept : speck.vz - gravity * seconds;
      speck.x += speck.vx * seconds;
      speck.y += speck.vy * seconds;
      speck.z += speck.vz * seconds;
      if (speck.z < 0) {
        speck.z = 0;
        speck.vz *= -BOUNCE;
      }
      const left = 1 - speck.age / speck.life;
      const size = Math.max(1, Math.floor(speck.size * (0.5 + left / 2)));
      const opacity = speck.opacity * Math.min(1, left * 3);
      const quad = (glow ? glows : bodies).add(
        atlas.dot,
        Math.round(speck.x - size / 2),
        Math.round(speck.y - speck.z - size / 2),
        speck.rgb,
        opacity,
      );
      quad.scaleX = quad.scaleY = size;
    }
  }
}
