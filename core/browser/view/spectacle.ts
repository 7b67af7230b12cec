import { animationOf, frameAt } from '../../engine/art/sprites.ts';
import type { EffectDocument } from '../../engine/kinds/schemas.gen.ts';
import type { Point } from '../../engine/maths/geometry.ts';
import type { Cue } from '../../engine/run/state.ts';
import type { Batches } from './batches.ts';
import { rgbOf, WHITE } from './colors.ts';
import { Particles } from './particles.ts';

const MOST_PLAYING = 256;
const MOST_REMAINS = 64;
const TRAILS_A_SECOND = 10;
const ONE_SHOT_FPS = 20;
/** How high above the floor an effect's sprite is shown. */
const SPRITE_LIFT = 4;
/** Shake falls to about a third in this many seconds. */
const SHAKE_SECONDS = 0.12;

interface Playing extends Cue {
  readonly document: EffectDocument;
  age: number;
}

/** The effects under way: their particles, sprites, lights, remains, shake and flash. */
export class Spectacle {
  readonly particles = new Particles();
  /** The strongest flash of this frame. */
  readonly flash = { rgb: WHITE, opacity: 0 };
  readonly #batches: Batches;
  readonly #effects: ReadonlyMap<string, EffectDocument>;
  #playing: Playing[] = [];
  #remains: (Point & { readonly sprite: string; readonly pick: number })[] = [];
  #shake = 0;
  #seconds = 0;

  constructor(batches: Batches, effects: readonly EffectDocument[]) {
    this.#batches = batches;
    this.#effects = new Map(effects.map((effect) => [effect.id, effect]));
  }

  clear(): void {
    this.particles.clear();
    this.#playing = [];
    this.#remains = [];
  }

  /** Returns the id of the effect's sound, for the caller to play. */
  start(cue: Cue): string | undefined {
    const document = this.#effects.get(cue.effect);
    if (!document) return undefined;
    const { x, y } = cue;
    this.sprinkle(cue.effect, x, y, cue.angle);
    this.#shake = Math.max(this.#shake, document.shake);
    if ((document.sprite || document.light || document.flash) && this.#playing.length < MOST_PLAYING)
      this.#playing.push({ ...cue, document, age: 0 });
    if (
      document.remains &&
      this.#remains.push({ x, y, sprite: document.remains, pick: Math.random() }) > MOST_REMAINS
    )
      this.#remains.shift();
    return document.sound;
  }

  /** Only the effect's particles. */
  sprinkle(effect: string, x: number, y: number, angle = 0): void {
    for (const burst of this.#effects.get(effect)?.particles ?? []) this.particles.burst(burst, x, y, angle);
  }

  /** Call on each frame for whatever has a trail. */
  shed(effect: string, x: number, y: number): void {
    if (Math.random() < this.#seconds * TRAILS_A_SECOND) this.sprinkle(effect, x, y);
  }

  /** Begins a frame, and returns how far the camera is shaken. */
  advance(seconds: number, shakeSetting: number): Point {
    this.#seconds = seconds;
    const reach = seconds > 0 ? this.#shake * shakeSetting : 0;
    const heading = Math.random() * 2 * Math.PI;
    this.#shake *= Math.exp(-seconds / SHAKE_SECONDS);
    return { x: Math.round(Math.cos(heading) * reach), y: Math.round(Math.sin(heading) * reach) };
  }

  draw(): void {
    const { atlas, shadows } = this.#batches;
    for (const { sprite, x, y, pick } of this.#remains) {
      const sheet = atlas.find(sprite);
      if (sheet)
        shadows.addAnchored(
          sheet.frames[Math.floor(pick * sheet.frames.length)],
          sheet.middle,
          x,
          y,
          WHITE,
          1,
        );
    }
    this.flash.opacity = 0;
    this.#playing = this.#playing.filter((playing) => {
      const goesOn = [this.#drawSprite(playing), this.#drawLight(playing), this.#drawFlash(playing)];
      playing.age += this.#seconds;
      return goesOn.includes(true);
    });
    this.particles.draw(this.#batches, this.#seconds);
  }

  #drawSprite({ document, x, y, angle, age }: Playing): boolean {
    const sheet = this.#batches.atlas.find(document.sprite);
    if (!sheet) return false;
    const { sprite, frames, middle } = sheet;
    const animation = animationOf(sprite, 'idle');
    if (age >= (animation ? animation.frames.length / animation.fps : frames.length / ONE_SHOT_FPS))
      return false;
    const frame = animation ? frameAt(animation, age) : Math.floor(age * ONE_SHOT_FPS);
    const quad = this.#batches.bodies.addAnchored(
      frames[frame],
      middle,
      x,
      y - SPRITE_LIFT,
      WHITE,
      1,
      false,
      sprite.turns ? angle : 0,
    );
    // Turned to the west it would be upside down, and a downward cut would rise.
    if (sprite.turns && Math.cos(angle) < -0.01) quad.scaleY = -1;
    this.#batches.shine(sheet, x, y);
    return true;
  }

  #drawLight({ document: { light }, x, y, age }: Playing): boolean {
    if (!light || age >= light.seconds) return false;
    this.#batches.light(
      x,
      y - SPRITE_LIFT,
      light.radius,
      rgbOf(light.color),
      (1 - age / light.seconds) * this.#batches.flash,
      0.35,
    );
    return true;
  }

  #drawFlash({ document: { flash }, age }: Playing): boolean {
    if (!flash || age >= flash.rise + flash.seconds) return false;
    const share = age < flash.rise ? age / flash.rise : 1 - (age - flash.rise) / flash.seconds;
    const opacity = flash.opacity * share * this.#batches.flash;
    if (opacity > this.flash.opacity) Object.assign(this.flash, { rgb: rgbOf(flash.color), opacity });
    return true;
  }
}
