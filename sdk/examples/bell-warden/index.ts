import { definePlugin } from 'cryptfall/sdk';
import { bell } from './bell.ts';

export default definePlugin(({ hooks }) => {
  hooks.bossAis.tap((ais) => ais.add('bell', bell));
});
