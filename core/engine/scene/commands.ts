import type { Content } from '../../kernel/content.ts';
import type { Shape } from '../maths/shapes.ts';
import type { Draw, Paint } from './draw.ts';
import type { Command } from './scene.ts';

const MOST_COMMANDS = 20_000;
const LONGEST_TEXT = 2000;
const FARTHEST = 1e6;
const COLOR = /^#[0-9a-f]{6}([0-9a-f]{2})?$/i;

function wrong(name: string, expected: string, value: unknown): never {
  const shown = typeof value === 'string' ? JSON.stringify(value.slice(0, 40)) : String(value);
  throw new TypeError(`to draw, ${name} must be ${expected}, not ${shown}`);
}

function number(name: string, value: unknown, most = FARTHEST): number {
  if (typeof value === 'number' && Math.abs(value) <= most) return value;
  return wrong(name, `a number between -${most} and ${most}`, value);
}

const text = (name: string, value: unknown): string =>
  typeof value === 'string' ? value : wrong(name, 'text', value);

const color = (name: string, value: unknown): string =>
  typeof value === 'string' && COLOR.test(value) ? value : wrong(name, '#rrggbb or #rrggbbaa', value);

const maybe = <T>(check: (name: string, value: unknown) => T, name: string, value: unknown): T | undefined =>
  value === undefined ? undefined : check(name, value);

const textSize = (name: string, value: unknown): number => Math.max(1, number(name, value, 180));

const alignment = (name: string, value: unknown): 'left' | 'center' | 'right' =>
  value === 'left' || value === 'center' || value === 'right'
    ? value
    : wrong(name, 'left, center or right', value);

const paintOf = ({ fill, outline, opacity }: Paint): Paint => ({
  fill: maybe(color, 'fill', fill),
  outline: maybe(color, 'outline', outline),
  opacity: maybe(number, 'opacity', opacity),
});

function shapeOf(shape: Shape): Shape {
  const x = number('x', shape.x);
  const y = number('y', shape.y);
  switch (shape.type) {
    case 'circle':
      return { type: 'circle', x, y, radius: number('radius', shape.radius) };
    case 'lane': {
      const size = { length: number('length', shape.length), width: number('width', shape.width) };
      return { type: 'lane', x, y, angle: number('angle', shape.angle), ...size };
    }
    case 'arc': {
      const size = { radius: number('radius', shape.radius), spread: number('spread', shape.spread) };
      return { type: 'arc', x, y, angle: number('angle', shape.angle), ...size };
    }
    default:
      return wrong('a shape', 'a circle, a lane or an arc', (shape as Shape).type);
  }
}

/**
 * A `Draw` that adds to `commands`. It copies each argument and throws on a wrong one, so that the fault
 * lies with the plugin that drew, and nothing but plain data reaches the page.
 */
export function recordDrawing(content: Content, commands: Command[]): Draw {
  const add = (command: Command): void => {
    if (commands.length >= MOST_COMMANDS)
      throw new RangeError(`a layer holds ${MOST_COMMANDS} commands at most`);
    commands.push(command);
  };
  return Object.freeze<Draw>({
    sprite: (sprite, x, y, style = {}) =>
      add({
        type: 'sprite',
        sprite: content.get('sprite', text('a sprite id', sprite)).id,
        x: number('x', x),
        y: number('y', y),
        animation: maybe(text, 'animation', style.animation),
        time: maybe(number, 'time', style.time),
        flip: Boolean(style.flip),
        angle: maybe(number, 'angle', style.angle),
        scale: maybe(number, 'scale', style.scale),
        tint: maybe(color, 'tint', style.tint),
        opacity: maybe(number, 'opacity', style.opacity),
      }),
    rect: ({ x, y, width, height }, paint) =>
      add({
        type: 'rect',
        x: number('x', x),
        y: number('y', y),
        width: number('width', width),
        height: number('height', height),
        ...paintOf(paint),
      }),
    line: (x1, y1, x2, y2, stroke) =>
      add({
        type: 'line',
        x: number('x1', x1),
        y: number('y1', y1),
        x2: number('x2', x2),
        y2: number('y2', y2),
        color: color('color', stroke),
      }),
    shape: (shape, paint) => add({ type: 'shape', shape: shapeOf(shape), ...paintOf(paint) }),
    text: (words, x, y, style = {}) =>
      add({
        type: 'text',
        text: text('text', words).slice(0, LONGEST_TEXT),
        x: number('x', x),
        y: number('y', y),
        size: maybe(textSize, 'size', style.size),
        color: maybe(color, 'color', style.color),
        align: maybe(alignment, 'align', style.align),
        width: maybe(number, 'width', style.width),
        opacity: maybe(number, 'opacity', style.opacity),
      }),
  });
}
