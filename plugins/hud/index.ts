import { definePlugin } from 'cryptfall/sdk';
import { banner, floorName } from './banner.ts';
import { bossBar } from './boss-bar.ts';
import { controls, playback } from './hints.ts';
import { minimap } from './minimap.ts';
import { hearts, purse } from './vitals.ts';

export default definePlugin(({ hooks, content }) => {
  const look = content.get('hud', 'look');
  hooks.hudWidgets.tap((widgets) => {
    widgets.add('hearts', hearts(look));
    widgets.add('purse', purse(look));
    widgets.add('minimap', minimap(look));
    widgets.add('boss-bar', bossBar(look));
    widgets.add('banner', banner(look));
    widgets.add('floor-name', floorName(look));
    widgets.add('controls', controls(look));
    widgets.add('playback', playback(look));
  });
});
