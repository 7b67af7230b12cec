import { expect, test } from 'vitest';
import { Guard, partOf } from '../../../core/kernel/guard.ts';
import { Profiler } from '../../../core/kernel/profiler.ts';

test('time in a nested hook is charged to the plugin that tapped it', () => {
  let clock = 0;
  const guard = new Guard();
  const profiler = new Profiler(() => clock);
  guard.tracer = profiler;
  const call = (plugin, hook, code) => guard.call(partOf(plugin, hook, '0'), code, 0, 0);

  call('hero', 'heroAis', () => {
    clock += 1;
    call('frost', 'damage', () => (clock += 5));
    clock += 2;
  });
  clock += 100;
  call('frost', 'tick', () => (clock += 7));

  expect(profiler.take()).toMatchObject([
    { plugin: 'frost', calls: 2, time: 12, parts: [{ part: { hook: 'tick' }, time: 7 }, { time: 5 }] },
    { plugin: 'hero', calls: 1, time: 3 },
  ]);
  expect(profiler.take()).toEqual([]);
});
