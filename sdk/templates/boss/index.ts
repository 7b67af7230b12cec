import { definePlugin } from 'cryptfall/sdk';
import { watcher } from './watcher.ts';

export default definePlugin(({ hooks }) => {
  hooks.bossAis.tap((ais) => ais.add('watcher', watcher));
});
