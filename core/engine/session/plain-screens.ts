import { SCREEN } from '../scene/draw.ts';
import type { ScreenContext } from '../scene/widget.ts';

type Line = readonly [text: string, chosen?: boolean, act?: () => void];

function showLines({ draw, t }: ScreenContext, lines: readonly Line[]): void {
  draw.rect({ x: 0, y: 0, ...SCREEN }, { fill: '#0b0a12', opacity: 0.6 });
  const top = SCREEN.height / 2 - lines.length * 5;
  for (const [row, [text, chosen, act]] of lines.entries()) {
    draw.text(t(text), SCREEN.width / 2, top + row * 10, { align: 'center' });
    if (chosen) act?.();
  }
}

const mods = ({ app, input }: ScreenContext): Line => [
  'M: mods',
  input.typed === 'm',
  () => app.manage('mods'),
];

const linesOf: Readonly<Record<string, (context: ScreenContext) => Line[]>> = {
  title: ({ app, input }) => [
    ['Cryptfall'],
    ['Enter: play', input.confirm, app.saved ? app.continueRun : () => app.newRun(app.asked)],
    ['N: new run', input.typed === 'n', () => app.newRun(app.asked)],
  ],
  pause: ({ app, input }) => [
    ['Paused'],
    ['Esc: resume', input.back, app.close],
    ['Q: quit', input.typed === 'q', app.quit],
  ],
  choice: ({ app, input, run, t }) =>
    (run?.choice?.options ?? []).map(({ name, text }, index) => [
      `${index + 1}: ${t(name)}. ${t(text)}`,
      input.keys.includes(`Digit${index + 1}`) || (index === 0 && input.keys.includes('Pad0')),
      () => app.pick(index),
    ]),
  cleared: ({ app, input }) => [['Enter: descend', input.confirm, app.descend]],
  death: ({ app, input, elapsed }) => [
    ['You died'],
    ['Enter: new run', input.confirm && elapsed > 1, () => app.newRun({ generator: app.asked.generator })],
  ],
};

/** Stands in for a screen that no loaded plugin has, so that the game can be played whatever is switched off. */
export function showPlainScreen(name: string, context: ScreenContext): void {
  if (!Object.hasOwn(linesOf, name)) context.app.close();
  else showLines(context, [...linesOf[name](context), ...(/title|pause/.test(name) ? [mods(context)] : [])]);
}
