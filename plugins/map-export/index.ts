import { definePlugin } from 'cryptfall/sdk';
import { ascii, json } from './text.ts';

export default definePlugin(({ hooks }) => {
  hooks.exporters.tap((exporters) => {
    for (const [name, exporter] of Object.entries({ ascii, json })) exporters.add(name, exporter);
  });
});
