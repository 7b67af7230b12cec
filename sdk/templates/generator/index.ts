import { definePlugin } from 'cryptfall/sdk';
import { chambers } from './chambers.ts';

export default definePlugin(({ hooks }) => {
  hooks.generators.tap((generators) => generators.add('chambers', chambers));
});
