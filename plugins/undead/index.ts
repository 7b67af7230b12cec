import { definePlugin } from 'cryptfall/sdk';
import { haunter } from './haunter.ts';
import { lunger } from './lunger.ts';

export default definePlugin(({ hooks }) => {
  hooks.enemyAis.tap((ais) => {
    ais.add('lunger', lunger);
    ais.add('haunter', haunter);
  });
});
