import { definePlugin } from 'cryptfall/sdk';
import { blowsTaken, king } from './king.ts';
import { opening } from './opening.ts';
import { tuningOf, weapon } from './weapon.ts';

export type * from './schemas.gen.ts';

export default definePlugin(({ hooks }) => {
  hooks.bossAis.tap((ais) => ais.add('king', king));
  hooks.hudWidgets.tap((widgets) => {
    widgets.add('weapon', weapon);
    widgets.add('opening', opening);
  });

  hooks.glanced.tap(({ target, cause }, run) => {
    const hint = cause === 'sword' && target.hp === target.maxHp && tuningOf(target)?.glanceHint;
    if (hint) run.announce(hint, { style: 'hint', seconds: 2.5 });
  });

  hooks.hurt.tap(({ target, cause }, run) => {
    if (cause !== 'sword' || !tuningOf(target)) return;
    const blows = run.slot(blowsTaken);
    blows[target.id] = (blows[target.id] ?? 0) + 1;
  });
});
