import open from 'open';
import type { LocalServer } from '../../core/node/server.ts';
import { note, print } from './terminal.ts';

export interface ServingOptions {
  readonly port: number;
  readonly open: boolean;
}

/** Prints the address of a server that has started, and opens it in a browser. */
export async function announce(
  what: string,
  { url, port }: LocalServer,
  options: ServingOptions,
): Promise<void> {
  if (options.port !== 0 && port !== options.port) {
    note(
      `Port ${options.port} is busy, so this is port ${port}. The browser keeps separate saves for each port.`,
    );
  }
  print(url);
  note(`${what} is at that address until you press Ctrl+C.`);
  if (!options.open) return;
  const failed = (): void => note('No browser could be opened. Open the address yourself.');
  await open(url).then((browser) => browser.on('error', failed), failed);
}
