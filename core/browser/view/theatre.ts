import { Container, type Renderer, Sprite, Texture, type WebGLRenderer } from 'pixi.js';
import type { Art } from '../../engine/art/art.ts';
import { SCREEN } from '../../engine/scene/draw.ts';
import type { Layer, Scene, Stage } from '../../engine/scene/scene.ts';
import { Atlas } from './atlas.ts';
import { Batches } from './batches.ts';
import { drawBodies } from './bodies.ts';
import { channelsOf, INK, rgbOf } from './colors.ts';
import { Easel } from './easel.ts';
import type { Lettering } from './lettering.ts';
import { litGround, screenTexture } from './lighting.ts';
import { Scenery } from './scenery.ts';
import { Spectacle } from './spectacle.ts';

const PLAIN_LIGHT = '#808080';
const INK_CLEAR = [...channelsOf(INK), 1];

const group = (...children: Container[]): Container => new Container({ children });
const curtain = (): Sprite => new Sprite({ texture: Texture.WHITE, ...SCREEN, tint: INK });

/**
 * Draws scenes with one set of art. The ground and its light are each drawn in game pixels and combined,
 * the actors go on top, and that picture is enlarged beneath the text and HUD.
 */
export class Theatre {
  readonly spectacle: Spectacle;
  scenery: Scenery;
  readonly #renderer: Renderer;
  readonly #art: Art;
  readonly #batches: Batches;
  readonly #easels: Readonly<Record<Layer | 'labels', Easel>>;
  readonly #targets = { ground: screenTexture(), light: screenTexture(), room: screenTexture() };
  readonly #passes: Readonly<Record<'ground' | 'light' | 'room' | 'screen', Container>>;
  /** What moves with the camera. */
  readonly #scrolled: readonly Container[];
  readonly #flash = curtain();
  readonly #fade = curtain();
  #ambient = INK_CLEAR;

  constructor(renderer: WebGLRenderer, lettering: Lettering, art: Art, previous?: Atlas) {
    const longestSide = renderer.gl.getParameter(renderer.gl.MAX_TEXTURE_SIZE);
    const atlas = new Atlas(art, longestSide, previous);
    const batches = new Batches(atlas);
    const [ground, world, labels, hud] = [0, 1, 2, 3].map(() => new Easel(atlas, lettering));
    const targets = this.#targets;
    this.#renderer = renderer;
    this.#art = art;
    this.#batches = batches;
    this.#easels = { ground, world, labels, hud };
    this.spectacle = new Spectacle(batches, art.effects);
    this.scenery = new Scenery(batches, []);
    const lit = group(batches.rock.node, batches.tiles.node, batches.shadows.node);
    const unlit = group(
      batches.fittings.node,
      ground.node,
      batches.bodies.node,
      world.node,
      batches.glows.node,
    );
    this.#scrolled = [lit, batches.lights.node, unlit, labels.node];
    this.#passes = {
      ground: group(lit),
      light: group(batches.lights.node),
      room: group(litGround(targets.ground, targets.light), unlit, this.#flash),
      screen: group(new Sprite(targets.room), labels.node, this.#fade, hud.node),
    };
  }

  get atlas(): Atlas {
    return this.#batches.atlas;
  }

  setStage({ tileset: id, placements, fresh }: Stage): void {
    const tileset = this.#art.tilesets.find((tileset) => tileset.id === id);
    this.scenery = new Scenery(this.#batches, placements, tileset);
    this.#ambient = [...channelsOf(rgbOf(tileset?.ambient ?? PLAIN_LIGHT)), 1];
    if (fresh) this.spectacle.clear();
  }

  /** `seconds` have passed since the last frame, and a game pixel is `scale` display pixels. */
  draw(
    scene: Scene,
    seconds: number,
    scale: number,
    comfort: { readonly shake: number; readonly flash: number },
  ): void {
    const { spectacle, scenery } = this;
    const batches = this.#batches;
    const jolt = spectacle.advance(seconds, comfort.shake);
    const camera = { x: scene.camera.x + jolt.x, y: scene.camera.y + jolt.y };
    batches.time = scene.time;
    batches.flash = comfort.flash;
    scenery.draw(camera, spectacle);
    drawBodies(scene.bodies, batches, scenery, spectacle);
    spectacle.draw();
    batches.flush();
    this.#showCommands(scene);
    for (const node of this.#scrolled) node.position.set(-camera.x, -camera.y);
    this.#flash.tint = spectacle.flash.rgb;
    this.#flash.alpha = spectacle.flash.opacity;
    this.#flash.visible = spectacle.flash.opacity > 0;
    this.#fade.alpha = scene.fade;
    this.#fade.visible = scene.fade > 0;
    this.#passes.screen.scale.set(scale);
    for (const pass of ['ground', 'light', 'room'] as const) {
      const clearColor = pass === 'light' ? this.#ambient : INK_CLEAR;
      this.#renderer.render({ container: this.#passes[pass], target: this.#targets[pass], clearColor });
    }
    this.#renderer.render({ container: this.#passes.screen });
  }

  destroy(): void {
    for (const easel of Object.values(this.#easels)) easel.destroy();
    for (const pass of Object.values(this.#passes)) pass.destroy({ children: true });
    for (const target of Object.values(this.#targets)) target.destroy(true);
    this.#batches.atlas.destroy();
  }

  /** Text in the room is lifted out of it, to be drawn sharp. */
  #showCommands({ ground, world, hud }: Scene): void {
    const easels = this.#easels;
    easels.ground.show(ground.filter(({ type }) => type !== 'text'));
    easels.world.show(world.filter(({ type }) => type !== 'text'));
    easels.labels.show([...ground, ...world].filter(({ type }) => type === 'text'));
    easels.hud.show(hud);
  }
}
