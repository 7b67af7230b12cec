import type { Art } from '../../engine/art/art.ts';
import type { Point } from '../../engine/maths/geometry.ts';
import { SCREEN } from '../../engine/scene/draw.ts';
import type { Scene } from '../../engine/scene/scene.ts';

/** The player's comfort. Each runs from 0, none, to 1, full. */
export interface ViewSettings {
  readonly volume: number;
  readonly shake: number;
  readonly flash: number;
}

/** Shows scenes and plays their sounds, on a canvas that it keeps centred and crisp inside its host. */
export class View {
  readonly canvas: HTMLCanvasElement;
  settings: ViewSettings = { volume: 0.7, shake: 1, flash: 1 };

  private constructor(canvas: HTMLCanvasElement) {
    this.canvas = canvas;
  }

  /** The host's size must not depend on what is in it. */
  static async create(host: HTMLElement, art: Art): Promise<View> {
    const view = new View(host.appendChild(document.createElement('canvas')));
    view.setArt(art);
    return view;
  }

  /** After a reload. Scenes must come from a new composer from then on. */
  setArt(_art: Art): void {}

  draw(_scene: Scene): void {}

  /** For a scene that a newer one overtook: takes in its stage and its cues without drawing. */
  skip(_scene: Scene): void {}

  /** A mouse event's position in the screen's game pixels. */
  toGame(clientX: number, clientY: number): Point {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return { x: ((clientX - left) / width) * SCREEN.width, y: ((clientY - top) / height) * SCREEN.height };
  }

  destroy(): void {
    this.canvas.remove();
  }
}
