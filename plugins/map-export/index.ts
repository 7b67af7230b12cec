import { definePlugin } from 'cryptfall/sdk';
import { png } from './png.ts';
import { svg } from './svg.ts';
import { ascii, json } from './text.ts';
import { tiled } from './tiled.ts';
import { vtt } from './vtt.ts';

export default definePlugin(({ hooks }) => {
  hooks.exporters.tap((exporters) => {
    for (const [name, exporter] of Object.entries({ ascii, json, png, svg, tiled, vtt }))
      exporters.add(name, exporter);
  });
});
