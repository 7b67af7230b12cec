import { clamp } from '../maths/geometry.ts';
import type { Simulation } from '../run/simulation.ts';
import { ticksOf } from '../run/time.ts';
import type { World } from '../run/world.ts';
import type { Runtime } from '../runtime.ts';
import { recordDrawing } from './commands.ts';
import type { Draw } from './draw.ts';
import { Poser } from './poses.ts';
import type { Command, Layer, Scene } from './scene.ts';
import { dangerSigns, propSigns } from './signs.ts';
import { Staging } from './staging.ts';

/** When a scene is shown, and how to word the prompts in it. */
interface Moment {
  /** Seconds of drawing so far. It goes on while the game is paused. */
  readonly time: number;
  readonly paused?: boolean;
  /** The name of the key or button that uses a prop, shown before its prompt. */
  readonly useKey?: string;
  /** Translates a prop's prompt. */
  readonly t?: (text: string) => string;
}

function fadeOf({ state, heroDocument }: World): number {
  const share = clamp(state.phaseTicks / Math.max(1, ticksOf(heroDocument.fadeTime)), 0, 1);
  return state.phase === 'leaving' ? share : state.phase === 'arriving' ? 1 - share : 0;
}

/** Turns a run, and whatever widgets drew, into scenes. Make a new one when the content is reloaded. */
export class SceneComposer {
  readonly #runtime: Pick<Runtime, 'content' | 'contentFor'>;
  readonly #staging: Staging;
  readonly #poser: Poser;
  readonly #commands: Record<Layer, Command[]> = { ground: [], world: [], hud: [] };
  readonly #draws = new Map<string, Draw>();

  constructor(runtime: Pick<Runtime, 'content' | 'contentFor'>) {
    this.#runtime = runtime;
    this.#staging = new Staging(runtime.content);
    this.#poser = new Poser(runtime.content);
  }

  /** What a plugin draws with. Its commands go into the next scene. */
  drawFor(plugin: string, layer: Layer = 'hud'): Draw {
    const key = `${layer} ${plugin}`;
    const draw =
      this.#draws.get(key) ?? recordDrawing(this.#runtime.contentFor(plugin), this.#commands[layer]);
    this.#draws.set(key, draw);
    return draw;
  }

  /** Takes the simulation's cues. Without a simulation the scene is a torchlit hall, as a backdrop for menus. */
  compose(simulation: Simulation | undefined, { time, paused = false, useKey = 'E', t }: Moment): Scene {
    const { ground, world: above, hud } = this.#commands;
    const world = simulation?.world;
    const stage = this.#staging.update(world);
    const camera = this.#staging.cameraOn(world?.state.hero ?? { x: 0, y: 0 });
    const word = (prompt: string): string => `[${useKey}] ${t?.(prompt) ?? prompt}`;
    return {
      time,
      paused,
      stage,
      camera,
      bodies: world ? this.#poser.pose(world, time) : new Float32Array(0),
      cues: simulation?.takeCues() ?? [],
      fade: world ? fadeOf(world) : 0,
      hero: world && { x: world.state.hero.x - camera.x, y: world.state.hero.y - camera.y },
      ground: ground.splice(0).concat(world ? dangerSigns(world) : []),
      world: above.splice(0).concat(world ? propSigns(world, this.#runtime.content, word) : []),
      hud: hud.splice(0),
    };
  }
}
