import { definePlugin } from 'cryptfall/sdk';
import { seedGrowth } from './generator.ts';

export default definePlugin(({ hooks }) => {
  hooks.generators.tap((generators) => generators.add('seed-growth', seedGrowth));
});
