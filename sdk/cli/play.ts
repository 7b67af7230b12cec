import open from 'open';
import type { RunRequest } from '../../core/engine/session/app.ts';
import { serveLocally } from '../../core/node/server.ts';
import { gameFiles } from '../../core/node/site.ts';
import { checkedCatalogue } from './catalogue.ts';
import type { SharedOptions } from './game.ts';
import { note, print } from './terminal.ts';

interface PlayOptions extends SharedOptions, RunRequest {
  readonly port: number;
  readonly open: boolean;
}

export default async function play(options: PlayOptions): Promise<void> {
  const catalogue = await checkedCatalogue(options, options);
  const { url, port } = await serveLocally(
    gameFiles(() => catalogue),
    options.port,
  );
  if (options.port !== 0 && port !== options.port) {
    note(
      `Port ${options.port} is busy, so this is port ${port}. The browser keeps separate saves for each port.`,
    );
  }
  print(url);
  note('Cryptfall is at that address until you press Ctrl+C.');
  if (!options.open) return;
  const failed = (): void => note('No browser could be opened. Open the address yourself.');
  await open(url).then((browser) => browser.on('error', failed), failed);
}
