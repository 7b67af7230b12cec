import type { RunRequest } from '../../core/engine/session/app.ts';
import { serveLocally } from '../../core/node/server.ts';
import { gameFiles } from '../../core/node/site.ts';
import { announce, type ServingOptions } from './announce.ts';
import { checkedCatalogue } from './catalogue.ts';
import type { SharedOptions } from './game.ts';

export default async function play(options: SharedOptions & RunRequest & ServingOptions): Promise<void> {
  const catalogue = await checkedCatalogue(options, options);
  const server = await serveLocally(
    gameFiles(() => catalogue),
    options.port,
  );
  await announce('Cryptfall', server, options);
}
