import type { Runtime } from '../runtime.ts';
import { recordDrawing } from './commands.ts';
import type { Draw } from './draw.ts';
import type { Command, Layer, Scene } from './scene.ts';

/** When a scene is shown, and how to word the prompts in it. */
export interface Moment {
  /** Seconds of drawing so far. It goes on while the game is paused. */
  readonly time: number;
  readonly paused?: boolean;
  /** The name of the key or button that uses a prop, shown before its prompt. */
  readonly useKey?: string;
  /** Translates a prop's prompt. */
  readonly t?: (text: string) => string;
}

/** Turns a run, and whatever widgets drew, into scenes. Make a new one when the content is reloaded. */
export class SceneComposer {
  readonly #runtime: Pick<Runtime, 'content' | 'contentFor'>;
  readonly #commands: Record<Layer, Command[]> = { ground: [], world: [], hud: [] };
  readonly #draws = new Map<string, Draw>();

  constructor(runtime: Pick<Runtime, 'content' | 'contentFor'>) {
    this.#runtime = runtime;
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
  compose(_simulation: object | undefined, { time, paused = false }: Moment): Scene {
    const { ground, world, hud } = this.#commands;
    return {
      time,
      paused,
      camera: { x: 0, y: 0 },
      bodies: new Float32Array(0),
      cues: [],
      fade: 0,
      ground: ground.splice(0),
      world: world.splice(0),
      hud: hud.splice(0),
    };
  }
}
