import { WebGLRenderer } from 'pixi.js';
import type { Art } from '../../engine/art/art.ts';
import { clamp, type Point } from '../../engine/maths/geometry.ts';
import { SCREEN } from '../../engine/scene/draw.ts';
import type { Scene } from '../../engine/scene/scene.ts';
import { INK } from './colors.ts';
import { Lettering, loadFonts } from './lettering.ts';
import { Speaker } from './speaker.ts';
import { Theatre } from './theatre.ts';

/** The player's comfort. Each runs from 0, none, to 1, full. */
interface ViewSettings {
  readonly volume: number;
  readonly shake: number;
  readonly flash: number;
}

/** Effects move on by no more than this many seconds in a frame, however late it is. */
const LONGEST_STEP = 0.1;
const MOTES_A_SECOND = 6;
/** The mean time between the sounds of a tileset's ambience. */
const AMBIENCE_SECONDS = 7;
/** How far to the side a sound at the screen's edge is heard. */
const STEREO_WIDTH = 0.6;

/** Shows scenes and plays their sounds, on a canvas that it keeps centred and crisp inside its host. */
export class View {
  readonly canvas: HTMLCanvasElement;
  settings: ViewSettings = { volume: 0.7, shake: 1, flash: 1 };
  readonly #renderer: WebGLRenderer;
  readonly #lettering: Lettering;
  readonly #speaker = new Speaker();
  readonly #watcher: ResizeObserver;
  #theatre: Theatre;
  #last: Scene | undefined;
  /** Display pixels in a game pixel. */
  #scale = 1;

  private constructor(host: HTMLElement, renderer: WebGLRenderer, art: Art) {
    this.#renderer = renderer;
    this.#lettering = new Lettering(renderer);
    this.#theatre = new Theatre(renderer, this.#lettering, art);
    this.#speaker.setSounds(art.sounds);
    this.canvas = host.appendChild(renderer.canvas);
    if (getComputedStyle(host).position === 'static') host.style.position = 'relative';
    this.canvas.style.cssText = 'position: absolute; image-rendering: pixelated';
    this.#watcher = new ResizeObserver(() => this.#fit(host));
    this.#watcher.observe(host);
    this.#fit(host);
  }

  /** The host's size must not depend on what is in it. */
  static async create(host: HTMLElement, art: Art, ready = View.prepare()): Promise<View> {
    return new View(host, await ready, art);
  }

  /** The part of `create` that needs no art, and so can go on while that is loaded. */
  static async prepare(): Promise<WebGLRenderer> {
    const renderer = new WebGLRenderer();
    // Input is the page's business, so pixi.js need not load its own.
    const options = { ...SCREEN, background: INK, antialias: false, skipExtensionImports: true };
    await Promise.all([renderer.init(options), loadFonts()]);
    return renderer;
  }

  /** How many particles are alive. */
  get particleCount(): number {
    return this.#theatre.spectacle.particles.count;
  }

  /** After a reload. Scenes must come from a new composer from then on. */
  setArt(art: Art): void {
    const old = this.#theatre;
    this.#theatre = new Theatre(this.#renderer, this.#lettering, art, old.atlas);
    this.#speaker.setSounds(art.sounds);
    this.#last = undefined;
    old.destroy();
  }

  draw(scene: Scene): void {
    const seconds = scene.paused ? 0 : clamp(scene.time - (this.#last?.time ?? scene.time), 0, LONGEST_STEP);
    this.skip(scene);
    this.#addAmbience(seconds);
    this.#show(scene, seconds);
  }

  /** For a scene that a newer one overtook: takes in its stage and its cues without drawing. */
  skip({ stage, cues, camera }: Scene): void {
    if (stage) this.#theatre.setStage(stage);
    for (const cue of cues) {
      const side = clamp((2 * (cue.x - camera.x)) / SCREEN.width - 1, -1, 1);
      this.#speaker.play(this.#theatre.spectacle.start(cue), this.settings.volume, side * STEREO_WIDTH);
    }
  }

  /** A mouse event's position in the screen's game pixels. */
  toGame(clientX: number, clientY: number): Point {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return { x: ((clientX - left) / width) * SCREEN.width, y: ((clientY - top) / height) * SCREEN.height };
  }

  destroy(): void {
    this.#watcher.disconnect();
    this.#speaker.destroy();
    this.#theatre.destroy();
    this.#renderer.destroy({ removeView: true });
  }

  #show(scene: Scene, seconds: number): void {
    this.#last = scene;
    this.#lettering.beginFrame(this.#scale);
    this.#theatre.draw(scene, seconds, this.#scale, this.settings);
  }

  #addAmbience(seconds: number): void {
    const { scenery, spectacle } = this.#theatre;
    if (!scenery.tileset) return;
    const { effect, sounds } = scenery.tileset.ambience;
    const spot = Math.random() < seconds * MOTES_A_SECOND && scenery.anywhere();
    if (effect && spot) spectacle.sprinkle(effect, spot.x, spot.y);
    if (Math.random() < seconds / AMBIENCE_SECONDS)
      this.#speaker.play(
        sounds[Math.floor(Math.random() * sounds.length)],
        this.settings.volume,
        Math.random() * 2 - 1,
      );
  }

  /** Each game pixel is a whole number of display pixels, unless the host is too small to spare the rest. */
  #fit(host: HTMLElement): void {
    const ratio = devicePixelRatio;
    const room = Math.min(host.clientWidth / SCREEN.width, host.clientHeight / SCREEN.height) * ratio;
    this.#scale = room < 3 ? Math.max(0.5, Math.floor(room * 20) / 20) : Math.floor(room + 0.01);
    const width = Math.round(SCREEN.width * this.#scale);
    const height = Math.round(SCREEN.height * this.#scale);
    this.#renderer.resize(width, height);
    Object.assign(this.canvas.style, {
      width: `${width / ratio}px`,
      height: `${height / ratio}px`,
      left: `${Math.round((host.clientWidth * ratio - width) / 2) / ratio}px`,
      top: `${Math.round((host.clientHeight * ratio - height) / 2) / ratio}px`,
    });
    if (this.#last) this.#show(this.#last, 0);
  }
}
