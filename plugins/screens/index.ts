import { definePlugin } from 'cryptfall/sdk';
import { boons } from './boons.ts';
import { choice } from './choice.ts';
import { cleared, death } from './endings.ts';
import { keys } from './keys.ts';
import { pause } from './pause.ts';
import { settings } from './settings.ts';
import { title } from './title.ts';
import { upgrades } from './upgrades.ts';

export default definePlugin(({ hooks, content, has }) => {
  const theme = content.get('theme', 'theme');
  const screens = { title, pause, choice, cleared, death, settings, keys, upgrades };
  hooks.hudWidgets.tap((widgets) => {
    for (const [screen, show] of Object.entries(screens)) {
      widgets.add(screen, { screen, show: (context) => show({ ...context, theme, content }) });
    }
    widgets.add('boons', {
      screen: 'boons',
      link: has('boons') ? { from: 'pause', label: 'Boons' } : undefined,
      show: (context) => boons({ ...context, theme, content }),
    });
  });
});
