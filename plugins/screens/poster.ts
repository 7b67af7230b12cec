import { SCREEN, TAU } from 'cryptfall/sdk';
import { MIDDLE, type Ui } from './ui.ts';

const EMBERS = 36;
/** Multiples of it spread evenly, and never fall into step. */
const GOLDEN = 0.618034;
const CAST = { scale: 3, ground: 160, hero: 44, foe: 274, tallest: 84 };

const fraction = (value: number): number => value - Math.floor(value);

/** All of the title but its menu: the logo, and the hero facing the toughest enemy that is loaded. */
export function drawPoster(ui: Ui): void {
  const { draw, theme, content } = ui;
  draw.rect({ x: 0, y: 0, ...SCREEN }, { fill: theme.colors.ink, opacity: 0.4 });
  const hero = content.all('hero').toSorted((a, b) => a.priority - b.priority);
  const foes = content.all('enemy').toSorted((a, b) => a.hp - b.hp);
  drawFigure(ui, hero.at(-1)?.sprite, CAST.hero);
  drawFigure(ui, foes.at(-1)?.sprite, CAST.foe);
  drawEmbers(ui);
  draw.sprite(theme.sprites.logo, MIDDLE, 36, { scale: 2 });
}

function drawFigure({ draw, content, theme, time }: Ui, sprite: string | undefined, x: number): void {
  if (!sprite) return;
  const { width, height = width } = content.get('sprite', sprite);
  const scale = Math.min(CAST.scale, CAST.tallest / Math.max(width, height));
  for (const inset of [0, 1, 2]) {
    const half = Math.round((width * scale) / 2) + 3 - 4 * inset;
    const shadow = { x: x - half, y: CAST.ground - 3 - inset, width: 2 * half, height: 4 + 2 * inset };
    draw.rect(shadow, { fill: theme.colors.ink, opacity: 0.3 });
  }
  draw.sprite(sprite, x, CAST.ground - Math.ceil(height / 2) * scale, { scale, time, flip: x > MIDDLE });
}

function drawEmbers({ draw, theme, time }: Ui): void {
  for (let ember = 0; ember < EMBERS; ember++) {
    const lane = fraction(ember * GOLDEN);
    const age = fraction(time * (0.05 + 0.06 * fraction(lane * 7)) + lane * 13);
    const x = Math.round(lane * SCREEN.width + 6 * Math.sin(age * 2 * TAU + ember));
    const spark = { x, y: Math.round(SCREEN.height * (1 - age)), width: 1, height: 1 };
    draw.rect(spark, { fill: ember % 3 ? theme.colors.accent : theme.colors.danger, opacity: 1 - age });
  }
}
