import type { Rect } from '../maths/geometry.ts';
import type { Shape } from '../maths/shapes.ts';

/** The screen, in game pixels. */
export const SCREEN = Object.freeze({ width: 320, height: 180 });

/** Colours are #rrggbb or #rrggbbaa. */
export interface Paint {
  readonly fill?: string;
  /** A line of one game pixel, inside the edge. */
  readonly outline?: string;
  readonly opacity?: number;
}

export interface SpriteStyle {
  /** `idle`, or else the first frame, unless given. */
  readonly animation?: string;
  /** Seconds into the animation. */
  readonly time?: number;
  readonly flip?: boolean;
  readonly angle?: number;
  readonly scale?: number;
  readonly tint?: string;
  readonly opacity?: number;
}

export interface TextStyle {
  /** The height of a line in game pixels; 8 unless given. */
  readonly size?: number;
  readonly color?: string;
  /** Which part of each line is at x. y is the top. */
  readonly align?: 'left' | 'center' | 'right';
  /** Wraps at this width. */
  readonly width?: number;
  readonly opacity?: number;
}

/** What a widget draws with. Each call adds a plain command to the scene; later ones cover earlier ones. */
export interface Draw {
  /** Centred on (x, y). */
  sprite(sprite: string, x: number, y: number, style?: SpriteStyle): void;
  rect(rect: Rect, paint: Paint): void;
  line(x1: number, y1: number, x2: number, y2: number, color: string): void;
  shape(shape: Shape, paint: Paint): void;
  text(text: string, x: number, y: number, style?: TextStyle): void;
}
