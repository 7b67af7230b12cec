import { definePlugin } from 'cryptfall/sdk';
import { leaper } from './leaper.ts';

export default definePlugin(({ hooks }) => {
  hooks.enemyAis.tap((ais) => ais.add('leaper', leaper));
});
