import { definePlugin } from 'cryptfall/sdk';
import { swordsman } from './swordsman.ts';

declare module 'cryptfall/sdk' {
  interface RunEvents {
    heroAttacked: { readonly angle: number };
    heroDashed: { readonly angle: number };
  }
}

export default definePlugin(({ hooks }) => {
  hooks.heroAis.tap((ais) => ais.add('swordsman', swordsman));
});
