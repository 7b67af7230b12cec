import { expect, test } from 'vitest';
import { useChromium, visit } from '../../support/play.ts';

const chromium = useChromium();

test('Enter at the title starts a run, and a held key walks', async () => {
  const tab = await visit(chromium());
  expect(await tab.inspect()).toEqual({ screen: 'title' });
  await tab.press('Enter');
  await tab.step(30);
  const before = await tab.state();
  await tab.page.keyboard.down('KeyD');
  await tab.step(30);
  expect((await tab.state()).hero.x - before.hero.x).toBeCloseTo(30, 0);
  expect(tab.errors).toEqual([]);
});
