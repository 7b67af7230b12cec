// The page's entry point: the game, filling the window.
import type { Catalogue } from '../protocol.ts';
import { Mount } from './mount.ts';
import './page.css';

const here = new URL('.', location.href);
const query = new URLSearchParams(location.search);
const status = document.getElementById('status') as HTMLElement;

async function start(): Promise<Mount> {
  const response = await fetch(new URL('game.json', here), { cache: 'no-cache' });
  if (!response.ok) throw new Error(`game.json could not be fetched (${response.status})`);
  const catalogue: Catalogue = await response.json();
  const { seed, generator } = catalogue.asked;
  const asked = { seed: query.get('seed') ?? seed, generator: query.get('generator') ?? generator };
  const mount = await Mount.create(document.body, {
    catalogue: { ...catalogue, asked },
    worker: new URL('worker.js', here),
    // Two games on one host have different mods, so each keeps its own saves.
    storage: `cryptfall:${here.pathname}`,
    held: query.has('held'),
  });
  status.remove();
  return mount;
}

const mounted = start();
mounted.catch((error) => {
  status.textContent = `Cryptfall could not start: ${error.message}`;
});

/** For the console and for scripts: `(await cryptfall).step(60)`. */
Object.assign(window, { cryptfall: mounted });
