// What the engine itself writes in a room: danger zones, prices and prompts.
import type { Content } from '../../kernel/content.ts';
import { feetOf } from '../art/sprites.ts';
import { clamp } from '../maths/geometry.ts';
import type { Shape } from '../maths/shapes.ts';
import type { World } from '../run/world.ts';
import type { Command } from './scene.ts';

const DANGER = '#ff3b30';
const DANGER_OPACITY = 0.3;
const GOLD = '#ffe68a';
const TOO_DEAR = '#f0772e';
const PROMPT = '#f7f3e3';
const PLATE = '#0b0a12c0';
const TEXT_SIZE = 6;
const LETTER_WIDTH = 0.48;
/** A prompt stands at least this many pixels up, clear of the hero. */
const HEADROOM = 14;
const COLUMN_GAP = 28;

const grown = (shape: Shape, share: number): Shape =>
  shape.type === 'lane'
    ? { ...shape, length: shape.length * share }
    : { ...shape, radius: shape.radius * share };

/** Each zone fills from its root as the blow comes nearer, and is brightest while it hurts. */
export function dangerSigns({ state }: World): Command[] {
  const signs: Command[] = [];
  for (const { danger } of state.enemies) {
    if (!danger?.shown) continue;
    const { shape, since, from } = danger;
    const share = clamp((state.tick - since) / Math.max(1, from - since), 0, 1);
    signs.push(
      { type: 'shape', shape, fill: DANGER, opacity: DANGER_OPACITY },
      { type: 'shape', shape: grown(shape, share), fill: DANGER, opacity: share < 1 ? 0.2 : 0.35 },
      { type: 'shape', shape, outline: DANGER, opacity: 0.8 },
    );
  }
  return signs;
}

/** Text on a dark plate. The plate's width is a guess, as the page alone can measure text. */
function sign(text: string, middle: number, top: number, color: string): Command[] {
  const [x, y] = [Math.round(middle), Math.round(top)];
  const half = Math.ceil((text.length * TEXT_SIZE * LETTER_WIDTH) / 2) + 2;
  return [
    { type: 'rect', x: x - half, y, width: 2 * half, height: TEXT_SIZE + 2, fill: PLATE },
    { type: 'text', text, x, y: y + 1, color, size: TEXT_SIZE, align: 'center' },
  ];
}

export function propSigns(
  { state, props }: World,
  content: Content,
  word: (prompt: string) => string,
): Command[] {
  const priced = props.here.filter(({ price }) => price !== undefined);
  const signs = priced.flatMap(({ price = 0, x, y }) => {
    // Beneath a ware in a column, a price might be read as that of the next.
    const inColumn = priced.some(
      (other) => other.x === x && other.y !== y && Math.abs(other.y - y) < COLUMN_GAP,
    );
    const color = price > state.gold ? TOO_DEAR : GOLD;
    return inColumn ? sign(String(price), x + 13, y - 8, color) : sign(String(price), x, y + 3, color);
  });
  const { usable } = props;
  if (!usable?.prompt || state.phase !== 'playing') return signs;
  const sprite = content.find('sprite', usable.sprite);
  const height = Math.max(HEADROOM, sprite ? feetOf(sprite).y : 0);
  return signs.concat(sign(word(usable.prompt), usable.x, usable.y - height - TEXT_SIZE - 4, PROMPT));
}
